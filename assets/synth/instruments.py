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
