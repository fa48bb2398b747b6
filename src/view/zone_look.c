#include "view/zone_look.h"

static const ZoneLook LOOKS[ZONE_LOOKS] = {
    {"ANTECHAMBER", HEX(0xffc266), HEX(0x7e4c20), 5},
    {"CATACOMBS", HEX(0xc4d0ff), HEX(0x4c5290), 3},
    {"DROWNED CRYPT", HEX(0x5af0dc), HEX(0x12606a), -14},
    {"ROOT HALLS", HEX(0xb4e85a), HEX(0x386020), -4},
    {"AMETHYST VAULT", HEX(0xf08cff), HEX(0x743a9c), -7},
    {"THE FURNACE", HEX(0xff9a50), HEX(0x96362a), -30},
    {"FROZEN DEEP", HEX(0xd0f6ff), HEX(0x2656a4), 18},
    {"GILDED ABYSS", HEX(0xffe066), HEX(0x62581c), -9},
};

const ZoneLook *zone_look(int64_t zone) {
    return &LOOKS[zone % ZONE_LOOKS];
}
