"""Pictures as plain dictionaries of pixels, and the few operations that the art needs."""
from pathlib import Path
from typing import Callable, Mapping, Optional, Sequence

from PIL import Image

Color = tuple[int, int, int, int]
Pixels = dict[tuple[int, int], Color]
Palette = Mapping[str, Color]

WHITE: Color = (255, 255, 255, 255)
BLACK: Color = (0, 0, 0, 255)
TILE = 12


def rgb(value: int, alpha: int = 255) -> Color:
    return (value >> 16, value >> 8 & 255, value & 255, alpha)


def palette(**colors: int) -> Palette:
    return {letter: rgb(value) for letter, value in colors.items()}


def fade(color: Color, opacity: float) -> Color:
    return (color[0], color[1], color[2], round(color[3] * max(0.0, min(1.0, opacity))))


def mix(start: Color, end: Color, amount: float) -> Color:
    r, g, b, a = (round(s + (e - s) * amount) for s, e in zip(start, end))
    return (r, g, b, a)


def noise(*keys: int) -> float:
    """From 0 to 1, and the same for the same keys on every machine."""
    value = 0x9e3779b9
    for key in keys:
        value = (value ^ key) * 0x85ebca6b & 0xffffffff
        value = (value ^ value >> 15) * 0xc2b2ae35 & 0xffffffff
        value ^= value >> 13
    return value / 2**32


def drawings(text: str, colors: Palette) -> list[Pixels]:
    """Reads drawings that stand side by side, a space apart. A dot is clear."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [{(x, y): colors[letter] for y, row in enumerate(lines)
             for x, letter in enumerate(row) if letter != "."}
            for lines in zip(*rows, strict=True)]


def paint(width: int, height: int, shade: Callable[[int, int], Optional[Color]]) -> Pixels:
    return {(x, y): color for y in range(height) for x in range(width) if (color := shade(x, y))}


def moved(pixels: Pixels, dx: int, dy: int) -> Pixels:
    return {(x + dx, y + dy): color for (x, y), color in pixels.items()}


def flipped(pixels: Pixels, width: int = TILE) -> Pixels:
    return {(width - 1 - x, y): color for (x, y), color in pixels.items()}


def mirrored(half: Pixels, width: int) -> Pixels:
    return half | flipped(half, width)


def doubled(pixels: Pixels, times: int = 2) -> Pixels:
    return {(x * times + i, y * times + j): color for (x, y), color in pixels.items()
            for i in range(times) for j in range(times)}


def neighbours(x: int, y: int) -> list[tuple[int, int]]:
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def outlined(pixels: Pixels, color: Color) -> Pixels:
    return {place: color for x, y in pixels for place in neighbours(x, y)} | pixels


def save_sheet(path: Path, frames: Sequence[Pixels], width: int, height: int, across: int) -> None:
    """Lays frames out in reading order, each cut to width x height."""
    sheet = Image.new("RGBA", (width * across, height * -(-len(frames) // across)))
    for index, frame in enumerate(frames):
        for (x, y), color in frame.items():
            if 0 <= x < width and 0 <= y < height:
                sheet.putpixel((index % across * width + x, index // across * height + y), color)
    sheet.save(path, optimize=True)
