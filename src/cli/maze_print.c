#include "cli/maze_print.h"

#include "analysis/puzzle_page.h"
#include "analysis/shortest_way.h"
#include "cli/endings.h"
#include "replay/code.h"

#include <inttypes.h>
#include <stdlib.h>

static bool read_rows(const Args *args, const Rules *rules, int64_t *rows, Problem *problem) {
    *rows = rules->mode == MODE_SPRINT ? rules->distance + 1 : PUZZLE_PAGE_USUAL_ROWS;
    return args_number(args, "rows", 1, PUZZLE_PAGE_MAX_ROWS, rows, problem) &&
           (*rows <= PUZZLE_PAGE_MAX_ROWS ||
            problem_set(problem, "a page holds up to %d rows; give fewer with --rows",
                        PUZZLE_PAGE_MAX_ROWS));
}

static bool write_page(const Args *args, const Rules *rules, const Tiles *tiles, const Plane *route,
                       Problem *problem) {
    Save save;
    if (!files_save_begin(&save, args_text(args, "output"), problem)) {
        return false;
    }
    char code[CODE_SIZE];
    code_write(rules, code);
    puzzle_page_write(save.stream, tiles, route, code, args_has(args, "solution"));
    if (!maze_io_commit(&save, problem)) {
        return false;
    }
    if (tiles->rows > PUZZLE_PAGE_PENCIL_ROWS) {
        fprintf(stderr,
                "tombfall: note: with over %d rows, the passages are too narrow for a pencil\n",
                PUZZLE_PAGE_PENCIL_ROWS);
    }
    return true;
}

bool maze_print(const Args *args, Form form, const Rules *rules, Problem *problem) {
    if ((form != FORM_SVG && form != FORM_NONE) || args_has(args, "json")) {
        return problem_set(problem, "--style print is written only as SVG");
    }
    int64_t rows = 0;
    if (!endings_check(args, "output", ".svg", problem) ||
        !read_rows(args, rules, &rows, problem)) {
        return false;
    }
    MazeSpec spec = rules_maze_spec(rules);
    Tiles tiles;
    Plane *route = NULL;
    int64_t moves = 0;
    bool ok = (tiles_generate(&tiles, &spec, rows) && shortest_way_find(&tiles, &route, &moves)) ||
              problem_set(problem, "out of memory");
    ok = ok &&
         (moves >= 0 || problem_set(problem,
                                    "this maze has no way through its %" PRId64
                                    " rows, so it is no puzzle; try --guard path, or another seed",
                                    rows));
    ok = ok && write_page(args, rules, &tiles, route, problem);
    free(route);
    tiles_free(&tiles);
    return ok;
}
