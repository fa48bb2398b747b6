"""A sheet for each zone: 48x48 of wall, 48x48 of floor, and 16 tiles of edges.

An edge tile lies over the corner where four cells meet. Its index has a bit for each of them that
is wall: 1 top left, 2 top right, 4 bottom left, 8 bottom right. Fills are dim and only the thin
edges are bright, so that fast scrolling does not flicker.
"""
from typing import Callable, NamedTuple

from pixels import BLACK, TILE, Color, Pixels, drawings, fade, mix, moved, noise, paint, rgb

SIZE = 4 * TILE

# A pattern gives each pixel a tone, from -1 (a joint) through 0 (the fill) to 1 (a highlight).
Pattern = Callable[[int, int], float]


def masonry(width: int, height: int) -> Pattern:
    def tone(x: int, y: int) -> float:
        x = (x + y // height % 2 * (width // 2)) % SIZE
        if y % height == height - 1 or x % width == width - 1:
            return -0.8
        stone = noise(x // width, y // height, width) * 0.45 - 0.2
        return stone + (0.35 if y % height == 0 else 0) - (0.35 if noise(x, y) < 0.05 else 0)
    return tone


def stamped(art: str, ground: Pattern, share: float) -> Pattern:
    """Carves one of the drawings into that share of the cells."""
    tones = {"#": 0.9, "+": 0.35, "-": -1.0}
    stamps = drawings(art, {letter: (ord(letter), 0, 0, 0) for letter in tones})

    def tone(x: int, y: int) -> float:
        cell = (x // TILE, y // TILE)
        mark = stamps[(cell[0] + cell[1] * 3) % len(stamps)].get((x % TILE - 2, y % TILE - 2))
        return tones[chr(mark[0])] if mark and noise(*cell, 5) < share else ground(x, y)
    return tone


def cobbles(count: int, seed: int, facets: bool = False) -> Pattern:
    """Stones that fit together, each the pixels nearest to one of count x count points."""
    step = SIZE / count
    points = [((i + 0.15 + 0.7 * noise(i, j, seed)) * step,
               (j + 0.15 + 0.7 * noise(j, i, seed, 1)) * step)
              for i in range(count) for j in range(count)]

    def nearest(x: int, y: int) -> int:
        def distance(index: int) -> float:
            dx, dy = (abs((a - b + SIZE / 2) % SIZE - SIZE / 2)
                      for a, b in zip((x, y), points[index]))
            return dx + dy if facets else dx * dx + dy * dy
        return min(range(len(points)), key=distance)

    def tone(x: int, y: int) -> float:
        stone = nearest(x, y)
        if stone != nearest(x + 1, y) or stone != nearest(x, y + 1):
            return -0.85
        lit = stone != nearest(x, y - 1) or stone != nearest(x - 1, y)
        return noise(stone, seed) * 0.55 - 0.25 + (0.4 if lit else 0)
    return tone


def scales(x: int, y: int) -> float:
    x = (x + y // 4 % 2 * 4) % 8
    curve = (0, 2, 3, 3, 3, 3, 2, 0)[x]
    return -0.85 if y % 4 == curve or (y % 4 == 1 and x in (0, 7)) else 0.35 - 0.2 * (y % 4)


def lattice(x: int, y: int) -> float:
    a, b = (x + y) % TILE, (x - y) % TILE
    return -0.7 if 0 in (a, b) else 0.5 if 1 in (a, b) else 0.25 - 0.04 * a


def molten(x: int, y: int, stones: Pattern = cobbles(5, 3)) -> float:
    tone = stones(x, y)
    return 0.5 + noise(x // 4, y // 4) * 0.9 if tone < -0.8 else tone * 0.6 - 0.25


def checks(size: int) -> Pattern:
    return lambda x, y: 0.3 if (x // size + y // size) % 2 else -0.3


def ripples(x: int, y: int) -> float:
    return 0.9 if y % 4 == 1 and noise((x + y * 5) % SIZE // 4, y) < 0.28 else 0


def specks(share: float) -> Pattern:
    return lambda x, y: 1 if noise(x, y, 9) < share else 0.4 if noise(x, y + 1, 9) < share else 0


def grate(x: int, y: int) -> float:
    return 0.5 if x % 4 == 0 or y % 4 == 0 else -0.4


def flat(x: int, y: int) -> float:
    return 0


GLYPHS = """
    ...--... ........ ...--...
    ..-++-.. ..----.. .-.++.-.
    ..-..-.. .-++++-. ..----..
    ...--... -+.--.+- --#..#--
    .------. .-.--.-. ++-..-++
    .++--++. .+----+. ..----..
    ...--... ..+-++.. .-+--+-.
"""
SKULLS = """
    ..----.. ........
    .-####-. -#-..-#-
    -######- #+#--#+#
    -#-##-#- -.-##-.-
    -#-##-#- -.-##-.-
    .-#++#-. #+#--#+#
    .-+--+-. -#-..-#-
"""
VINES = """
    .#...... ......#. ........
    .+#..... ....#+#. ..#.....
    ..+.##.. .....+.. .#+#..#.
    ..+#+... ..##.+.. ..+..#+.
    ##+..... ...++... ..+...+.
    .++..... ....+.#. ........
    ..+#.... ....++.. ........
"""
FRETS = """
    ########
    #------#
    #-####-#
    #-#--#-#
    #-#-##-#
    #-#----#
    #-######
    #-------
"""


class Zone(NamedTuple):
    edge: int
    fill: int
    ground: int
    wall: Pattern
    floor: Pattern


ZONES = {
    "zone1": Zone(0xffc266, 0x5c3820, 0x150d12, stamped(GLYPHS, masonry(12, 6), 0.2),
                  masonry(12, 12)),
    "zone2": Zone(0xc4d0ff, 0x363b5e, 0x0c0c18, stamped(SKULLS, masonry(8, 4), 0.3), cobbles(6, 1)),
    "zone3": Zone(0x5af0dc, 0x124550, 0x050f1c, scales, ripples),
    "zone4": Zone(0x8cb850, 0x283c24, 0x0a100c, stamped(VINES, cobbles(6, 2), 0.6), specks(0.03)),
    "zone5": Zone(0xf08cff, 0x4e2872, 0x100820, cobbles(5, 4, facets=True), checks(6)),
    "zone6": Zone(0xff8a3c, 0x64241e, 0x14080a, molten, grate),
    "zone7": Zone(0xa0e0ff, 0x1c3c6c, 0x080e1e, lattice, cobbles(3, 7, facets=True)),
    "zone8": Zone(0xffe066, 0x3a322e, 0x08060e, stamped(FRETS, flat, 1), specks(0.012)),
    "zone_contrast": Zone(0xdcdcdc, 0x283050, 0x000000, flat, flat),
}


def edge_tile(corners: int, edge: Color, fill: Color, ground: Color) -> Pixels:
    """Lit from above: a bright rim, a darker face below each wall, and a shadow on the floor."""
    def wall(x: int, y: int) -> bool:
        return bool(corners >> ((x >= TILE // 2) + 2 * (y >= TILE // 2)) & 1)

    def shade(x: int, y: int) -> Color | None:
        if not wall(x, y):
            under = wall(x, y - 1) or wall(x, y - 2) or wall(x - 1, y)
            return fade(BLACK, 0.55) if under else None
        top, bottom = not wall(x, y - 1), not wall(x, y + 1)
        side = not wall(x - 1, y) or not wall(x + 1, y)
        if side and (top or bottom):
            return ground
        if top:
            return edge
        if bottom:
            return mix(fill, edge, 0.3)
        if side:
            return mix(fill, edge, 0.68)
        if not all(wall(x + i, y + j) for i in (-1, 1) for j in (-1, 1)):
            return mix(fill, edge, 0.5)
        if not wall(x, y + 2) or not wall(x, y + 3):
            return fade(BLACK, 0.42)
        return fade(edge, 0.18) if not wall(x, y - 2) or not wall(x, y + 4) else None

    return paint(TILE, TILE, shade)


def sheet(zone: Zone) -> Pixels:
    edge, fill, ground = rgb(zone.edge), rgb(zone.fill), rgb(zone.ground)

    def toned(pattern: Pattern, base: Color, dark: Color, light: Color) -> Pixels:
        def shade(x: int, y: int) -> Color:
            tone = pattern(x, y)
            return mix(base, light if tone > 0 else dark, abs(tone))
        return paint(SIZE, SIZE, shade)

    pixels = toned(zone.wall, fill, mix(fill, ground, 0.6), mix(fill, edge, 0.25))
    floor = toned(zone.floor, ground, mix(ground, BLACK, 0.5), mix(ground, fill, 0.3))
    pixels |= moved(floor, 0, SIZE)
    for corners in range(16):
        tile = edge_tile(corners, edge, edge if zone.wall is flat else fill, ground)
        pixels |= moved(tile, corners % 4 * TILE, 2 * SIZE + corners // 4 * TILE)
    return pixels
