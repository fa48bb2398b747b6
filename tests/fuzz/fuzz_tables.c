/* A rule table that is read is written back the same, is proved, and is kept open by the guard. */
#include "analysis/analysis.h"
#include "fuzz.h"
#include "proof/prover.h"
#include "proof/table_text.h"
#include "sim/presets.h"

#include <stdlib.h>

static void use(Table table) {
    char text[TABLE_TEXT_SIZE];
    Rules rules = preset_rules(PRESET_ARCADE);
    Problem problem;
    table_write(table, text);
    REQUIRE(table_parse(text, &rules.table, &problem));
    REQUIRE(rules.table.wall == table.wall && rules.table.random == table.random);

    rules.width = 4;
    MazeSpec spec = rules_maze_spec(&rules);
    Tiles tiles;
    Analysis analysis;
    REQUIRE(tiles_generate(&tiles, &spec, 24) && analysis_run(&analysis, &tiles));
    REQUIRE(analysis.verdict.solvable);
    analysis_free(&analysis);
    tiles_free(&tiles);

    Prover prover;
    prover_start(&prover, &spec, 200);
    prover_run(&prover, 200);
    prover_free(&prover);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Table table;
    uint32_t missing = 0;
    Problem problem = {""};
    if (fuzz_explained(table_file_parse((const char *)data, size, &table, &missing, &problem),
                       &problem)) {
        char note[TABLE_MISSING_SIZE];
        table_write_missing(missing, note);
        REQUIRE((missing & ~table.wall) == 0);
        use(table);
    }
    char *text = fuzz_copy(data, size);
    if (fuzz_explained(table_parse(text, &table, &problem), &problem)) {
        use(table);
    }
    Cells walls = 0;
    int width = 0;
    if (fuzz_explained(first_row_parse(text, &walls, &width, &problem), &problem)) {
        REQUIRE((walls & ~row_span(width)) == 0);
    }
    table_is_letters(text);
    free(text);
    return 0;
}
