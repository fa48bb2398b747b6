#!/usr/bin/python3
"""Writes assets/sounds/ and assets/music/. Needs numpy and oggenc; each run gives equal files."""
import subprocess
from pathlib import Path

import numpy as np

import effects
import music
from dsp import RATE, Wave

ASSETS = Path(__file__).resolve().parents[1]


def write(path: Path, wave: Wave, quality: int) -> None:
    channels = np.atleast_2d(wave)
    if np.abs(channels).max() >= 1:
        raise ValueError(f"{path.name} would clip")
    samples = np.round(channels.T * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--serial=1",
                    f"--raw-chan={len(channels)}", f"--quality={quality}", f"--output={path}", "-"],
                   input=samples, check=True)


def main() -> None:
    for name, wave in effects.render().items():
        write(ASSETS / "sounds" / f"{name}.ogg", wave, 5)
    for name, wave in music.render().items():
        write(ASSETS / "music" / f"{name}.ogg", wave, 1)


if __name__ == "__main__":
    main()
