"""The effects that every set of rules has; src/view/sounds.h lists them.

Stone is noise and thuds, rewards are bells that rise, losses fall, and each enemy has a register
of its own. Pitched effects keep to the music's mode.
"""
from typing import Callable, NamedTuple

import numpy as np

from dsp import (Wave, band, clock, decay, fade, frames, from_decibels, glide, hertz, loudness,
                 mix, noise, room, saw, square, tone, vibrato)
from instruments import bell, block, burst, gong, harp, held, reed, rubble, thud

CEILING = from_decibels(-3)


class Effect(NamedTuple):
    dry: Wave
    decibels: float  # of its loudest tenth of a second
    ring: float = 0.5  # seconds of echo


def run(voice: Callable[[str, float], Wave], notes: str, gap: float, last: float) -> Wave:
    """Notes in turn; the last one rings longest."""
    names = notes.split()
    return mix(*((i * gap, voice(name, last if i == len(names) - 1 else min(last, 4 * gap)))
                 for i, name in enumerate(names)))


def chord(voice: Callable[[str, float], Wave], notes: str, seconds: float) -> Wave:
    return mix(*((0.012 * i, voice(name, seconds)) for i, name in enumerate(notes.split())))


def pip(note: str, seconds: float) -> Wave:
    return fade(tone(held(note, seconds), square(7), darken=5) * decay(seconds, seconds / 1.5))


def flutter(seconds: float, rate: float, depth: float) -> Wave:
    envelope: Wave = 1 - depth * np.sin(np.pi * rate * clock(seconds)) ** 2
    return envelope


def step(pitch: float, seed: int) -> Wave:
    return mix((0, thud(pitch, 0.06)), (0.004, 0.5 * burst(0.05, 5 * pitch, 14 * pitch, seed)))


def crack() -> Wave:
    return mix((0, burst(0.09, 900, 7000, 10)), (0, thud(82, 0.25)),
               (0.01, 0.8 * burst(0.35, 150, 1200, 11)), (0.04, 0.55 * rubble(0.45, 22, 12)))


def slab() -> Wave:
    """It scrapes into place, and locks."""
    scrape = fade(noise(0.07, 300, 1600, 20) * glide(0.07, 0.2, 0.6), 0.005, 0.005)
    return mix((0, scrape), (0.06, thud(hertz("D2"), 0.3)), (0.06, 0.9 * block("D4", 0.2)),
               (0.06, 0.5 * burst(0.04, 600, 3000, 21)))


def groan() -> Wave:
    throat = tone(vibrato(glide(0.65, 70, 98, 92, 62), 7, 0.03), saw(40))
    vowel = band(throat, 380, 620) + 0.6 * band(throat, 900, 1150)
    return fade(vowel * flutter(0.65, 27, 0.6), 0.05, 0.25)


def wail() -> Wave:
    pitch = vibrato(glide(0.85, hertz("A5"), hertz("Eb6"), hertz("D6"), hertz("Bb5")), 6.5, 0.02)
    wave = tone(pitch, [1, 0.1]) + 0.6 * tone(pitch * 1.012, [1])
    return fade(wave + 0.15 * noise(0.85, 2000, 4500, 30), 0.12, 0.5)


def snarl() -> Wave:
    """Two barks over a rattle."""
    def bark(seconds: float, top: float) -> Wave:
        wave = tone(glide(seconds, 0.6 * top, top, 0.9 * top), saw(16)) * flutter(seconds, 55, 0.7)
        return fade(band(np.tanh(2 * wave), 400, 3200), 0.008, 0.05)
    rattle = fade(noise(0.45, 3500, 7000, 31) * flutter(0.45, 30, 1), 0.02, 0.25)
    return mix((0, bark(0.12, hertz("A4"))), (0.15, bark(0.22, hertz("Eb5"))), (0, 0.2 * rattle))


def sand() -> Wave:
    return fade((0.6 * noise(0.35, 400, 1500, 32) + tone(glide(0.35, 260, 110), [0.5, 0.2]))
                * decay(0.35, 0.14), 0.03, 0.1)


def creak() -> Wave:
    """A semitone's clash over grinding stone."""
    clash = pip("Eb5", 0.16) + pip("D5", 0.16)
    grind = fade(noise(0.2, 90, 500, 40) * flutter(0.2, 40, 0.8), 0.005, 0.1)
    return mix((0, 0.5 * clash), (0, grind))


def caught() -> Wave:
    fall = tone(vibrato(glide(0.8, hertz("Eb5"), hertz("A4"), hertz("D3")), 13, 0.06), square(11))
    return mix((0, burst(0.14, 1200, 8000, 50)), (0, thud(90, 0.3)),
               (0, 0.3 * chord(harp, "D4 Eb4 A4", 0.6)),
               (0.06, 0.6 * fade(fall * decay(0.8, 0.4), 0.01, 0.2)))


def crushed() -> Wave:
    return mix((0, 1.2 * thud(55, 0.9)), (0, burst(0.2, 400, 4000, 51)),
               (0, 1.1 * burst(1.2, 70, 600, 52)), (0.16, 0.8 * thud(65, 0.5)),
               (0.05, 0.5 * rubble(1.0, 45, 53)))


def kindle() -> Wave:
    """The torch catches again."""
    air = fade(noise(0.4, 700, 3000, 60), 0.25, 0.15)
    rise = fade(tone(glide(0.3, hertz("D4"), hertz("D5")), [1, 0.3]), 0.15, 0.06)
    return mix((0, 0.3 * air), (0, 0.5 * rise), (0.26, 0.5 * chord(harp, "D5 A5", 0.5)))


def fanfare() -> Wave:
    return mix((0, run(harp, "D4 F#4 A4 D5", 0.07, 0.5)),
               (0.3, 0.4 * chord(reed, "G4 Bb4 Eb5", 0.3)),
               (0.6, 0.4 * chord(reed, "F#4 A4 D5 F#5", 0.9)), (0.6, 0.6 * gong("D3", 1.8)))


def dirge() -> Wave:
    """The mode's falling tetrachord, and the door closes. It waits for the death to be heard."""
    line = mix(*((0.3 * i, reed(note, 0.34)) for i, note in enumerate(("G4", "F#4", "Eb4"))))
    return mix((0.35, 0.5 * line), (1.25, 0.4 * chord(reed, "D3 A3 D4", 1.0)),
               (1.25, gong("D2", 2.2)), (1.25, thud(60, 0.6)))


def designs() -> dict[str, Effect]:
    return {
        "step-left": Effect(step(150, 1), -32, 0.12),
        "step-right": Effect(step(178, 2), -33, 0.12),
        "break": Effect(crack(), -17),
        "build": Effect(slab(), -17),
        "refused": Effect(mix((0, pip("Eb3", 0.07)), (0.09, pip("D3", 0.1))), -22, 0.15),
        "entomb": Effect(mix((0, gong("G2", 1.0)), (0.12, 0.7 * run(pip, "G4 D5 G5", 0.07, 0.3))),
                         -16, 0.8),
        "treasure": Effect(run(bell, "A5 D6 A6", 0.055, 0.6), -18),
        "supply": Effect(run(block, "D5 D5 G5 D6", 0.07, 0.35), -18),
        "zombie": Effect(groan(), -18),
        "wraith": Effect(wail(), -20, 0.9),
        "hunter": Effect(snarl(), -18),
        "sink": Effect(sand(), -30, 0.3),
        "multiplier-up": Effect(run(pip, "D5 A5 D6", 0.04, 0.16), -22, 0.4),
        "multiplier-down": Effect(run(harp, "A4 D4", 0.08, 0.3), -26, 0.3),
        "zone": Effect(mix((0, gong("D3", 2.0)), (0.1, 0.4 * run(bell, "D5 G5 A5 D6", 0.1, 1.2))),
                       -16, 1.2),
        "edge": Effect(creak(), -18, 0.2),
        "caught": Effect(caught(), -14, 0.9),
        "crushed": Effect(crushed(), -14, 0.9),
        "respawn": Effect(kindle(), -20),
        "finish": Effect(fanfare(), -15, 1.2),
        "game-over": Effect(dirge(), -17, 1.4),
        "menu-move": Effect(block("A5", 0.07), -28, 0.12),
        "menu-accept": Effect(run(harp, "D5 A5", 0.06, 0.35), -22, 0.3),
        "menu-back": Effect(run(block, "A4 D4", 0.06, 0.18), -24, 0.2),
        "pause": Effect(run(bell, "D5 A4 D4", 0.06, 0.45), -23, 0.3),
        "countdown": Effect(pip("A4", 0.14), -20, 0.3),
        "go": Effect(mix((0, chord(pip, "D5 A5", 0.4)), (0, thud(hertz("D2"), 0.3))), -18),
        "record": Effect(run(bell, "D5 F#5 A5 D6 A5 D6 F#6 A6", 0.08, 1.1), -17, 1.0),
    }


def finish(effect: Effect) -> Wave:
    """Adds the room, sets the level, rounds off the peaks and trims the silence at the end."""
    padded = np.concatenate([effect.dry, np.zeros(frames(effect.ring))])
    wave = room(band(padded, 35, 12000), effect.ring, 0.6, 99)
    wave *= from_decibels(effect.decibels) / loudness(wave, 0.1)
    wave = CEILING * np.tanh(wave / CEILING)
    heard = np.flatnonzero(np.abs(wave[:-frames(0.05)]) > from_decibels(-58))
    return fade(wave[:heard[-1]], 0.001, 0.03)
