#include "app/ui/thumbs.h"

#include "platform/control_names.h"
#include "view/outline.h"

static void offer(Canvas *canvas, Action action) {
    ControlLabel name = control_touch_label(action);
    outline_add(canvas, (Part){.kind = PART_THUMB, .label = name.text, .value = name.text});
}

void thumbs_offer(Canvas *canvas, const Game *game, const char *leave) {
    offer(canvas, ACTION_FIRE);
    if (game->rules.version > 1) {
        offer(canvas, ACTION_SEAL);
    }
    if (game->rules.mode == MODE_PRACTICE) {
        offer(canvas, ACTION_REWIND);
        offer(canvas, ACTION_SLOW);
    }
    outline_add(canvas, (Part){.kind = PART_BUTTON, .label = leave, .value = "ESC"});
}
