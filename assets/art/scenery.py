"""The ceiling, the tomb's gate, flames, and the soft shapes that light is drawn with."""
from math import hypot, sin

from pixels import (BLACK, WHITE, Color, Pixels, doubled, drawings, fade, mirrored, mix, moved,
                    noise, outlined, paint, palette, rgb)
from zones import GLYPHS, masonry, stamped

CEILING = """
    ddddddddddDk ddddddddddDk
    dlddddddldDk dlddddddldDk
    DDDDDDDDDDDk DDDDDDDDDDDk
    rrrRRRrrrRRR RRRrrrRRRrrr
    kkkkkkkkkkkk kkkkkkkkkkkk
    wlllDkwlllDk wlllDkwlllDk
    kwlDk.kwlDk. kwlDk.kwlDk.
    kwlDk..kwk.. .kwk..kwlDk.
    .kwk....k... ..k....kwk..
    .kwk........ .......kwk..
    ..k......... ........k...
"""
IRON = palette(w=0xffffff, l=0xb8b8cc, d=0x585870, D=0x38364c, k=0x08060c, r=0xe8402c, R=0x481418)

FLAMES = """
    .....r...... ......r..... .......r.... ....r.......
    .....rr..... ......r..... ....r....... ......r.....
    ....ror..... .....rrr.... ....rr.r.... .....rr.....
    ....roor.... ....roor.... ....rorr.... ....roor.r..
    ...royor.... ...rooyor... ...rooyor... ...royoor...
    ...royyor... ...royyor... ...royyor... ...royyor...
    ...oywwyo... ...oywwyo... ...oywwyo... ...oywwyo...
    ..llllllll.. ..llllllll.. ..llllllll.. ..llllllll..
    ...dddddD... ...dddddD... ...dddddD... ...dddddD...
    ....ddDD.... ....ddDD.... ....ddDD.... ....ddDD....
    .....dD..... .....dD..... .....dD..... .....dD.....
    ....ldDD.... ....ldDD.... ....ldDD.... ....ldDD....
"""
FIRE = palette(w=0xffffff, y=0xffe860, o=0xff9a28, r=0xe0401c, l=0xc89850, d=0x7a5430, D=0x442c20)

HALF_SKULL = """
    ...wwww
    .wwwwww
    lwwwwww
    lwwwwww
    lwkkkww
    lwkrkww
    lwkkkwl
    .lwwwlk
    ..llwww
    ...wkwk
    ...lklk
"""
GATE_WIDTH, GATE_HEIGHT = 192, 96


def ceiling() -> list[Pixels]:
    return drawings(CEILING, IRON)


def flames() -> list[Pixels]:
    return drawings(FLAMES, FIRE)


def gate() -> Pixels:
    """A barred door between columns, under a winged skull. One half is drawn, then mirrored."""
    dark, stone, light = rgb(0x241414), rgb(0x6a4428), rgb(0xc8904c)
    carved = stamped(GLYPHS, masonry(48, 12), 1)

    def toned(tone: float) -> Color:
        return mix(stone, light if tone > 0 else dark, min(1, abs(tone)) * 0.8)

    def building(x: int, y: int) -> Color | None:
        out = GATE_WIDTH // 2 - 1 - x
        if y >= 90:
            return toned((0.7, 0, -0.6)[y % 3]) if out < 88 + (y - 90) // 3 * 4 else None
        if 28 <= y < 34 and out < 90 - (y - 28):
            return toned(0.9 if y == 28 else -0.7 if out % 4 == 0 or y == 33 else 0.1)
        if 34 <= y < 46 and out < 84:
            return toned(carved(x, y - 34) * 0.8 - 0.1)
        if y < 46 or out >= 84:
            return None
        if out < 16 and y >= 52 + max(0, out - 10):
            bar = out % 5 == 2 or y % 10 == 2
            return rgb(0x585870) if bar else mix(BLACK, rgb(0x70281a), ((y - 52) / 38) ** 2)
        if out < 22:
            return toned(0.7 if out == 21 or y == 48 else -0.6 if y % 7 == 5 or y < 48 else 0.1)
        for centre in (34, 74):
            wide = y < 51 or y > 85
            if abs(out - centre) <= (7 if wide else 5):
                flute = -0.5 if not wide and (out - centre) % 3 == 0 else 0
                return toned((0.6 if y in (47, 86) else 0.35) - abs(out - centre - 1) / 9 + flute)
        return mix(dark, BLACK, 0.35 - 0.3 * masonry(12, 6)(x, y))

    def wing(x: int, y: int) -> Color | None:
        out = GATE_WIDTH // 2 - 1 - x
        top = 9 - out * 0.1 + 2.5 * sin(out / 13)
        bottom = 27 - max(0, out - 16) ** 2 / 190 - (out + y // 2) % 6 * 0.5
        if not 10 < out < 76 or not top <= y < bottom:
            return None
        if y - top < 2:
            return light
        band = rgb(0xf0a030) if y - top < 6 else rgb(0x2a9aa0) if y - top < 11 else rgb(0xc8452f)
        return mix(band, dark, 0.7 if (out + y // 2) % 6 == 5 else 0.15 * noise(x, y))

    bone = palette(w=0xf4e4c4, l=0xb89870, k=0x140a10, r=0xff4438)
    skull = moved(doubled(drawings(HALF_SKULL, bone)[0]), GATE_WIDTH // 2 - 14, 5)
    half = paint(GATE_WIDTH // 2, GATE_HEIGHT, building) | paint(GATE_WIDTH // 2, 28, wing) | skull
    return outlined(mirrored(half, GATE_WIDTH), rgb(0x08060c))


def lights() -> list[Pixels]:
    """32x32 and white: a glow, a ring, a fade from the top, one from the bottom, and a shadow."""
    def radius(x: int, y: int) -> float:
        return hypot(x - 15.5, y - 15.5) / 16

    return [paint(32, 32, lambda x, y: fade(WHITE, max(0, 1 - radius(x, y)) ** 2)),
            paint(32, 32, lambda x, y: WHITE if 0.9 < radius(x, y) < 0.98 else None),
            paint(32, 32, lambda x, y: fade(WHITE, (1 - y / 32) ** 2)),
            paint(32, 32, lambda x, y: fade(WHITE, ((y + 1) / 32) ** 2)),
            paint(32, 32, lambda x, y: fade(WHITE, min(0.85, 1.9 * (1 - radius(x, y)))))]


def backdrop() -> Pixels:
    """48x48 of masonry, dark enough for text to lie on."""
    bricks = masonry(24, 12)
    return paint(48, 48, lambda x, y: mix(BLACK, rgb(0x261c2e), 0.72 + 0.42 * bricks(x, y)))
