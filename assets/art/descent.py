"""The Descent's figures: graves, the dead, the King and the seal."""
from math import atan2, hypot, pi

from figures import inked
from pixels import (WHITE, Color, Pixels, drawings, fade, flipped, mirrored, moved, neighbours,
                    paint, palette)

# Shut; open, with the flame still to be added; emptied.
GRAVES = """
    ............ ............ ............
    ............ ....llln.... ............
    ....lnnn.... ...lkkkkn... ............
    ...lnnnnN... ..lkkkkkkn.. ............
    ...lnkknN... ..lkkkkkkn.. ............
    ...lkkkkN... ..lkkkkkkn.. ............
    ...lnkknN... ..lkkkkkkn.. ...n........
    ...lnkknN... ..lkkkkkkn.. ...nN...N...
    ...lnnnnN... ..lkkkkkkn.. ...nNN.NN...
    ..NNNNNNNN.. ..lkkkkkkn.. ..NNNNNNNN..
    ............ .nnnnnnnnnN. ............
"""
SOUL_FLAMES = """
    ............ ............ ............ ............
    ............ ............ ............ ............
    .....b...... ......b..... ............ ............
    .....bb..... ......b..... ......b..... .....b......
    ....bcb..... .....bcb.... .....bb..... .....bb.....
    ....bccb.... ....bccb.... ....bccb.... ....bccb....
    ...bcwccb... ...bccwcb... ...bcwwcb... ...bccwcb...
    ...bcwwcb... ...bcwwcb... ...bcwwcb... ...bcwwcb...
    ...bcwwcb... ...bcwwcb... ...bcwwcb... ...bcwwcb...
    ....bccb.... ....bccb.... ....bccb.... ....bccb....
"""
STONE = palette(l=0xc0c0d0, n=0xa8a8bc, N=0x48485c, k=0x1c1a28)
SOUL_FIRE = palette(b=0x187858, c=0x30b884, w=0x90f0b8)
SOUL = palette(b=0x28b090, c=0x78f0c8, w=0xe8fff4, k=0x0c3830)


def dotted_rim(frame: Pixels) -> Pixels:
    return {place: WHITE if (place[0] + place[1]) % 2 else fade(WHITE, 0.45) for place in frame
            if any(near not in frame for near in neighbours(*place))}


def graves() -> list[Pixels]:
    """Four frames of an open grave; shut; emptied; the twin of a shut one, and of an open one."""
    shut, pit, emptied = drawings(GRAVES, STONE)
    flames = drawings(SOUL_FLAMES, SOUL_FIRE)
    spark = {place: WHITE for place, color in flames[0].items() if color == SOUL_FIRE["w"]}
    return (inked([pit | flame for flame in flames] + [shut]) +
            [emptied, dotted_rim(shut), dotted_rim(pit) | spark])


# Two frames each, going right: the pale dead; half risen; and reared up.
PALE = """
    ............ ............
    ............ ............
    ............ .....cccc...
    .....cccc... ....cwwwwc..
    ....cwwwwc.. ...cwwwwwwc.
    ...cwwwwwwc. ...cwwkwwkc.
    ...cwwkwwkc. .b.cwwkwwkc.
    ...cwwkwwkc. .bbccwwwwwc.
    ..bccwwwwwc. ..bbccwwcc..
    .bbbccwwcc.. ....bbccb...
    .b..bbbbb... ............
    ............ ............
"""
RISING = """
    ............ ....wwww....
    ....wwww.... ...wwwwww...
    ...wwwwww... ...krwwkr...
    ...kkwwkk... .w.kkwwkk.w.
    ...krwwkr... .w.wwwwww.w.
    ...wwwwww... .ww.wkkw.ww.
    .cc.wkwk.cc. ..wwcccccw..
    ..cccccccc.. ...cwwwwc...
    ...cwwwwc... ....cccc....
    ....cccc.... ....bccb....
    ....bbb..... .....bb.....
    ...bb....... ......b.....
"""
REARED = """
    w..wwwwww..w ...wwwwww...
    w.wwwwwwww.w ..wwwwwwww..
    W.wkkwwkkw.W w.wkkwwkkw.w
    W.wkrwwkrw.W w.wkrwwkrw.w
    W..wwkkww..W W..wwkkww..W
    WW.wkwwkw.WW W..wwwwww..W
    .WW.WkkW.WW. WW.WkWWkW.WW
    ...wwwwww... .WWwwwwwwWW.
    ....RwwR.... ....RwwR....
    ...wwwwww... ...wwwwww...
    ...W....ww.. ..ww....W...
    ..ww........ ........ww..
"""
# Those behind the head walk close together, so each is only a burning skull.
FOLLOWERS = """
    ............ ......r.....
    ....r..r.... ...r..r.....
    ...rr.rr.r.. ...rrrorr...
    ..rrorrorr.. ..rrooroor..
    ..rwwwwwwr.. ..rwwwwwwr..
    ..wwwwwwww.. ..wwwwwwww..
    ..wkkwwkkw.. ..wkkwwkkw..
    ..wkrwwrkw.. ..wkrwwrkw..
    ...wwwwww... ...wwwwww...
    ...wkwwkw... ...wkkkkw...
    ............ ....wwww....
"""
BONE = palette(o=0xff9060, w=0xf4e8d0, W=0xc0a890, k=0x200810, r=0xff3040, R=0x70202c)


def dead() -> list[Pixels]:
    """Pale: two frames to the right, two to the left. Two each of rising, reared and following."""
    pale = drawings(PALE, SOUL)
    return inked(pale + [flipped(frame) for frame in pale] + drawings(RISING, {**SOUL, **BONE})
                 + drawings(REARED, BONE) + drawings(FOLLOWERS, BONE))


KING_SIZE = 24
# The left half of each part. The crown loses points with each wound.
CROWNS = """
    ......y....y ...........y ............
    ......y..y.y .........y.y ............
    ......yy.yyl ......y..yyl .........y..
    ......yyyyyr ......yyyyyr ......y.yyyk
    ......YYYYYY ......YYYYYY ......YYYkYY
"""
KING_SKULL = """
    ......wwwwww
    .....wwwwwww
    .....wkkkkww
    .....wkkrkww
    .....Wwkkwwk
    ......Wwwwwk
    .......wkwkw
    .......WkWkW
"""
ROBES = """
    w.w......... ............
    www......... ............
    .w.......... w.w.........
    .W.......... www.........
    .Wp..eeeeeek .W...eeeeeek
    .ppppekeekey .Wpppekeekey
    .pppPeeeeeyr .pppPeeeeeyr
    .ppPPpppPeey .pppPpppPeey
    .pPPppppPekP .ppPppppPekP
    .pP.ppppPeeP .pPPppppPeeP
    .P.pppppPeeP ..P.ppppPeeP
    ...ppppPPekP ...ppppPPekP
    ..pppPppPeeP ...ppPppPeeP
    ..pP.pP.PeeP ...pPpP.pee.
    ..P..P...e.. ....P...P...
"""
REMAINS = """
    ......y....y
    ......y..y.y
    ......yy.yyl
    ......yyyyyr
    .....pYYYYYY
    ...ppeeekeee
    .ppPppppPppp
    pPPPPPpPPPPP
"""
ROYAL = {**BONE, **palette(y=0xffd840, Y=0xd08818, l=0xffffff, p=0xb040d8, P=0x68248c, e=0xf8f0ff)}


def king() -> list[Pixels]:
    """Two frames for each of no wound, one and two; what is left of him; and his crown alone."""
    skull = moved(drawings(KING_SKULL, ROYAL)[0], 0, 6)
    crowns = [moved(crown, 0, 1) for crown in drawings(CROWNS, ROYAL)]
    crack = {place: ROYAL["k"] for place in [(13, 6), (13, 7), (12, 8), (9, 6), (10, 7), (16, 11)]}
    frames = []
    for wounds, crown in enumerate(crowns):
        head = mirrored(skull | crowns[max(0, wounds - 1)], KING_SIZE)
        head = {place: color for place, color in head.items() if place[0] < 12 or place[1] > 5}
        head |= flipped(crown, KING_SIZE) | dict(list(crack.items())[:3 * wounds])
        for bob, robe in enumerate(drawings(ROBES, ROYAL)):
            frames.append(mirrored(moved(robe, 1, 9), KING_SIZE) | moved(head, 0, bob))
    remains = mirrored(moved(drawings(REMAINS, ROYAL)[0], 0, 15), KING_SIZE)
    return inked(frames + [remains, mirrored(moved(crowns[0], 0, 8), KING_SIZE)])


SEAL_SIZE = 24
SEAL_SKULL = """
    ..lll
    .llll
    lllll
    lkkll
    lkkll
    llllk
    .llll
    ..lkl
    ..lkl
"""
SMALL_SKULL = """
    .ll
    lll
    lkl
    lll
    .lk
    .ll
"""
GILT = palette(l=0xfff0a8, y=0xffc83c, Y=0xb87418, k=0x3c1c10, d=0x70381c)


def polar(x: int, y: int, size: int) -> tuple[float, float]:
    """The distance from the middle of a square, and the angle as a part of a whole turn."""
    middle = (size - 1) / 2
    return hypot(x - middle, y - middle), atan2(y - middle, x - middle) / (2 * pi)


def lid(outer: float, skull: str) -> Pixels:
    def shade(x: int, y: int) -> Color | None:
        radius, turn = polar(x, y, SEAL_SIZE)
        if radius > outer:
            return None
        if radius > outer - 1.2:
            return GILT["l" if x + y < SEAL_SIZE else "Y"]
        if radius > outer * 0.71:
            return GILT["k" if (turn * 12 + 0.15) % 1 < 0.3 and outer > 9 else "y"]
        return GILT["Y" if radius > 6.8 else "d"]

    half = drawings(skull, GILT)[0]
    width, height = (1 + max(place[axis] for place in half) for axis in (0, 1))
    face = mirrored(moved(half, SEAL_SIZE // 2 - width, (SEAL_SIZE - height) // 2), SEAL_SIZE)
    return paint(SEAL_SIZE, SEAL_SIZE, shade) | face


def seal() -> list[Pixels]:
    """A round gilt lid as it falls, and smaller as it lies on the floor."""
    return inked([lid(11, SEAL_SKULL), lid(7.5, SMALL_SKULL)])


RAYS_SIZE = 64


def rays() -> list[Pixels]:
    """Twelve white rays that fade outwards, at two angles."""
    def at_angle(offset: float) -> Pixels:
        def shade(x: int, y: int) -> Color:
            radius, turn = polar(x, y, RAYS_SIZE)
            from_ray = abs((turn * 12 + offset) % 1 - 0.5)
            return fade(WHITE, min(1, max(0, 2.2 - 8 * from_ray)) * (1 - 2 * radius / RAYS_SIZE))
        return paint(RAYS_SIZE, RAYS_SIZE, shade)
    return [at_angle(0), at_angle(0.5)]
