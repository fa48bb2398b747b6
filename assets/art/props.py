"""Scenery for the side walls: three pieces for each act, and one for a shrine.

Only the left half of each is drawn. They are dim, so that none is taken for part of the game.
"""
from pixels import BLACK, Pixels, drawings, mirrored, mix, moved, outlined, palette, rgb

WIDTH, HEIGHT = 20, 30

# A coffin, a jackal, and a jar under an ankh.
ANTECHAMBER = """
    .....llll ...l..... .......ll
    ....aaaaa ...ll.... ......l..
    ...llllll ...lml... ......l..
    ..aaaalll ...lml... .......l.
    ..lllmwww ...lmdl.. ....lllll
    .aaaamkkw ...lmdddd ........l
    .llllmwww ....ldddd ........l
    .aaaamwww ....dwwdd ........l
    .lllllmwk ....ddkdd ........l
    .aaaaalmw ....adddd .........
    llllllllA ...aladdm .........
    lmmmaaaaA ...laladm ......lll
    lmllmmmmm ...alaldm .....lwww
    lmmlllmmm ...lalaak .....lkww
    lmmmmllll ..ddaaall .....lwww
    lmmmmmmll ..dddllll ......lll
    lmmmlllmm ..dmddaaa .....dddd
    .lmllmmmm ..dmddddd ...llllll
    .lmmmmdaa ..dmdkddd ..lwlmmmm
    .lmddmdll ..dmdkddd ..laaaaaa
    .lmmmmdaa .ddmdkddk ..lwmmmmm
    ..lmdmdll dmdmdkddk ..llmmdmd
    ..lmmmdaa dmdmdkddk ..llmmdmd
    ..lmdmdll dmdmdkddk ...lmmmmm
    ..lmmmdaa ddmmmkddk ...lmmmmm
    ..lmmmmmm lllllllll ....lmmmm
    .llllllll mmdmmdmmd .....dddd
    .dddddddd ddddddddd ....lllll
"""
# A spout, an anchor, and a fish's bones.
CRYPT = """
    .l....... .......ll ........l
    .ll..llll ......l.. .......lw
    .lmllmmmm ......l.. ......lww
    ..lmmmmmm .......ll .....lwww
    .lmlllmmm ........l ....lwkkw
    .lmkkklmm ...llllll ....lwkkw
    .lmmkwkml ...mmmmml ...lwwwww
    ..lmmmmml ........l ...llllll
    ..lmmmmkm ........l ........l
    ...lmwmmm ......A.l ...llll.l
    ...lmwkkk .......Al ..l....ll
    ....mkkaa ........A ........l
    ....lmkaw ........l ...llll.l
    .....lmaw ........l ..l....ll
    .......aw ........l ........l
    .......wa .l......l ....lll.l
    .......aa ll......l ...l...ll
    .......aw lll.....l ........l
    .......wa llll....l .....ll.l
    ..a....aa .lm.....l ....l..ll
    ....a..aw .lm.....l ........l
    ...a.a.wa ..lm....l .......ll
    .....awww ..llm..ll ........l
    lllllllll ...llllll .......ll
    .lmmmmmmm ....mmlll ......lwl
    ..lmdmmdm ......mml .....lwl.
    ...dddddd ........m ....lwl..
    ......ddd ......... ....ll...
"""
# A stove, a cog on a chain, and a crucible.
FURNACE = """
    ......lmm ........l ........l
    ......lmm .......l. .......l.
    .....llll .......l. ........l
    ......lmm ........l ......lll
    ......lmm ........m ....ll...
    ....lllll .......l. ...l.....
    ..llmmmmm .......l. ..l......
    .lmmmmwmm ........l ..l......
    .lmwmmmmm ......... .llllllll
    lmmmmdddd .......ll .lwaaaaww
    lmmmdkmkk ...l...lm .llllllll
    lmmdkkmkk ..lml.llm .lmmmmmaa
    lwmdkkmkA .lmmmlmmm .lmwmmmma
    lmmdkAmAA ..lmmmmmm .lmmmmmma
    lmmdAAmAa ...lmmddd ..lmmmmma
    lmmdAamaa ..lmmdkkk ..lmmmmma
    lmmdaamaw lllmmdkkl ...ddddda
    lwmdawmww lmmmmdklw ........a
    lmmdddddd dddmmdkkm ........a
    lmmmmmmmm ..dmmdkkk ........w
    lllllllll ...dmmlll ....a...a
    ddddddddd ..dmmmmmm ......a.a
    .lmmkmkmk .dmmmdmmm .....a.aw
    .lmmAmAmA ..dmd.ddm ..lllllll
    .lmmmmmmm ...d...dm ..lAaawww
    .dddddddd .......dd ..lmmmmmm
    .lmd..... ......... ..ddddddd
    llmd..... ......... .........
"""
# A snowflake, someone frozen in a block, and crystals.
FROZEN = """
    ......... ...llllll ........w
    ......... ..lwwmmmm .......lw
    ......... .lwmmmmmm .......lw
    ........w lwmmmmmmm ......llw
    ......l.w lwmmmmddd ......lmw
    .......lw lmmmmdddd ......lmw
    ........w lmmmmdwdd ..w...lmw
    ...l....w lmmdmdddd ..wl..lmw
    ...l..l.w lmmdmmddk .lwl..lmw
    .w.l...lw lmmdmmmdd .lwml.lmw
    ..ww....w lmmdddddd .lwmm.lmw
    .lllww.ll lmmmmdddd .lwmmdlmw
    ......wl. lmmmmdddd ..lwmdlmw
    ......wl. lmmmmdddd ..lwmdlmw
    .lllww.ll lmmwmdddd ..lwmdlmw
    ..ww....w lmwmmdddd w..lwdlmw
    .w.l...lw lwmmmddmm wl.lwdlmw
    ...l..l.w lmmmmddmm lwllwdlmw
    ...l....w lmmmmddmm .lwdldlmw
    ........w lmmmdddmm .lwmdddml
    .......lw lmmmmmmmm ..lmmddml
    ......l.w lllllllll .wwwlwwww
    ........w .lwl.lwl. wwllllwll
    ......... .lw..lw.. .........
    ......... ..w...w.. .........
    ......... ......w.. .........
"""
# A banner, a candlestick, and a sword behind a shield.
THRONE = """
    l........ ........w ........l
    wllllllll ........w .......lw
    l.AAAAAAA .......lw ........m
    ..aaaaaaa ........l ........m
    ..alaaaaa ..w...... ...l....m
    ..alaaaaa ..w.....s ...llllll
    ..alaaaaa .lwl....s .......sS
    ..alawaaw ..l.....s .......sS
    ..alawaaw ........s .llllllll
    ..alawwaw ..s.....s .laaaaaaa
    ..alawwww ..s....ll .laaaasss
    ..alawwwa ..s.....m .laaassss
    ..alallll ..s.....l .laaaskks
    ..alaaaaa .lll....l .laaaskks
    ..alaaaaa ..m.....l .laaassss
    ..alaaaal ..l....ll .laaaassk
    ..alaaall ..ll....l ..laaasss
    ..alaaaal ...ll...l ..laaasks
    ..alaaaaa ....lllll ...laaaaa
    ..alaaaaa ........m ....laaaa
    ..alaaaal ........l .....llaa
    ..alaaal. .......lw .......ll
    ..alaal.. ........l .......sS
    ..alal... ........m .......sS
    ..all.... ........l .......sS
    ..al..... ......lll .......sS
    ..l...... ....llmmm ........S
    ......... ...dddddd ........s
"""
# A winged figure that holds a light.
SHRINE = """
    ......lll
    .....l...
    l.....lll
    ll.......
    lwl....ww
    lwwl..www
    lwwl..wkw
    lmwwl.www
    lwmwl..ww
    lwwmwllll
    lmwwmlwww
    lwmwmlwwa
    lwwmmlwaa
    .lwwmllwa
    .lmwmlmww
    .lwmmlwmm
    ..lwmlwwm
    ..lmdlwwm
    ..lw.lwwm
    ...l.lwmw
    .....lwmw
    ....lwwmw
    ....lwmww
    ...llllll
    ..wwwwwww
    ...mmmmmm
    ...mdmdmd
    ..lllllll
"""
PIECES = [
    (ANTECHAMBER, palette(w=0xf0d098, l=0xd09c50, m=0x94642c, d=0x40302c, a=0x2c8c94, A=0xa83c28)),
    (CRYPT, palette(w=0xb8ece4, l=0x78b4b0, m=0x487c80, d=0x284850, a=0x48a8d8, A=0x3c9c60)),
    (FURNACE, palette(w=0xffe070, l=0xa89898, m=0x6c5c64, d=0x403038, a=0xf08828, A=0xb03418)),
    (FROZEN, palette(w=0xe0f4ff, l=0x98c8f0, m=0x5888c8, d=0x1c2c58)),
    (THRONE, palette(w=0xffe890, l=0xd8a838, m=0x946820, d=0x584018, a=0xa02040, A=0x601028,
                     s=0xd8d0d0, S=0x9890a0)),
    (SHRINE, palette(w=0xb8b0c8, l=0x8c84a4, m=0x645c80, d=0x403850, a=0xffd860)),
]


def props() -> list[Pixels]:
    frames = []
    for art, colors in PIECES:
        for half in drawings(art, {**colors, "k": rgb(0x100a14)}):
            whole = mirrored(moved(half, 1, 1), WIDTH)
            dimmed = {place: mix(color, BLACK, 0.16) for place, color in whole.items()}
            frames.append(outlined(dimmed, rgb(0x08060c, 230)))
    return frames
