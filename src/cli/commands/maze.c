#include "adventure/world.h"
#include "analysis/door_text.h"
#include "analysis/shortest_way.h"
#include "cli/maze_io.h"
#include "cli/run_options.h"
#include "sim/names.h"

#include <inttypes.h>
#include <stdlib.h>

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

static bool stream_rows(const Args *args, Form form, const Rules *rules, int64_t rows,
                        Problem *problem) {
    Save save;
    if (!files_save_begin(&save, args_text(args, "output"), problem)) {
        return false;
    }
    MazeSpec spec = rules_maze_spec(rules);
    Maze maze;
    maze_start(&maze, &spec);
    if (form == FORM_JSON) {
        write_json(save.stream, &maze, rows, rules_tuning(rules).step_ticks);
    } else {
        write_text(save.stream, &maze, rows);
    }
    return maze_io_commit(&save, problem);
}

static bool write_doors(const Args *args, const Rules *rules, int64_t rows, Problem *problem) {
    int most = ROOMS_MAX / (rules_columns(rules) - 2 * ROW_SIDE_WALL);
    if (rows > most) {
        return problem_set(problem, "a door table has a limit of %d rooms: at this width, %d rows",
                           ROOMS_MAX, most);
    }
    MazeSpec spec = rules_maze_spec(rules);
    Rooms rooms;
    Save save;
    bool ok = (world_as_table(&spec, (int)rows, &rooms) || problem_set(problem, "out of memory")) &&
              files_save_begin(&save, args_text(args, "output"), problem);
    if (ok) {
        door_text_write(save.stream, &rooms);
    }
    rooms_free(&rooms);
    return ok && maze_io_commit(&save, problem);
}

static bool draw(const Args *args, Form form, const Rules *rules, int64_t rows, Problem *problem) {
    if (!drawing_check_size(rules_columns(rules), rows, problem)) {
        return false;
    }
    MazeSpec spec = rules_maze_spec(rules);
    Tiles tiles;
    Plane *route = NULL;
    int64_t moves = 0;
    Drawing drawing;
    bool made = tiles_generate(&tiles, &spec, rows) &&
                (!args_has(args, "solution") || shortest_way_find(&tiles, &route, &moves));
    bool ok = made ? drawing_of_tiles(&drawing, &tiles, route, &spec, problem) &&
                         maze_io_draw(args, form, &drawing, moves >= 0, problem)
                   : problem_set(problem, "out of memory");
    free(route);
    tiles_free(&tiles);
    return ok;
}

static ExitStatus run(const Args *args, Problem *problem) {
    Form form = FORM_NONE;
    int64_t rows = 0;
    Rules rules;
    if (!run_options_read(args, &rules, problem) ||
        !maze_io_form(args, FORM_DOORS, &form, problem) ||
        !args_number(args, "rows", 1, INT64_C(1000000000000000), &rows, problem) ||
        !args_require(args, "rows", problem)) {
        return EXIT_BAD_INPUT;
    }
    form = args_has(args, "json") && !args_has(args, "format") ? FORM_JSON
           : form == FORM_NONE                                 ? FORM_TEXT
                                                               : form;
    bool ok = false;
    if (args_has(args, "solution") && form >= FORM_JSON) {
        problem_write(problem, "--solution is drawn only in text, png and svg");
    } else if (form == FORM_DOORS) {
        ok = write_doors(args, &rules, rows, problem);
    } else if (form == FORM_PNG || form == FORM_SVG || args_has(args, "solution")) {
        ok = draw(args, form, &rules, rows, problem);
    } else {
        ok = stream_rows(args, form, &rules, rows, problem);
    }
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_maze = {
    .name = "maze",
    .summary = "Write the rows that play shows",
    .options = (const Option[]){{"rows", "N", "how many rows (required)"},
                                {"format", "text|json|png|svg|doors",
                                 "by default, the ending of --output, or text"},
                                {"json", NULL, "the same as --format json"},
                                {"solution", NULL, "draw the way through, in red"},
                                {"output", "FILE", "write there, not to standard output"},
                                {0}},
    .takes_run_options = true,
    .examples = {"tombfall maze --seed 7 --rows 40",
                 "tombfall maze --preset perfect --rows 40 --solution --output maze.png"},
    .run = run,
};
