#include "server/db/players.h"

#include "server/db/boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#define SELECT_ACCOUNT "SELECT id, name, banned FROM players "

bool players_read_name(const char *text, size_t size, char name[PLAYER_NAME_SIZE],
                       Problem *problem) {
    return player_name_parse(text, size, name, problem) &&
           (name[0] != '\0' ||
            problem_set(problem, "a name has 1 to %d characters", PLAYER_NAME_LETTERS));
}

/* The caller frees it. Text that is not UTF-8 gives NULL, which matches no row. */
static char *fold(const char *name) {
    return (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name);
}

static Account account_of(json_t *row) {
    Account account = {.id = field_number(row, "id"), .banned = field_flag(row, "banned")};
    snprintf(account.name, sizeof account.name, "%s", field_text(row, "name"));
    json_decref(row);
    return account;
}

Account players_by_id(Database *db, int64_t id) {
    return account_of(database_row(db, SELECT_ACCOUNT "WHERE id = ?", "i", id));
}

Account players_by_token(Database *db, const char *token) {
    Secret hash = secret_hash(token);
    return account_of(database_row(db, SELECT_ACCOUNT "WHERE token_hash = ?", "t", hash.text));
}

Account players_by_name(Database *db, const char *name) {
    char *folded = fold(name);
    json_t *row = database_row(db, SELECT_ACCOUNT "WHERE folded_name = ?", "t", folded);
    free(folded);
    return account_of(row);
}

int64_t players_add(Database *db, const char *name, const Secret *token, int64_t now) {
    char *folded = fold(name);
    Secret hash = secret_hash(token->text);
    int64_t id = database_number(db,
                                 "INSERT INTO players (name, folded_name, token_hash, joined)"
                                 " VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
                                 "ttti", name, folded, hash.text, now);
    free(folded);
    return id;
}

bool players_rename(Database *db, int64_t id, const char *name) {
    char *folded = fold(name);
    int64_t changed =
        database_run(db, "UPDATE OR IGNORE players SET name = ?, folded_name = ? WHERE id = ?",
                     "tti", name, folded, id);
    free(folded);
    return changed > 0;
}

void players_set_token(Database *db, int64_t id, const Secret *token) {
    Secret hash = secret_hash(token->text);
    database_run(db, "UPDATE players SET token_hash = ? WHERE id = ?", "ti", hash.text, id);
}

void players_set_banned(Database *db, int64_t id, bool banned) {
    database_run(db, "UPDATE players SET banned = ? WHERE id = ?", "ii", (int64_t)banned, id);
    boards_place_again(db, id);
}

void players_remove(Database *db, int64_t id) {
    database_run(db, "DELETE FROM players WHERE id = ?", "i", id);
}
