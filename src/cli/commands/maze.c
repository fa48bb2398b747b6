#include "cli/run_options.h"
#include "platform/files.h"
#include "sim/names.h"
#include "sim/tuning.h"

#include <inttypes.h>

static void write_text(FILE *out, Maze *maze, int64_t rows) {
    char line[ROW_MAX_COLUMNS + 1];
    for (int64_t y = 0; y < rows && ferror(out) == 0; y++) {
        row_text(maze_row(maze, y)->walls, maze->columns, line);
        line[maze->columns] = '\n';
        fwrite(line, 1, (size_t)maze->columns + 1, out);
    }
}

/* Written as it goes, so that memory stays flat; none of its strings needs escaping. */
static void write_json(FILE *out, Maze *maze, int64_t rows, int step_ticks) {
    fprintf(out,
            "{\"seed\": \"%" PRIu64 "\", \"step_ticks\": %d, \"walker_ticks\": %d, "
            "\"start\": [%d, 0], \"rows\": [",
            maze->spec.seed, step_ticks, maze->spec.pace.walker_ticks, maze->start_x);
    char cells[ROW_MAX_COLUMNS + 1];
    for (int64_t y = 0; y < rows && ferror(out) == 0; y++) {
        const MazeRow *row = maze_row(maze, y);
        row_text(row->walls, maze->columns, cells);
        fprintf(out,
                "%s\n{\"cells\": \"%s\", \"enters\": %" PRId64 ", \"leaves\": %" PRId64
                ", \"guard\": \"%s\"}",
                y > 0 ? "," : "", cells, row->times.enters, row->times.leaves,
                ROW_OUTCOME_NAMES[row->outcome]);
    }
    fputs("\n]}\n", out);
}

static ExitStatus run(const Args *args, Problem *problem) {
    enum { FORMAT_TEXT, FORMAT_JSON };
    static const char *const FORMATS[] = {"text", "json", NULL};
    int format = args_has(args, "json") ? FORMAT_JSON : FORMAT_TEXT;
    int64_t rows = 0;
    Rules rules;
    Save save;
    if (!run_options_read(args, &rules, problem) ||
        !args_choice(args, "format", FORMATS, &format, problem) ||
        !args_number(args, "rows", 1, INT64_C(1000000000000000), &rows, problem) ||
        !args_require(args, "rows", problem) ||
        !files_save_begin(&save, args_text(args, "output"), problem)) {
        return EXIT_BAD_INPUT;
    }
    MazeSpec spec = rules_maze_spec(&rules);
    Maze maze;
    maze_start(&maze, &spec);
    if (format == FORMAT_JSON) {
        write_json(save.stream, &maze, rows, tuning_for_version(rules.version)->step_ticks);
    } else {
        write_text(save.stream, &maze, rows);
    }
    return files_save_commit(&save, problem) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_maze = {
    .name = "maze",
    .summary = "Write the rows that play shows",
    .options = (const Option[]){{"rows", "N", "how many rows (required)"},
                                {"format", "text|json", "text by default"},
                                {"json", NULL, "the same as --format json"},
                                {"output", "FILE", "write there, not to standard output"},
                                {0}},
    .takes_run_options = true,
    .run = run,
};
