"""What every piece of music is written on: a stereo loop, and a notation for tunes."""
import numpy as np

from dsp import Wave, band, frames, from_decibels, loudness, room

LOUDNESS_WINDOW = 1.6  # seconds; about a bar


class Loop:
    """A stereo track on which whatever rings past the end sounds at the start."""

    def __init__(self, seconds: float) -> None:
        self.sides = np.zeros((2, frames(seconds)))

    def add(self, at: float, wave: Wave, pan: float = 0) -> None:
        where = (frames(at) + np.arange(len(wave))) % self.sides.shape[1]
        angle = (pan + 1) * np.pi / 4
        self.sides[0, where] += np.cos(angle) * wave
        self.sides[1, where] += np.sin(angle) * wave

    def finish(self, decibels: float, ring: float, wet: float, stereo: bool = True) -> Wave:
        """Returns a row for each channel, at its level in the full mix."""
        sides = self.sides if stereo else self.sides[:1]
        out = np.array([room(band(side, 35, 11000), ring, wet, 200 + 2 * i)
                        for i, side in enumerate(sides)])
        loudest = max(loudness(side, LOUDNESS_WINDOW) for side in out)
        return out * (from_decibels(decibels) / loudest)


def read_phrase(text: str, eighth: float, eighths: int) -> list[tuple[float, str, float]]:
    """Returns the start, name and length of each note of a text such as "A4:6 -:1 G4:1"."""
    notes, at = [], 0
    for word in text.split():
        note, length = word.split(":")
        if note != "-":
            notes.append((at * eighth, note, int(length) * eighth))
        at += int(length)
    if at != eighths:
        raise ValueError(f"not {eighths} eighths long: {text}")
    return notes
