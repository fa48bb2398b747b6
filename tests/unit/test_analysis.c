/* The analysis against a naive one that floods the grid, straight from the definitions. */
#include "analysis/analysis.h"
#include "base/random.h"
#include "support/unit.h"

#include <math.h>
#include <string.h>

enum { MAX_COLUMNS = 140, MAX_ROWS = 30, FAR = 1 << 20 };

typedef struct {
    int columns, rows;
    bool floor[MAX_ROWS][MAX_COLUMNS];
} Grid;

typedef struct {
    int at[MAX_ROWS][MAX_COLUMNS];
} Field;

static const int ACROSS[4] = {1, -1, 0, 0};
static const int DOWN[4] = {0, 0, 1, -1};

#define EACH_TILE(grid)                                                                            \
    for (int y = 0; y < (grid)->rows; y++)                                                         \
        for (int x = 0; x < (grid)->columns; x++)

static bool is_open(const Grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->columns && y < grid->rows && grid->floor[y][x];
}

static int neighbours(const Grid *grid, int x, int y) {
    return is_open(grid, x + 1, y) + is_open(grid, x - 1, y) + is_open(grid, x, y + 1) +
           is_open(grid, x, y - 1);
}

/* Lowers each value to its least neighbour's plus `step`, within rows `top` to `bottom`. */
static void relax(const Grid *grid, Field *field, int step, int top, int bottom) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = top; y <= bottom; y++) {
            for (int i = 0; i < 4 * grid->columns; i++) {
                int x = i / 4;
                int nx = x + ACROSS[i % 4];
                int ny = y + DOWN[i % 4];
                if (grid->floor[y][x] && is_open(grid, nx, ny) && ny >= top && ny <= bottom &&
                    field->at[ny][nx] + step < field->at[y][x]) {
                    field->at[y][x] = field->at[ny][nx] + step;
                    changed = true;
                }
            }
        }
    }
}

static Field distances_from_row(const Grid *grid, int row) {
    Field field = {0};
    EACH_TILE(grid) {
        field.at[y][x] = y == row && grid->floor[y][x] ? 0 : FAR;
    }
    relax(grid, &field, 1, 0, grid->rows - 1);
    return field;
}

static bool passable_with_climb(const Grid *grid, int climb) {
    Field field = {0};
    bool entered[MAX_COLUMNS];
    memcpy(entered, grid->floor[0], sizeof entered);
    for (int row = 0; row + 1 < grid->rows; row++) {
        EACH_TILE(grid) {
            field.at[y][x] = y == row && entered[x] ? 0 : FAR;
        }
        relax(grid, &field, 0, row > climb ? row - climb : 0, row);
        for (int x = 0; x < grid->columns; x++) {
            entered[x] = field.at[row][x] == 0 && grid->floor[row + 1][x];
        }
    }
    return memchr(entered, true, (size_t)grid->columns) != NULL;
}

static void check_regions(const Grid *grid, const Analysis *analysis) {
    Field top = distances_from_row(grid, 0);
    Field bottom = distances_from_row(grid, grid->rows - 1);
    Field label = {0};
    EACH_TILE(grid) {
        label.at[y][x] = y * MAX_COLUMNS + x;
    }
    relax(grid, &label, 0, 0, grid->rows - 1);
    Figures naive = {0};
    int route = FAR;
    EACH_TILE(grid) {
        if (!grid->floor[y][x]) {
            continue;
        }
        bool root = label.at[y][x] == y * MAX_COLUMNS + x;
        naive.loops += is_open(grid, x + 1, y) + is_open(grid, x, y + 1) - 1 + root;
        naive.through_regions += root && top.at[y][x] < FAR && bottom.at[y][x] < FAR;
        naive.sealed_cells += top.at[y][x] == FAR && bottom.at[y][x] == FAR;
        naive.dead_ends += y > 0 && y < grid->rows - 1 && neighbours(grid, x, y) == 1;
        naive.rows_reached = top.at[y][x] < FAR ? y + 1 : naive.rows_reached;
        route = y == grid->rows - 1 && top.at[y][x] < route ? top.at[y][x] : route;
    }
    const Figures *found = &analysis->verdict;
    assert_int_equal(found->solvable, route < FAR);
    assert_int_equal(found->rows_reached, naive.rows_reached);
    assert_int_equal(found->loops, naive.loops);
    assert_int_equal(found->sealed_cells, naive.sealed_cells);
    assert_int_equal(found->dead_ends, naive.dead_ends);
    assert_int_equal(found->perfect,
                     !naive.loops && !naive.sealed_cells && naive.through_regions == 1);
    assert_int_equal(found->interesting, found->perfect && naive.dead_ends > 0);
    assert_int_equal(analysis->route_length, route < FAR ? route : -1);
    int climb = route < FAR ? 0 : -1;
    while (climb >= 0 && !passable_with_climb(grid, climb)) {
        climb++;
    }
    assert_int_equal(analysis->longest_climb, climb);
}

static void check_route(const Grid *grid, const Tiles *tiles, const Analysis *analysis) {
    Grid route = *grid;
    int count = 0;
    EACH_TILE(grid) {
        route.floor[y][x] = plane_has(analysis->route, tiles_at(tiles, x, y));
        assert_true(grid->floor[y][x] || !route.floor[y][x]);
        count += route.floor[y][x];
    }
    assert_int_equal(count, analysis->route_length + 1);
    assert_int_equal(passable_with_climb(&route, MAX_ROWS), analysis->verdict.solvable);
}

static void check_dead_ends(const Grid *grid, const Tiles *tiles, const Analysis *analysis) {
    Grid core = *grid;
    for (bool changed = true; changed;) {
        changed = false;
        EACH_TILE(grid) {
            if (y > 0 && y < grid->rows - 1 && core.floor[y][x] && neighbours(&core, x, y) <= 1 &&
                neighbours(grid, x, y) > 0) {
                core.floor[y][x] = false;
                changed = true;
            }
        }
    }
    Field depth = {0};
    EACH_TILE(grid) {
        depth.at[y][x] = core.floor[y][x] ? 0 : FAR;
    }
    relax(grid, &depth, 1, 0, grid->rows - 1);
    int cells = 0, ends = 0, sum = 0, deepest = 0;
    EACH_TILE(grid) {
        bool filled = grid->floor[y][x] && !core.floor[y][x];
        assert_int_equal(plane_has(analysis->filled, tiles_at(tiles, x, y)), filled);
        cells += filled;
        if (filled && neighbours(grid, x, y) == 1 && depth.at[y][x] < FAR) {
            ends++;
            sum += depth.at[y][x];
            deepest = depth.at[y][x] > deepest ? depth.at[y][x] : deepest;
        }
    }
    assert_int_equal(analysis->dead_end_cells, cells);
    assert_int_equal(analysis->deepest_dead_end, deepest);
    assert_int_equal(lround(analysis->mean_dead_end_depth * ends), sum);
}

/* Digs winding corridors, depth first. */
static void carve(Grid *grid, Random *random, int x, int y) {
    grid->floor[y][x] = true;
    for (int first = random_below(random, 4), i = first; i < first + 4; i++) {
        int nx = x + 2 * ACROSS[i % 4];
        int ny = y + 2 * DOWN[i % 4];
        if (nx >= 0 && nx < grid->columns && ny > 0 && ny < grid->rows - 1 &&
            !grid->floor[ny][nx]) {
            grid->floor[(y + ny) / 2][(x + nx) / 2] = true;
            carve(grid, random, nx, ny);
        }
    }
}

/* Noise; or corridors, which need climbs, with a few holes knocked in them. */
static Grid random_grid(int seed) {
    Random random = {(uint64_t)seed};
    Grid grid = {.columns = 1 + random_below(&random, seed % 5 == 0 ? MAX_COLUMNS : 20)};
    grid.rows = 1 + random_below(&random, MAX_ROWS);
    int percent = 45 + random_below(&random, 30);
    if (seed % 2 == 0 && grid.rows >= 3) {
        carve(&grid, &random, 0, 1);
        grid.floor[0][0] = grid.floor[grid.rows - 1][0] = true;
        percent = random_below(&random, 6);
    }
    EACH_TILE(&grid) {
        grid.floor[y][x] |= random_below(&random, 100) < percent;
    }
    return grid;
}

TEST(random_mazes_agree_with_the_naive_analysis) {
    int climbers = 0;
    int interesting = 0;
    for (int seed = 0; seed < 3000; seed++) {
        Grid grid = random_grid(seed);
        Tiles tiles = tiles_empty(grid.columns);
        EACH_TILE(&grid) {
            assert_true(x > 0 || tiles_add_solid_row(&tiles));
            plane_set_word(tiles.floor, tiles_at(&tiles, x, y), grid.floor[y][x]);
        }
        Analysis analysis;
        assert_true(analysis_run(&analysis, &tiles));
        check_regions(&grid, &analysis);
        check_route(&grid, &tiles, &analysis);
        check_dead_ends(&grid, &tiles, &analysis);
        climbers += analysis.longest_climb >= 2;
        interesting += analysis.verdict.interesting;
        analysis_free(&analysis);
        tiles_free(&tiles);
    }
    assert_in_range(climbers, 50, 3000);
    assert_in_range(interesting, 50, 3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_mazes_agree_with_the_naive_analysis)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
