#include "app/lab/preview.h"

#include "base/random.h"

#include <string.h>

/* Analyses rows `first` to `end` - 1 as a maze of their own, and marks them. */
static void analyse(Preview *preview, int first, int end) {
    Tiles tiles = tiles_empty(preview->columns);
    bool ok = first < end;
    for (int y = first; ok && y < end; y++) {
        ok = tiles_add_row(&tiles, preview->rows[y].walls);
    }
    Analysis analysis;
    if (ok && analysis_run(&analysis, &tiles)) {
        for (int y = first; y < end; y++) {
            int64_t at = tiles_at(&tiles, 0, y - first);
            preview->rows[y].route = plane_word(analysis.route, at) & row_span(preview->columns);
            preview->rows[y].dead_ends =
                plane_word(analysis.filled, at) & row_span(preview->columns);
        }
        preview->figures = analysis.verdict;
        preview->difficulty = analysis.difficulty;
        analysis_free(&analysis);
    }
    tiles_free(&tiles);
}

/* Marks each stretch between two blocks, and then takes the figures of the whole. */
static void analyse_stretches(Preview *preview) {
    analyse(preview, 0, preview->count);
    Figures whole = preview->figures;
    int64_t difficulty = preview->difficulty;
    for (int first = 0, y = 1; preview->blocks > 0 && y <= preview->count; y++) {
        if (y == preview->count || preview->rows[y].blocks) {
            analyse(preview, first, y);
            first = y;
        }
    }
    preview->figures = whole;
    preview->difficulty = difficulty;
    for (int y = 0; y < preview->count; y++) {
        preview->route_tiles += row_count(preview->rows[y].route);
    }
}

void preview_sample(Preview *preview, const MazeSpec *spec) {
    Maze maze;
    maze_start(&maze, spec);
    memset(preview, 0, sizeof *preview);
    preview->columns = maze.columns;
    preview->count = PREVIEW_ROWS;
    MazeRow above = {0};
    for (int y = 0; y < PREVIEW_ROWS; y++) {
        const MazeRow *row = maze_row(&maze, y);
        bool blocks = y > 0 && (above.reached & ~row->cells) == 0;
        preview->rows[y] =
            (PreviewRow){.walls = row->walls, .outcome = row->outcome, .blocks = blocks};
        preview->outcomes[row->outcome]++;
        if (blocks && above.reached != 0 && preview->blocks++ == 0) {
            preview->first_block = y;
        }
        if (y > 0 && generator_algo_at(spec, y) == ALGO_ENTOMBED) {
            uint64_t coins = random_keyed(spec->seed, RANDOM_ENTOMBED, y, 0);
            entombed_row(spec, above.cells, coins, preview->uses);
        }
        above = *row;
    }
    analyse_stretches(preview);
}

static Row floor_at(const Preview *preview, int y) {
    return ~preview->rows[y].walls & row_span(preview->columns);
}

static Row faults_at(const Preview *preview, int y) {
    return y >= 0 && y < preview->count ? preview->rows[y].faults : 0;
}

/* Starts with all floor marked, and clears marks until none changes. To find loops it clears a
 * cell with fewer than two marked neighbours; to find pockets, one beside floor that is clear. */
static void wear_away(Preview *preview, bool loops) {
    for (int y = 0; y < preview->count; y++) {
        bool open = !loops && (y == 0 || y == preview->count - 1);
        preview->rows[y].faults = open ? 0 : floor_at(preview, y);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = 0; y < preview->count; y++) {
            Row marks = faults_at(preview, y);
            Row up = faults_at(preview, y - 1);
            Row down = faults_at(preview, y + 1);
            Row kept = marks;
            if (loops) {
                Row beside = marks << 1 | marks >> 1;
                kept &= (up & down) | (marks << 1 & marks >> 1) | ((up | down) & beside);
            } else if (marks != 0) {
                Row clear = (floor_at(preview, y - 1) & ~up) | (floor_at(preview, y + 1) & ~down);
                kept &= ~row_spread(clear, marks);
            }
            changed |= kept != marks;
            preview->rows[y].faults = kept;
        }
    }
}

void preview_witness(Preview *preview, const Prover *prover, Property property) {
    int count = prover_witness_rows(prover, property);
    memset(preview, 0, sizeof *preview);
    if (count == 0 || count > PREVIEW_ROWS) {
        return;
    }
    Cells walls[PREVIEW_ROWS];
    prover_witness(prover, property, walls);
    preview->columns = row_columns(prover->spec.width, false);
    preview->count = count;
    for (int y = 0; y < count; y++) {
        preview->rows[y].walls = row_build(walls[y], prover->spec.width, false);
    }
    analyse(preview, 0, count);
    Figures figures = preview->figures;
    bool any = property == PROPERTY_PERFECT;
    if (property == PROPERTY_SOLVABLE || (any && !figures.solvable)) {
        preview->rows[count - 1].blocks = true;
        preview->blocks = 1;
        preview->first_block = count - 1;
    } else if (property == PROPERTY_NO_LOOPS || (any && figures.loops > 0)) {
        wear_away(preview, true);
    } else if (figures.sealed_cells > 0) {
        wear_away(preview, false);
    } else {
        preview->rows[count - 1].faults = floor_at(preview, count - 1); /* two ways down */
    }
    for (int y = 0; y < count; y++) {
        preview->route_tiles += row_count(preview->rows[y].route);
        preview->rows[y].route = preview->rows[y].dead_ends = 0; /* they would hide the fault */
    }
}
