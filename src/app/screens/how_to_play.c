#include "app/screens/how_to_play.h"

#include "app/screens/lesson.h"
#include "app/ui/key_card.h"

typedef struct {
    Sprite sprite;
    int frame;
    const char *name;
    const char *text;
} Topic;

enum { TOPICS = 4 };

static const Topic TOMB[TOPICS] = {
    {SPRITE_PLAYER, 0, "GO DOWN",
     "The maze rises, and the ceiling kills. Run low to push the view."},
    {SPRITE_SUPPLY, 0, "MAKE-BREAKS",
     "Hold fire to aim, and let go to dig or build, in both halves."},
    {SPRITE_TREASURE, 0, "TREASURE", "It lies in dead ends. Is there time to fetch it?"},
    {SPRITE_ICONS, ICON_STAR, "MULTIPLIER", "Pushing and treasure raise it. Stalling drains it."},
};

static const Topic DEAD[TOPICS] = {
    {SPRITE_ZOMBIE, 0, "ZOMBIE", "Walks the corridors, and sinks again if you wait."},
    {SPRITE_WRAITH, 0, "WRAITH", "Drifts from side to side, through the walls."},
    {SPRITE_HUNTER, 0, "HUNTER", "Is quick, and finds its way to you."},
    {SPRITE_ICONS, ICON_PICK, "ENTOMB THEM", "Build a wall on an enemy, for points."},
};

static void handle(App *app, void *state, const UiEvent *event) {
    (void)state;
    if (event->press.nav == NAV_BACK && !event->press.repeat) {
        audio_play(app->audio, SOUND_MENU_BACK);
        screen_pop(app);
    } else if (event->press.nav == NAV_ACCEPT && !event->press.repeat) {
        audio_play(app->audio, SOUND_MENU_ACCEPT);
        lesson_open(app, NULL);
    }
}

static void draw_topics(Canvas *canvas, float x, const Topic topics[TOPICS]) {
    const Theme *theme = canvas->theme;
    canvas_panel(canvas, (Box){x, 36, 222, 152});
    for (int i = 0; i < TOPICS; i++) {
        const Topic *topic = &topics[i];
        float y = (float)(44 + 36 * i);
        bool icon = topic->sprite == SPRITE_ICONS;
        canvas_sprite_in(canvas, topic->sprite, topic->frame,
                         icon ? (Box){x + 12, y + 4, 16, 16} : (Box){x + 8, y, 24, 24},
                         icon ? theme->accent : COLOR_WHITE);
        canvas_text(canvas, x + 40, y, (TextStyle){.color = theme->accent}, topic->name);
        canvas_paragraph(canvas, x + 40, y + 11,
                         (TextStyle){theme->text, FONT_SMALL, .max_width = 176}, topic->text);
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)state;
    page_draw(app, canvas, "HOW TO PLAY");
    draw_topics(canvas, 16, TOMB);
    draw_topics(canvas, 242, DEAD);
    canvas_panel(canvas, (Box){126, 192, 228, 54});
    key_card_draw(app, canvas, &(Rules){0}, 134, 198);
    page_hints(canvas, (Hint[]){{page_nav_key(app, NAV_ACCEPT), "Play the lesson"},
                                {page_nav_key(app, NAV_BACK), "Back"},
                                {.does = NULL}});
}

void how_to_play_open(App *app) {
    static const Screen SCREEN = {"how-to-play", 0, .still = true, .handle = handle, .draw = draw};
    screen_push(app, &SCREEN);
}
