"""`shot`, and how the program finds its art."""
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from conftest import PROGRAM, ROOT
from viewer import copy_with_data

REPLAY = ROOT / "tests/golden/replays/v1-sprint.tfr"


def shoot(tombfall, tick, *options):
    tombfall.run("shot", REPLAY, "--tick", tick, "--output", "frame.png", *options)
    with Image.open(tombfall.folder / "frame.png") as picture:
        return picture.convert("RGB")


def test_a_tick_always_gives_the_same_picture_and_another_tick_another(tombfall):
    first = shoot(tombfall, 600)
    assert first.size == (960, 540)
    assert len(first.getcolors(1 << 24)) > 200
    assert shoot(tombfall, 600) == first
    assert shoot(tombfall, 601) != first
    assert shoot(tombfall, 600, "--theme", "1982") != first
    assert shoot(tombfall, 0, "--scale", 1).size == (480, 270)


def test_the_picture_shows_the_rows_that_maze_prints(tombfall):
    code = tombfall.json("verify", REPLAY)["code"]
    rows = tombfall.text("maze", "--code", code, "--rows", 12).split()
    picture = shoot(tombfall, 0, "--theme", "1982", "--scale", 1)
    wall = picture.getpixel((121, 200))
    left = 240 - 6 * len(rows[0])
    assert rows == ["".join("#" if picture.getpixel((left + 12 * x, 114 + 12 * y)) == wall else "."
                            for x in range(len(rows[0]))) for y in range(12)]


def test_bad_requests_are_named(tombfall):
    last = tombfall.json("verify", REPLAY)["ticks"]
    shoot(tombfall, last)
    output = ("--output", "no.png")
    assert str(last) in tombfall.refusal("shot", REPLAY, "--tick", last + 1, *output)
    assert "--tick" in tombfall.refusal("shot", REPLAY, *output)
    assert "--output" in tombfall.refusal("shot", REPLAY, "--tick", 1)
    assert "none.tfr" in tombfall.refusal("shot", "none.tfr", "--tick", 1, *output)
    assert "no/a.png" in tombfall.refusal("shot", REPLAY, "--tick", 1, "--output", "no/a.png")
    assert "/dev/full" in tombfall.refusal("shot", REPLAY, "--tick", 1, "--output", "/dev/full")
    assert not (tombfall.folder / "no.png").exists()


def shoot_with(program):
    return subprocess.run([program, "shot", REPLAY, "--tick", "0", "--output", "-"],
                          capture_output=True)


@pytest.mark.parametrize("name, spoil, words", [
    ("sprites/zombie.png", lambda path: path.unlink(), "../share/tombfall/"),
    ("sprites/zombie.png", lambda path: path.write_text("hello"), "not a PNG"),
    ("sprites/gate.png", lambda path: path.write_bytes(path.read_bytes()[:300]), "damaged"),
    ("sprites/zombie.png", lambda path: Image.new("RGB", (9, 9)).save(path), "must be 48x24"),
    ("fonts/PressStart2P.ttf", lambda path: path.write_text("hello"), "not a font"),
])
def test_a_bad_asset_is_named_with_its_place(tmp_path, name, spoil, words):
    program = copy_with_data(PROGRAM, tmp_path)
    spoil(tmp_path / "assets" / name)
    done = shoot_with(program)
    [line] = done.stderr.decode().splitlines()
    assert done.returncode == 2 and name in line and str(tmp_path) in line and words in line


def test_a_sprite_can_be_replaced_and_installed_data_is_found(tmp_path):
    data = tmp_path / "share/tombfall"
    (tmp_path / "bin").mkdir()
    program = shutil.move(copy_with_data(PROGRAM, data), tmp_path / "bin")
    assert shoot_with(program).stdout == shoot_with(PROGRAM).stdout
    Image.new("RGB", (48, 60), "magenta").convert("P").save(data / "assets/sprites/player.png")
    (tmp_path / "frame.png").write_bytes(shoot_with(program).stdout)
    with Image.open(tmp_path / "frame.png") as picture:
        assert list(picture.getdata()).count((255, 0, 255, 255)) >= 24 * 24


def test_the_committed_art_is_what_its_script_draws(tmp_path):
    subprocess.run([sys.executable, "-B", ROOT / "assets/art/make_art.py", tmp_path], check=True)
    made = sorted(path.relative_to(tmp_path) for path in tmp_path.rglob("*.png"))
    assert made == sorted(p.relative_to(ROOT / "assets") for p in (ROOT / "assets").rglob("*.png"))
    for name in made:
        with Image.open(tmp_path / name) as new, Image.open(ROOT / "assets" / name) as kept:
            assert new.tobytes() == kept.tobytes(), name
