"""Every difficulty bit has an effect, as the script behind the table in docs/mazes.md sees it."""
import subprocess
import sys

from conftest import PROGRAM, ROOT


def test_every_bit_changes_the_maze_or_how_far_the_autopilot_gets(tombfall):
    command = [sys.executable, ROOT / "scripts" / "bit_table.py", PROGRAM, "--seeds", "7"]
    table = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    usual, *flipped = (line.strip("| ").split(" | ") for line in table.splitlines()[2:])
    names = [bit["name"] for bit in tombfall.json("rules")["bits"]]
    assert len(flipped) == len(names) == 16
    for name, cells in zip(names, flipped):
        assert f"`{name}`" in cells[1]
        assert cells[-7:] != usual[-7:], name
