"""maze --style print, judged as a person with a pencil would: by what the page shows."""
import re
import xml.etree.ElementTree as ElementTree

import pytest
from PIL import Image, ImageDraw

SVG = "{http://www.w3.org/2000/svg}"
SCALE = 8


def lines_of(page, name):
    """The strokes of a layer, in tiles. A dot counts as the first of its sides."""
    path = page.find(f".//{SVG}path[@id='{name}']").get("d")
    for x, y, kind, first, second in re.findall(
            r"M([-\d.]+) ([-\d.]+)([hvl])([-\d.]+)(?: ([-\d.]+))?", path):
        dx, dy = {"h": (first, 0), "v": (0, first), "l": (first, second)}[kind]
        yield float(x), float(y), float(x) + float(dx), float(y) + float(dy)


def pixel(x, y):
    return round((x - 1) * SCALE), round((y + 1) * SCALE)


@pytest.mark.parametrize("options", [
    ["--seed", 3], ["--algo", "tenprint"], ["--preset", "perfect"], ["--preset", "descent"],
    ["--algo", "eller", "--mirror", "off", "--width", 41]])
def test_the_pencil_can_go_exactly_where_a_player_can(tombfall, options):
    options = [*options, "--rows", 40]
    rows = tombfall.text("maze", *options).split()
    page = ElementTree.fromstring(tombfall.text("maze", *options, "--style", "print", "--solution"))
    right, bottom = pixel(len(rows[0]) - 2, len(rows))
    picture = Image.new("L", (right + 1, bottom + 1))
    for x0, y0, x1, y1 in lines_of(page, "walls"):
        ImageDraw.Draw(picture).line([pixel(x0, y0), pixel(x1, y1)], fill=255)
    gaps = [[x for x in range(2, len(rows[0]) - 2) if not picture.getpixel(pixel(x, y))]
            for y in (-1, len(rows))]
    assert [len(row) for row in gaps] == [1, 1]

    joined = Image.new("L", (len(rows[0]), len(rows)))
    joined.putdata([255 * (cell == "#") for row in rows for cell in row])
    ImageDraw.floodfill(joined, (gaps[0][0], 0), 1)
    ImageDraw.floodfill(picture, pixel(gaps[0][0], -1), 1)
    assert picture.getpixel(pixel(gaps[1][0], len(rows))) == 1
    assert all((picture.getpixel(pixel(x, y)) == 1) == (joined.getpixel((x, y)) == 1)
               for y in range(len(rows)) for x in range(2, len(rows[0]) - 2))
    route = list(lines_of(page, "route"))
    moves = tombfall.json("analyze", "-", stdin="\n".join(rows))["route_length"]
    assert len(route) == moves + 2
    assert all(picture.getpixel(pixel(x, y)) == 1 for x, y, _, _ in route)


@pytest.mark.parametrize("options", [[], ["--rows", 1], ["--depth", 300], ["--width", 30]])
def test_the_page_fits_a4_and_letter_and_shows_its_code(tombfall, options):
    text = tombfall.text("maze", "--style", "print", *options)
    page = ElementTree.fromstring(text)
    width, height = (float(page.get(side).removesuffix("mm")) for side in ("width", "height"))
    assert width <= 210 - 20 and height <= 279.4 - 20 and "#ff0000" not in text
    left, top, pitch = map(float, re.findall(r"[-\d.]+", page.find(f"{SVG}g").get("transform")))
    assert all(0 < left + x * pitch < width and 0 < top + y * pitch < height
               for _, _, x, y in lines_of(page, "walls"))
    code = tombfall.json("rules", *([] if "--rows" in options else options))["code"]
    assert {code, "Entrance", "Exit"} <= {label.text for label in page.iter(f"{SVG}text")}


@pytest.mark.parametrize("options, cause", [
    (["--output", "page.png"], "only as SVG"), (["--json"], "only as SVG"),
    (["--rows", 1001], "to 1000"), (["--depth", 1000], "up to 1000 rows"),
    (["--preset", "1982", "--rows", 400], "no way through")])
def test_what_cannot_be_printed(tombfall, options, cause):
    assert cause in tombfall.refusal("maze", "--style", "print", *options)
    assert not list(tombfall.folder.iterdir())
