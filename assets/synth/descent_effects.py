"""The effects that only the Descent has; src/view/sounds.h lists them.

The dead are breath and bone, the seal is stone, and the King is low brass. `wake` and `bury` are
single notes on D, which the game transposes up a scale.
"""
from dsp import Wave, band, decay, fade, glide, hertz, mix, noise, saw, tone, vibrato
from effects import Effect, chord, flutter, pip, run
from instruments import (anvil, bell, block, burst, drip, glass, gong, harp, horn, marimba,
                         music_box, organ, rubble, struck, thud, voices)


def sung(note: str, seconds: float) -> Wave:
    return fade(voices(note, seconds, 1), seconds / 5, seconds / 2)


def wake() -> Wave:
    """A lid shifts, and a breath is drawn."""
    return mix((0, 0.3 * burst(0.05, 500, 2200, 70)), (0, 0.6 * marimba("D4", 0.2)),
               (0.02, 0.3 * sung("D4", 0.24)))


def rattle() -> Wave:
    """Bones knock together, just behind the player."""
    return mix((0, block("A5", 0.05)), (0.025, 0.6 * block("Eb6", 0.04)),
               (0, 0.7 * burst(0.06, 1800, 5000, 71)), (0, 0.6 * thud(110, 0.08)))


def toll() -> Wave:
    """A church bell, whose third partial is a minor third."""
    partials = [(0.5, 0.6), (1, 1), (1.19, 0.7), (1.5, 0.35), (2, 0.9), (2.51, 0.3), (3.01, 0.35),
                (4.1, 0.2)]
    return mix((0, struck(hertz("D4"), 2.0, partials)), (0, 0.8 * burst(0.03, 1500, 6000, 72)))


def scatter() -> Wave:
    sigh = fade(tone(vibrato(glide(0.5, hertz("A4"), hertz("D4")), 7, 0.02), [1, 0.3]), 0.02, 0.35)
    return mix((0, 0.4 * sigh), (0, 0.5 * fade(noise(0.5, 1500, 5000, 73), 0.02, 0.45)),
               (0.03, 0.35 * rubble(0.35, 9, 74)))


def grasp() -> Wave:
    """A shriek that starts at once, because the player has only a moment to answer it."""
    return mix((0, chord(pip, "D6 Eb6 A6", 0.16)), (0, burst(0.12, 2500, 9000, 86)))


def slam() -> Wave:
    return mix((0, 1.2 * thud(hertz("D2"), 0.35)), (0, burst(0.06, 500, 5000, 75)),
               (0, 0.5 * anvil("D3", 0.4)))


def weight() -> Wave:
    """Ends a burial. The game plays it louder and lower for a greater one."""
    return mix((0, 1.3 * thud(hertz("D2"), 0.9)), (0, 0.7 * gong("D3", 1.6)),
               (0, 0.6 * burst(0.7, 70, 500, 76)), (0.03, 0.25 * rubble(0.7, 20, 77)))


def close_call() -> Wave:
    swish = fade(noise(0.14, 2500, 9000, 78) * glide(0.14, 0.2, 1), 0.01, 0.02)
    return mix((0, 0.6 * swish), (0.1, chord(bell, "D6 A6", 0.8)),
               (0.1, 0.4 * chord(horn, "A4 D5", 0.25)))


def stream() -> Wave:
    bubbles = [(0.035 * i, 0.6 * drip(pitch)) for i, pitch in enumerate((420, 610, 500, 760))]
    return mix((0, 0.6 * fade(noise(0.25, 500, 2400, 79), 0.03, 0.18)), *bubbles)


def hiss() -> Wave:
    """A vent is about to fire."""
    return fade(noise(0.35, 3000, 8000, 80) * glide(0.35, 0.15, 1), 0.02, 0.04)


def flame() -> Wave:
    roar = noise(0.5, 120, 1100, 81) * flutter(0.5, 23, 0.4) * decay(0.5, 0.22)
    return mix((0, fade(roar, 0.015, 0.2)), (0, 0.6 * thud(70, 0.2)))


def sizzle() -> Wave:
    fat = noise(0.3, 2500, 9000, 82) * flutter(0.3, 47, 0.7) * decay(0.3, 0.1)
    return mix((0, fade(fat)), (0, 0.5 * pip("A4", 0.1)))


def skate() -> Wave:
    ring = tone(glide(0.35, hertz("A6"), hertz("D7")), [1])
    return fade((noise(0.35, 4000, 9000, 83) + 0.25 * ring) * decay(0.35, 0.16), 0.015, 0.15)


def roar(seconds: float, *pitches: float) -> Wave:
    throat = tone(vibrato(glide(seconds, *pitches), 6, 0.03), saw(40))
    vowel = band(throat, 250, 520) + 0.7 * band(throat, 700, 1000)
    return fade(vowel * flutter(seconds, 31, 0.6), 0.04, seconds / 2)


def king_comes() -> Wave:
    calls = [(0, "D2 D3", 0.45), (0.5, "A2 A3", 0.45), (1.0, "Ab2 Eb3 Ab3", 1.2)]
    return mix(*((at, chord(horn, notes, length)) for at, notes, length in calls),
               *((at, 2 * thud(55, 0.6)) for at, _, _ in calls), (1.0, 1.5 * gong("D2", 2.0)))


def king_falls() -> Wave:
    """He goes down, and the minor key turns major."""
    return mix((0, 1.6 * roar(1.2, 130, 110, 70, 38)), (0.8, 2 * thud(50, 0.9)),
               (0.8, 0.6 * rubble(0.9, 40, 84)), (1.1, 0.3 * chord(horn, "Bb3 F4 D5", 0.3)),
               (1.4, 0.3 * chord(horn, "C4 G4 E5", 0.3)),
               (1.7, 0.25 * chord(organ, "D4 A4 D5 F#5", 1.3)), (1.7, gong("D3", 1.6)))


def designs() -> dict[str, Effect]:
    return {
        "wake": Effect(wake(), -24, 0.3),
        "near": Effect(rattle(), -21, 0.12),
        "rear": Effect(toll(), -15, 1.0),
        "scatter": Effect(scatter(), -22, 0.6),
        "grasp": Effect(grasp(), -17, 0.2),
        "seal": Effect(slam(), -16),
        "bury": Effect(mix((0, marimba("D4", 0.3)), (0, 0.5 * bell("D5", 0.3))), -21, 0.3),
        "burial": Effect(weight(), -14, 1.0),
        "close-call": Effect(close_call(), -17, 0.7),
        "corner": Effect(mix((0, burst(0.04, 4000, 10000, 85)), (0, block("D7", 0.06))), -27, 0.12),
        "current": Effect(stream(), -27, 0.3),
        "vent-hiss": Effect(hiss(), -29, 0.15),
        "vent": Effect(flame(), -21, 0.3),
        "burn": Effect(sizzle(), -22, 0.3),
        "ice": Effect(skate(), -26, 0.4),
        "shrine": Effect(mix((0, 0.5 * chord(sung, "D4 A4 D5 E5", 1.6)),
                             (0.1, run(glass, "A5 D6", 0.25, 1.0) / 2)), -19, 1.4),
        "relic": Effect(mix((0, run(harp, "D4 A4 D5 G5 A5 D6", 0.05, 0.8)),
                            (0.3, 0.7 * chord(music_box, "A5 D6", 0.2))), -17, 0.9),
        "deed": Effect(mix((0, 0.5 * run(horn, "A4 A4 D5", 0.1, 0.14)),
                           (0.3, chord(bell, "D5 A5 D6", 1.0))), -18, 0.8),
        "king-comes": Effect(king_comes(), -14, 1.4),
        "king-wounded": Effect(mix((0, 1.5 * roar(0.8, 95, 150, 120, 75)), (0, anvil("D4", 0.7)),
                                   (0, thud(60, 0.5))), -14, 1.0),
        "king-falls": Effect(king_falls(), -14, 1.2),
    }
