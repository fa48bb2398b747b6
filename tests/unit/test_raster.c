/* SDL's software renderer is the reference for the game's own faster one. */
#include "platform/raster.h"
#include "platform/snapshot.h"
#include "support/players.h"

#include <stdlib.h>

/* SDL rounds differently from one of its versions, and one of its blitters, to the next. */
enum { ROUNDING = 6 };

static void assert_same_picture(const Canvas *canvas, int width, int height) {
    Problem problem;
    Color *wanted = calloc((size_t)width * (size_t)height, sizeof *wanted);
    SDL_Surface *drawn =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    assert_true(raster_suits(drawn) && snapshot_pixels(canvas, width, height, wanted, &problem));
    SDL_FillRect(drawn, NULL, 0xff00ff); /* so that a pixel that is not drawn shows */
    raster_draw(canvas, drawn);
    int wrong = 0;
    for (int i = 0; i < width * height; i++) {
        Color got;
        const Uint32 *row = (Uint32 *)drawn->pixels + (ptrdiff_t)(i / width) * drawn->pitch / 4;
        SDL_GetRGB(row[i % width], drawn->format, &got.r, &got.g, &got.b);
        wrong += abs(got.r - wanted[i].r) > ROUNDING || abs(got.g - wanted[i].g) > ROUNDING ||
                 abs(got.b - wanted[i].b) > ROUNDING;
    }
    SDL_FreeSurface(drawn);
    free(wanted);
    assert_int_equal(wrong, 0);
}

static void assert_same_at_every_size(const Driver *driver) {
    static const int SIZES[][2] = {{480, 270}, {1920, 1080}, {1366, 768}, {700, 901}, {2561, 1300}};
    for (size_t i = 0; i < SDL_arraysize(SIZES); i++) {
        assert_same_picture(&driver->app->canvas, SIZES[i][0], SIZES[i][1]);
    }
}

static void the_title_and_a_run_look_as_sdl_draws_them(void **state) {
    Driver *driver = *state;
    player_open_title(driver);
    assert_same_at_every_size(driver);
    player_start(driver, player_quiet_rules(MODE_ENDLESS, 0));
    player_descend(driver, 30);
    assert_same_at_every_size(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {DRIVEN(the_title_and_a_run_look_as_sdl_draws_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
