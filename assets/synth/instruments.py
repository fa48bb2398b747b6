"""The voices that the music and the effects share, so that they sound like one place."""
import numpy as np

from dsp import Wave, clock, decay, fade, glide, hertz, mix, noise, saw, tone, vibrato


def held(note: str, seconds: float) -> Wave:
    return glide(seconds, hertz(note), hertz(note))


def struck(pitch: float, seconds: float, modes: list[tuple[float, float]]) -> Wave:
    """Modes are (ratio to the pitch, size); the higher die sooner."""
    wave = np.zeros(len(clock(seconds)))
    for ratio, size in modes:
        ring = decay(seconds, seconds / 5 / ratio ** 0.7)
        wave += size * ring * tone(glide(seconds, pitch * ratio, pitch * ratio), [1])
    return fade(wave, 0.001, seconds / 4)


def bell(note: str, seconds: float) -> Wave:
    return struck(hertz(note), seconds, [(1, 1), (2.003, 0.4), (3.01, 0.2), (4.17, 0.12),
                                         (5.43, 0.06)])


def gong(note: str, seconds: float) -> Wave:
    return struck(hertz(note), seconds, [(1, 1), (1.007, 0.5), (2, 0.7), (2.99, 0.5), (3.02, 0.3),
                                         (4.23, 0.35), (5.4, 0.25), (6.8, 0.2), (8.9, 0.12)])


def block(note: str, seconds: float = 0.14) -> Wave:
    """A tuned stone."""
    return struck(hertz(note), seconds, [(1, 1), (2.76, 0.4), (5.4, 0.15)])


def harp(note: str, seconds: float = 0.9) -> Wave:
    plucked = [abs(float(np.sin(n * 0.7))) / n ** 1.1 for n in range(1, 13)]
    wave = tone(held(note, seconds), plucked, darken=2.5) * decay(seconds, seconds / 4)
    return fade(wave, 0.002, seconds / 4)


def bass(note: str, seconds: float) -> Wave:
    """Rich in harmonics, so that small speakers still carry it."""
    wave = np.tanh(1.3 * tone(held(note, seconds), saw(18), darken=1.6))
    return fade(wave * decay(seconds, 0.45), 0.004, 0.04)


def reed(note: str, seconds: float) -> Wave:
    """It scoops up to its note, as a double reed does."""
    pitch = vibrato(held(note, seconds), 5.2, 0.007) * (1 - 0.025 * decay(seconds, 0.035))
    wave = tone(pitch, [1, 0.35, 0.6, 0.22, 0.25, 0.08, 0.09, 0.03])
    breath = 0.025 * noise(seconds, 1200, 3500, 7)
    return fade((wave + breath) * glide(seconds, 0.85, 1, 0.9, 0.7), 0.035, 0.09)


def voices(note: str, seconds: float, seed: int) -> Wave:
    """Three singers on an open vowel, each a little out of tune."""
    pitch = hertz(note)
    partials = [(0.35 + 1.2 * float(np.exp(-((n * pitch - 520) / 220) ** 2))
                 + 0.7 * float(np.exp(-((n * pitch - 950) / 250) ** 2))) / n ** 1.3
                for n in range(1, int(2400 / pitch))]
    random = np.random.RandomState(seed)
    return mix(*((0, size * tone(vibrato(held(note, seconds) * tuning, random.uniform(4, 5.5),
                                         0.003), partials))
                 for tuning, size in ((0.996, 0.45), (1, 1), (1.005, 0.45))))


def flute(note: str, seconds: float) -> Wave:
    """A wooden pipe, with a puff of breath at the start of each note."""
    wave = tone(vibrato(held(note, seconds), 5, 0.006), [1, 0.28, 0.16, 0.04, 0.03])
    puff = noise(seconds, hertz(note), 4 * hertz(note), 8) * (0.02 + 0.2 * decay(seconds, 0.04))
    return fade((wave + puff) * glide(seconds, 1, 0.95, 0.75), 0.025, 0.08)


def glass(note: str, seconds: float) -> Wave:
    """A wet finger on a rim: two nearly equal tones that beat slowly."""
    pitch = vibrato(held(note, seconds), 4, 0.004)
    wave = tone(pitch, [1, 0.06, 0.12]) + 0.4 * tone(pitch * 1.004, [1, 0.2])
    return fade(wave * glide(seconds, 1, 0.9, 0.55), 0.05, 0.14)


def horn(note: str, seconds: float) -> Wave:
    """Brass, which grows brighter as the note speaks."""
    pitch = vibrato(held(note, seconds), 5.5, 0.004) * (1 - 0.03 * decay(seconds, 0.02))
    bright = tone(pitch, saw(12)) + 0.5 * tone(pitch * 1.005, saw(8))
    opening = (1 - decay(seconds, 0.04)) * (0.55 + 0.45 * decay(seconds, 0.3))
    return fade(0.5 * tone(pitch, [1, 0.5]) + opening * bright, 0.012, 0.06)


def organ(note: str, seconds: float) -> Wave:
    """Pipes at the octave below, the note, its fifth and its octaves."""
    ranks = [0.5, 1, 0.25, 0.6, 0, 0.35, 0, 0.3, 0, 0, 0, 0.12]
    pitch = held(note, seconds) / 2
    return fade(tone(pitch, ranks) + 0.3 * tone(pitch * 1.003, ranks[:6]), 0.03, 0.08)


def strings(note: str, seconds: float) -> Wave:
    pitch = vibrato(held(note, seconds), 5.6, 0.003)
    wave = tone(pitch, saw(9)) + 0.6 * tone(pitch * 1.006, saw(7))
    return fade(wave, 0.015, 0.05)


def music_box(note: str, seconds: float) -> Wave:
    """A plucked tine rings on, however short its note is."""
    return struck(hertz(note), seconds + 1.0, [(1, 1), (2, 0.12), (3.98, 0.14), (6.27, 0.05)])


def marimba(note: str, seconds: float) -> Wave:
    return struck(hertz(note), seconds, [(1, 1), (3.93, 0.35), (9.2, 0.08)])


def anvil(note: str, seconds: float) -> Wave:
    return struck(hertz(note), seconds, [(1, 1), (1.51, 0.6), (2.32, 0.7), (3.77, 0.5), (5.1, 0.3)])


def drip(pitch: float) -> Wave:
    """A bubble's pitch rises as it reaches the surface."""
    return fade(tone(glide(0.09, pitch, 1.9 * pitch), [1]) * decay(0.09, 0.03), 0.002, 0.03)


def thud(pitch: float, seconds: float) -> Wave:
    """A skin or a slab: its pitch drops as it settles."""
    wave = tone(pitch * (1 + 1.6 * decay(seconds, 0.018)), [1, 0.35, 0.15], darken=8)
    return fade(wave * decay(seconds, seconds / 4.5), 0.001, seconds / 4)


def burst(seconds: float, low: float, high: float, seed: int) -> Wave:
    return fade(noise(seconds, low, high, seed) * decay(seconds, seconds / 5), 0.001, seconds / 4)


def rubble(seconds: float, stones: int, seed: int) -> Wave:
    """Stones that fall thickly at first, and then one by one."""
    random = np.random.RandomState(seed)
    parts = []
    for index in range(stones):
        late = random.uniform() ** 1.8
        pitch = random.uniform(500, 2600)
        stone = burst(0.05, pitch, 1.5 * pitch, seed + index) + struck(pitch, 0.05, [(1, 0.5)])
        parts.append((late * seconds, stone * (1 - 0.85 * late) * random.uniform(0.4, 1)))
    return mix(*parts)
