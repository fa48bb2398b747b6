"""What lies on an act's floor: currents, vents, ice and a shrine's paving."""
from figures import inked
from pixels import TILE, Color, Pixels, drawings, fade, flipped, moved, paint, palette, rgb

WATER = palette(w=0x2c70b4, c=0x143c6c, d=0x08203c)


def current(step: int) -> Pixels:
    """Flowing down: an arrowhead that has moved `step` pixels, with water behind it."""
    def shade(x: int, y: int) -> Color:
        across = int(abs(x - 5.5))
        behind = (step + 7 - across - y) % TILE
        return WATER["d" if across > 3 or behind > 2 else "w" if behind < 2 else "c"]
    return paint(TILE, TILE, shade)


def currents() -> list[Pixels]:
    """Six frames for each of up, down, left and right."""
    down = [current(step) for step in range(0, TILE, 2)]
    right = [{(y, x): color for (x, y), color in frame.items()} for frame in down]
    up = [{(x, TILE - 1 - y): color for (x, y), color in frame.items()} for frame in down]
    return up + down + [flipped(frame) for frame in right] + right


# Idle; warning; then a vent that cannot hurt, which is round.
GRATES = """
    ............ wwrrwwwwrrww ............
    .llllllllll. woooooooooow ....llll....
    .lddddddddD. rorrrorrrror ..llddddlD..
    .ldkdkkdkdD. rorrroorrror ..ldkddkdD..
    .ldkdkkdkdD. wororyororow .lddkddkddD.
    .ldkdkkdkdD. woroyyyoooow .lddkddkddD.
    .ldRdRRdRdD. woooyywyyoow .lddkddkddD.
    .ldRdRRdRdD. wooyywwyyoow .lddkddkddD.
    .ldrdrrdrdD. rooywwwwyoor ..ldkddkdD..
    .lddddddddD. rooywwwwyoor ..DDddddDD..
    .DDDDDDDDDD. woooooooooow ....DDDD....
    ............ wwrrwwwwrrww ............
"""
FIRES = """
    .....r...r.. ..r...r..... .r.....r....
    .r..rr...r.. ..r...rr..r. ....r..rr...
    .r..ror.rr.. .rr..ror..r. ...rr.ror..r
    rr.roorrror. .ror.roor.rr r..rorroor.r
    rorroyoroor. rroorryorror rrrooroyorrr
    rooroyyooorr roooroyyooor rooyooyyooor
    royoyyyyoyor royyoyyyyoor royyoyyyyyor
    royyywwyyyor royyywwyyyor royyywwyyyor
    royywwwwyyor royywwwwyyor royywwwwyyor
    rooywwwwyoor rooywwwwyoor rooywwwwyoor
    .rooywwyoor. .rooywwyoor. .rooywwyoor.
    ..rrooooor.. ..rooooorr.. ..rroooorr..
"""
STEAM = """
    ............ ...ss...ss..
    ....sss..... ..ssss.ssss.
    ...sssss.... ..sssS.sssS.
    ...ssssSss.. ...SS...SS..
    ....SSSsssS. .....ss.....
    .....s..SS.. ....sssS....
    .....ss..... .....SS.....
"""
IRON = palette(l=0x8c8498, d=0x544c60, D=0x342c3c, k=0x0c0810, R=0x58140c, r=0xe0401c, o=0xff9a28,
               y=0xffe860, w=0xffffff, s=0xd0d0dc, S=0x9090a4)


def vents() -> list[Pixels]:
    """Idle; warning; three of fire; a harmless vent, and two of its steam."""
    *hot, cold = drawings(GRATES, IRON)
    steam = [cold | {place: fade(color, 0.9) for place, color in puff.items()}
             for puff in drawings(STEAM, IRON)]
    return hot + inked(drawings(FIRES, IRON)) + [cold] + steam


ICE = """
    cccccccccccc cccccccccccc cccccccccccc
    ccccclcccccc cccccccccccc ccccccccclcc
    cccclccwcccc cccccccclccc cccccccclccc
    ccclccwccccc ccccccclcccc cccwcccccccc
    cclccwcccccc ccccccwccccc ccwwwccccccc
    clccwccccccc cccccwcccccc cccwcccccccc
    cccwcccccccc ccccwccclccc cccccccwcccc
    ccwccccccccc ccclccclcccc ccccccwcclcc
    ccccccccclcc cclccclccccc cccccwcclccc
    cccccccclccc cccccccccccc ccccwcclcccc
    ccccccclcccc cccccccccccc ccclcccccccc
    cccccccccccc cccccccccccc cccccccccccc
"""
FROST = palette(c=0x062430, l=0x18708c, w=0x40b0d0)


def ice() -> list[Pixels]:
    return drawings(ICE, FROST)


PEDESTALS = """
    .llllllllll. ............
    ..dddddddD.. ...l........
    ...ldddDD... ...ldd..D...
    ...ldddDD... .d.ldddDD.l.
    .llddddddDD. .llddddddDD.
"""
PILLAR = """
    llllllllllll
    ddddddddddDD
    kDDDDDDDDDDk
    kldDldDldDDk
    kldDldDldDDk
    kldDldDldDDk
    kldDldDldDDk
    kldDldDldDDk
    kldDldDldDDk
    kldDldDldDDk
    llllllllllll
    DDDDDDDDDDDD
"""
MARBLE = palette(k=0x181424, l=0xb0a8c4, d=0x80789c, D=0x544c6c)


def shrine() -> list[Pixels]:
    """Paving; a pedestal; a pedestal that has crumbled; and the wall that stands above one."""
    def paving(x: int, y: int) -> Color:
        from_middle = abs(x - 5.5) + abs(y - 5.5)
        return rgb(0x3c3450 if from_middle == 6 else 0x4c4030 if from_middle < 2
                   else 0x241e34 if from_middle < 6 else 0x181424)
    pedestals = [moved(frame, 0, 7) for frame in drawings(PEDESTALS, MARBLE)]
    return [paint(TILE, TILE, paving)] + inked(pedestals) + drawings(PILLAR, MARBLE)
