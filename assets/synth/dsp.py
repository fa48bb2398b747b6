"""Oscillators, envelopes, filters and a room. Times are seconds and pitches are hertz."""
import numpy as np
from numpy.typing import NDArray

RATE = 32000
Wave = NDArray[np.float64]
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    """Of a name such as "F#4" or "Eb2"."""
    number = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((number - 57) / 12))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def decay(seconds: float, time_constant: float) -> Wave:
    envelope: Wave = np.exp(-clock(seconds) / time_constant)
    return envelope


def glide(seconds: float, *points: float) -> Wave:
    """Passes through evenly spaced points, by equal ratios."""
    at = np.linspace(0, seconds, len(points))
    return np.exp(np.interp(clock(seconds), at, np.log(points)))


def fade(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Starts and ends at zero, so that it cannot click."""
    t = np.arange(len(wave)) / RATE
    edge = np.minimum(1, np.minimum(t / attack, t[::-1] / release))
    shaped: Wave = wave * np.sin(edge * np.pi / 2) ** 2
    return shaped


def tone(pitch: Wave, partials: list[float], darken: float = 0) -> Wave:
    """A sum of harmonics, none high enough to alias. Each dies `darken` per second faster than
    the one below it, as on a string."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    dying = np.exp(-darken * np.arange(len(pitch)) / RATE)
    wave, level = np.zeros(len(pitch)), np.ones(len(pitch))
    for number, size in enumerate(partials, 1):
        if size and number * pitch.max() < 0.45 * RATE:
            wave += size * level * np.sin(number * phase)
        level = level * dying
    return wave


def saw(count: int) -> list[float]:
    return [1 / n for n in range(1, count + 1)]


def square(count: int) -> list[float]:
    return [n % 2 / n for n in range(1, count + 1)]


def vibrato(pitch: Wave, rate: float, depth: float) -> Wave:
    """It grows over the first third of a second."""
    t = np.arange(len(pitch)) / RATE
    bent: Wave = pitch * (1 + depth * np.minimum(1, 3 * t) * np.sin(2 * np.pi * rate * t))
    return bent


def band(wave: Wave, low: float, high: float) -> Wave:
    """Falls 12 dB an octave outside the band. The wave is taken to be a loop."""
    f = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 4))
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def noise(seconds: float, low: float, high: float, seed: int) -> Wave:
    wave = band(np.random.RandomState(seed).standard_normal(frames(seconds)), low, high)
    return wave / (2 * float(wave.std()))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part starts at its own time."""
    out = np.zeros(max(frames(at) + len(wave) for at, wave in parts))
    for at, wave in parts:
        out[frames(at):frames(at) + len(wave)] += wave
    return out


def room(loop: Wave, seconds: float, wet: float, seed: int) -> Wave:
    """A stone chamber that rings for so long, and longest in its low notes. The tail wraps round
    to the start, so a loop has no seam."""
    low = noise(seconds, 180, 1400, seed) * decay(seconds, seconds / 6.9)
    high = noise(seconds, 1400, 5000, seed + 1) * decay(seconds, seconds / 14)
    echo = fade(low + high, 0.03, seconds / 4)
    echo *= 0.4 / np.sqrt(np.sum(echo ** 2))
    ring = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(echo, len(loop)), len(loop))
    return loop + wet * ring


def loudness(wave: Wave, window: float) -> float:
    """Of the loudest stretch, as an amplitude, counting the bass less, as the ear does."""
    padded = np.concatenate([np.zeros(frames(window)), wave])
    energy = np.cumsum(band(padded, 120, RATE) ** 2)
    return float(np.sqrt(np.max(energy[frames(window):] - energy[:len(wave)]) / frames(window)))


def from_decibels(decibels: float) -> float:
    return float(10 ** (decibels / 20))
