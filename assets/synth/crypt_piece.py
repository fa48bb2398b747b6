"""The piece for the title and the Classic presets, in six layers that the game fades in and out.

It is in D Phrygian dominant (D Eb F# G A Bb C), at 150 beats a minute with the drums at half time,
so a sixteenth note lasts as long as a step of the player. The first 16 bars circle D and the
semitone above it; the second 16 open out into G minor, and fall back through Eb. Each layer's
length divides the whole, so they stay in step.
"""
from typing import NamedTuple

import numpy as np

from dsp import Wave, clock, fade, hertz, mix, noise, saw, tone
from instruments import bass, bell, block, burst, gong, harp, held, reed, thud, voices
from loop import Loop, read_phrase

EIGHTH = 0.2
BAR = 8 * EIGHTH
PHRASE = 2 * BAR  # one chord


class Chord(NamedTuple):
    bass: str  # root, fifth, octave, and a passing note
    choir: str
    harp: str  # from the lowest string


CHORDS = {
    "D": Chord("D2 A2 D3 C2", "D3 A3 D4 F#4", "D4 A4 D5 F#5 A5"),
    "Eb": Chord("Eb2 Bb2 Eb3 G2", "Eb3 Bb3 Eb4 G4", "Eb4 Bb4 Eb5 G5 Bb5"),
    "Cm": Chord("C2 G2 C3 Eb2", "C3 G3 Eb4 G4", "C4 G4 C5 Eb5 G5"),
    "Gm": Chord("G2 D2 G2 F#2", "G3 Bb3 D4 G4", "G4 Bb4 D5 G5 Bb5"),
    "Bb": Chord("Bb1 F2 Bb2 D2", "F3 Bb3 D4 F4", "F4 Bb4 D5 F5 Bb5"),
}

# A chord, and the tune over it: each note with its length in eighths; "-" is a rest.
SCORE = [
    ("D", "A4:6 Bb4:1 A4:1 G4:2 F#4:2 G4:2 A4:2"),
    ("Eb", "Bb4:6 A4:2 G4:6 -:2"),
    ("D", "F#4:3 G4:1 A4:4 G4:1 F#4:1 Eb4:2 F#4:4"),
    ("Cm", "G4:4 Eb4:2 D4:2 C4:4 -:4"),
    ("D", "A4:6 Bb4:1 A4:1 G4:2 A4:2 C5:2 D5:2"),
    ("Eb", "Eb5:6 D5:2 Bb4:6 -:2"),
    ("Cm", "C5:3 Bb4:1 A4:2 G4:2 Eb4:4 G4:2 Eb4:2"),
    ("D", "F#4:2 Eb4:2 D4:8 -:4"),
    ("Gm", "D5:6 C5:1 Bb4:1 D5:4 G5:4"),
    ("Eb", "G5:6 F5:2 Eb5:4 Bb4:4"),
    ("Cm", "C5:3 D5:1 Eb5:4 G5:4 Eb5:2 C5:2"),
    ("D", "D5:6 C5:1 Bb4:1 A4:4 -:4"),
    ("Gm", "Bb4:6 A4:1 G4:1 Bb4:4 D5:4"),
    ("Bb", "F5:6 Eb5:2 D5:4 Bb4:4"),
    ("Cm", "Eb5:4 D5:2 C5:2 G4:4 C5:4"),
    ("Eb", "Bb4:6 A4:1 G4:1 G4:4 -:4"),
]
WHOLE = len(SCORE) * PHRASE


def tune(text: str) -> list[tuple[float, str, float]]:
    return read_phrase(text, EIGHTH, 16)


def air() -> Wave:
    """A choir, a draught, and far bells that hint at the tune before the reed plays it."""
    loop = Loop(WHOLE)
    for index, (name, text) in enumerate(SCORE):
        start = index * PHRASE
        for part, note in enumerate(CHORDS[name].choir.split()):
            sung = fade(voices(note, PHRASE + 0.5, 4 * index + part), 0.6, 0.7)
            loop.add(start - 0.25, sung, (-0.2, 0.6, -0.6, 0.2)[part])
        for at, note, length in tune(text):
            if length > 2.5 * EIGHTH:
                loop.add(start + at, 1.1 * bell(f"{note[:-1]}{int(note[-1]) + 1}", 1.8),
                         0.5 if index % 2 else -0.5)
        if index % 8 == 0:
            loop.add(start, 2 * gong(CHORDS[name].bass.split()[0], 2 * PHRASE))
    for side, gusts in ((-1, 5), (1, 7)):
        swell = np.sin(np.pi * gusts * clock(WHOLE) / WHOLE) ** 4
        loop.add(0, 0.25 * noise(WHOLE, 300, 800, gusts) * swell, side)
    return loop.finish(-29, 3.0, 1.2)


def bass_line() -> Wave:
    """Three, three and two eighths to the bar; the second half walks more."""
    steady = [(0, 0, 3), (3, 0, 3), (6, 1, 2), (8, 0, 3), (11, 0, 3), (14, 3, 2)]
    walking = [(0, 0, 2), (2, 0, 1), (3, 2, 3), (6, 1, 2), (8, 0, 2), (10, 0, 1), (11, 2, 2),
               (13, 1, 1), (14, 3, 2)]
    loop = Loop(WHOLE)
    for index, (name, _) in enumerate(SCORE):
        notes = CHORDS[name].bass.split()
        for at, degree, eighths in steady if index < 8 else walking:
            wave = bass(notes[degree], eighths * EIGHTH - 0.03)
            loop.add(index * PHRASE + at * EIGHTH, wave * (1 if at % 8 == 0 else 0.8))
    return loop.finish(-30, 0.6, 0.2, stereo=False)


def drums() -> Wave:
    """A frame drum in sixteenths (D deep, T the rim, k a finger), and a shaker."""
    bars = ["D.....D.T.....k.", "D..k..D.T...k.k.", "D.....D.T.....k.", "D..k..D.T..kT.kk",
            "D.....D.T.....k.", "D..k..D.T...k.k.", "D.k...D.T...D.k.", "D.kkT.kkD.TkTkTT"]
    random = np.random.RandomState(300)
    loop = Loop(len(bars) * BAR)
    for index, stroke in enumerate("".join(bars)):
        at, force = index * EIGHTH / 2, random.uniform(0.85, 1)
        if stroke == "D":
            skin = mix((0, thud(hertz("D2"), 0.4)), (0, 0.25 * burst(0.04, 300, 2000, index)))
            loop.add(at, force * skin)
        elif stroke == "T":
            rim = mix((0, 0.5 * block("D4")), (0, 0.6 * burst(0.16, 900, 5000, index)))
            loop.add(at, force * rim, 0.2)
        elif stroke == "k":
            tap = mix((0, 0.3 * block("A4", 0.08)), (0, 0.2 * burst(0.05, 1500, 5000, index)))
            loop.add(at, force * tap, -0.4)
        if index % 2 == 0:
            shake = fade(burst(0.11, 5000, 10000, 1000 + index), 0.008)
            loop.add(at, force * (0.2 if index % 4 else 0.11) * shake, 0.55)
    return loop.finish(-31, 1.1, 0.5)


def harp_line() -> Wave:
    """Broken chords in eighths, with a dotted echo that fills the sixteenths between them."""
    patterns = ("0120123201243212", "4210321042103123")
    loop = Loop(WHOLE)
    for index, (name, _) in enumerate(SCORE):
        strings = [harp(note) for note in CHORDS[name].harp.split()]
        for beat, string in enumerate(patterns[index // 8]):
            at = index * PHRASE + beat * EIGHTH
            wave = strings[int(string)] * (1 if beat % 8 in (0, 3, 6) else 0.6)
            loop.add(at, wave, -0.45)
            if beat < 15:  # the last echo would fall on the next chord
                loop.add(at + 1.5 * EIGHTH, 0.4 * wave, 0.8)
    return loop.finish(-30, 1.8, 0.7)


def reed_line() -> Wave:
    loop = Loop(WHOLE)
    for index, (_, text) in enumerate(SCORE):
        for at, note, length in tune(text):
            loop.add(index * PHRASE + at, reed(note, length + 0.04))
    return loop.finish(-27, 2.2, 0.5, stereo=False)


def danger() -> Wave:
    """A racing heart, and strings that tremble on D, which every chord can bear."""
    loop = Loop(PHRASE)
    for beat in range(8):
        loop.add(beat * 2 * EIGHTH, thud(62, 0.16))
        loop.add((beat * 2 + 0.5) * EIGHTH, 0.7 * thud(78, 0.14))
    for index, note in enumerate(("D5 " * 6 + "Eb5 " * 2).split() * 4):
        bow = tone(held(note, 0.095), saw(10)) + 0.6 * tone(held(note, 0.095) * 2.006, saw(5))
        loop.add(index * EIGHTH / 2, (0.12 + 0.015 * (index % 8)) * fade(bow, 0.012, 0.05),
                 0.5 if index % 2 else -0.5)
    return loop.finish(-28, 0.9, 0.5)


def render() -> dict[str, Wave]:
    return {"air": air(), "bass": bass_line(), "drums": drums(), "figure": harp_line(),
            "tune": reed_line(), "danger": danger()}
