#include "cli/args.h"
#include "cli/output.h"
#include "online/replies.h"
#include "platform/clock.h"
#include "platform/data_folder.h"
#include "replay/replay_bytes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static Fetch *wait_for(Fetch *fetch, FetchReply *reply) {
    while (!fetch_poll(fetch, reply)) {
        clock_sleep(2 * MILLISECOND);
    }
    return fetch;
}

static bool find_account(const Args *args, const char *folder, ServerAccount *account,
                         Problem *problem) {
    const char *typed = args_text(args, "server");
    char address[SERVER_ADDRESS_SIZE];
    if (typed != NULL && !account_parse_address(typed, address, problem)) {
        return problem_set(problem, "--server: %s", problem->text);
    }
    return account_load(folder, typed != NULL ? address : NULL, account, problem) &&
           (account->address[0] != '\0' ||
            problem_set(problem, "submit needs --server, since the game has none"));
}

/* With --token, or with --name and no token yet, it asks the server and stores what that says. */
static bool sign_in(const Args *args, const char *folder, ServerAccount *account,
                    Problem *problem) {
    const char *token = args_text(args, "token");
    const char *typed = args_text(args, "name");
    char name[PLAYER_NAME_SIZE];
    if (token == NULL && account->token[0] != '\0') {
        return true;
    }
    if (token == NULL && typed == NULL) {
        return problem_set(problem, "you have not joined %s; give --name, or --token",
                           account->address);
    }
    /* Saving first shows that a new token could be kept. It is given out only once. */
    if (!account_save(folder, account, problem) ||
        !(token != NULL ? account_parse_secret(token, account->token, problem)
                        : player_name_parse(typed, strlen(typed), name, problem))) {
        return false;
    }
    FetchReply reply;
    Fetch *fetch =
        wait_for(token != NULL ? request_own_name(account) : request_join(account, name), &reply);
    bool ok = reply_account(&reply, token == NULL, account, problem);
    fetch_free(fetch);
    return ok && account_save(folder, account, problem);
}

static void report(const Args *args, const ServerAccount *account, const Placing *placing) {
    if (args_has(args, "json")) {
        output_json(json_pack("{sI sI sI sb ss}", "id", (json_int_t)placing->run, "place",
                              (json_int_t)placing->place, "players", (json_int_t)placing->players,
                              "best", placing->best, "name", account->name));
    } else {
        printf("run %" PRId64 ": %s is in place %" PRId64 " of %" PRId64 "%s\n", placing->run,
               account->name, placing->place, placing->players,
               placing->best ? "" : ", with a better run");
    }
}

static ExitStatus send_run(const Args *args, const char *bytes, size_t size, Problem *problem) {
    char folder[PATH_SIZE];
    ServerAccount account;
    Replay replay;
    if (!replay_decode((const uint8_t *)bytes, size, &replay, problem)) {
        problem_write(problem, "%s: %s", args->operand, problem->text);
        return EXIT_BAD_INPUT;
    }
    replay_free(&replay);
    if (!data_folder_find(args_text(args, "data-dir"), folder, problem) ||
        !find_account(args, folder, &account, problem) ||
        !sign_in(args, folder, &account, problem)) {
        return EXIT_BAD_INPUT;
    }
    FetchReply reply;
    Placing placing;
    Fetch *fetch = wait_for(request_place(&account, bytes, size, ""), &reply);
    ExitStatus status = EXIT_DONE;
    if (reply_placing(&reply, &placing, problem)) {
        report(args, &account, &placing);
    } else if (reply_is_refusal(&reply)) {
        fprintf(stderr, "tombfall: the server refused the run: %s\n", problem->text);
        status = EXIT_NO;
    } else {
        status = EXIT_BAD_INPUT;
    }
    fetch_free(fetch);
    return status;
}

static ExitStatus run(const Args *args, Problem *problem) {
    char *bytes = NULL;
    size_t size = 0;
    if (!files_read(args->operand, REPLAY_MAX_BYTES, &bytes, &size, problem)) {
        return EXIT_BAD_INPUT;
    }
    ExitStatus status = send_run(args, bytes, size, problem);
    free(bytes);
    fetch_close();
    return status;
}

const Command command_submit = {
    .name = "submit",
    .summary = "Send a replay to a race server, and print its place",
    .operand = "FILE",
    .options = (const Option[]){{"server", "URL", "the server; by default the game's own"},
                                {"name", "NAME", "join under this name, if you have not joined"},
                                {"token", "TOKEN", "be the player that you are on another device"},
                                {"data-dir", "DIR", "where tokens are kept"},
                                {"json", NULL, "print a JSON object"},
                                {0}},
    .examples = {"tombfall submit run.tfr --server http://127.0.0.1:1982 --name Ada"},
    .run = run,
};
