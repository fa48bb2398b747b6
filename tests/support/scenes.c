#include "support/scenes.h"

#include <string.h>

const HudInfo SCENES_HUD = {.code = "CODE"};

SceneRun *scenes_start(Rules rules, AutopilotStyle style) {
    static SceneRun run;
    game_start(&run.game, &rules);
    scene_reset(&run.scene, &run.game);
    for (int i = 0; i < run.game.player_count; i++) {
        autopilot_start(&run.pilots[i], &run.game, i, style);
    }
    return &run;
}

void scenes_step(SceneRun *run, bool piloted) {
    Input inputs[MAX_PLAYERS] = {0};
    for (int i = 0; i < run->game.player_count && piloted; i++) {
        inputs[i] = autopilot_input(&run->pilots[i], &run->game);
    }
    game_step(&run->game, inputs, &run->events);
    scene_tick(&run->scene, &run->game, &run->events);
}

Canvas *scenes_draw(Pictures *pictures, const SceneRun *run, ViewOptions options,
                    SceneFrame frame) {
    Canvas *canvas = pictures_begin(pictures, options);
    scene_draw(&run->scene, canvas, &run->game, frame);
    return canvas;
}

Canvas *scenes_take(Pictures *pictures, const SceneRun *run, int slot) {
    SceneFrame frame = {.fraction = 1, .hud = &SCENES_HUD};
    Canvas *canvas = scenes_draw(pictures, run, VIEW_DEFAULTS, frame);
    pictures_take(pictures, slot);
    return canvas;
}

int scenes_differences(const Pictures *pictures, Box box) {
    int count = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            count +=
                boxes_overlap((Box){(float)x, (float)y, 1, 1}, box) &&
                memcmp(&pictures->pixels[0][y][x], &pictures->pixels[1][y][x], sizeof(Color)) != 0;
        }
    }
    return count;
}
