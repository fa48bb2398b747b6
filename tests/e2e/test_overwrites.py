"""No command writes over a file that it reads."""
import os
import subprocess

import pytest

from conftest import PROGRAM


@pytest.mark.parametrize("output", ["d.txt", "./d.txt", "soft.txt", "hard.txt"])
def test_analyze_keeps_its_input_by_any_name(tombfall, output):
    maze = tombfall.folder / "d.txt"
    maze.write_text(text := tombfall.text("maze", "--rows", 20))
    os.symlink("d.txt", tombfall.folder / "soft.txt")
    os.link(maze, tombfall.folder / "hard.txt")
    assert "overwrite" in tombfall.refusal("analyze", "d.txt", "--output", output)
    assert maze.read_text() == text


def test_a_redirected_input_is_kept(tombfall):
    maze = tombfall.folder / "d.txt"
    maze.write_text(text := tombfall.text("maze", "--rows", 20))
    with maze.open() as stdin:
        done = subprocess.run([PROGRAM, "analyze", "-", "--output", maze], stdin=stdin,
                              capture_output=True, text=True)
    assert done.returncode == 2 and "overwrite" in done.stderr and maze.read_text() == text


def test_a_replay_and_a_table_are_kept(tombfall):
    tombfall.run("bot", "--seed", 1, "--depth", 5, "--record", "run")
    assert "overwrite" in tombfall.refusal("shot", "run", "--output", "run")
    assert tombfall.json("verify", "run")["valid"]
    (tombfall.folder / "rule").write_text("00000 1\n")
    assert "--table" in tombfall.refusal("maze", "--table", "rule", "--output", "rule")
    assert "--table" in tombfall.refusal("bot", "--table", "rule", "--record", "rule")
    assert (tombfall.folder / "rule").read_text() == "00000 1\n"


def test_two_outputs_cannot_be_one_file(tombfall):
    assert "overwrite" in tombfall.refusal("play", "--record", "new", "--events", "./new")


def test_another_file_is_still_replaced(tombfall):
    for name in "ab":
        tombfall.run("maze", "--rows", 20, "--output", f"{name}.txt")
    tombfall.run("analyze", "a.txt", "--output", "b.txt")
    assert (tombfall.folder / "b.txt").read_text() == tombfall.text("analyze", "a.txt")
