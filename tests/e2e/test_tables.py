"""Table files, `prove` and `search`, checked against `maze` and `analyze`."""
import os
import pty
import shlex
import subprocess

import pytest
from conftest import PROGRAM

TABLE_1982 = "111R00RR1111R000111R0000R01RR000"
HOBBYIST = ("00110=1 00111=0 01000=R 01011=1 01100=1 01101=0 10000=1 10001=1 10010=1 10011=0 "
            "11000=1 11001=1 11011=1 11100=0 11101=0").split()
RAW = ("--mirror", "off", "--fixups", "off", "--guard", "off")
SHOWS_FAULT = {
    "always_solvable": lambda found: not found["solvable"],
    "never_loops": lambda found: found["loops"] > 0,
    "never_seals": lambda found: found["sealed_cells"] > 0,
    "always_perfect": lambda found: not found["perfect"],
}


def hobbyist_letters(others):
    entries = dict(entry.split("=") for entry in HOBBYIST)
    return "".join(entries.get(f"{index:05b}", others) for index in range(32))


def analysis(tombfall, *options):
    return tombfall.json("analyze", "-", stdin=tombfall.text("maze", *options))


@pytest.mark.parametrize("others", "01")
def test_the_hobbyists_table_gives_an_interesting_maze(tombfall, others):
    options = ("--table", hobbyist_letters(others), "--edges", "solid", "--first-row", "##.#####")
    for seed in range(5):
        assert analysis(tombfall, *options, *RAW, "--rows", 300, "--seed", seed)["interesting"]


@pytest.mark.parametrize("text", [
    "\n".join(HOBBYIST),
    " ".join(HOBBYIST) + "\n",
    "\r".join(HOBBYIST).lower(),
    "\ufeffMy table, 2nd try\r\n\r\n" + "\r\n".join(HOBBYIST).replace("=", " - ") + "\r\n\r\n",
    "abcde,X\n" + "\n".join(HOBBYIST).replace("=", ",").replace("R", "?"),
    "# mine\n" + "  # a note\n".join(HOBBYIST + HOBBYIST[:1]).replace("=", " \u2192 "),
])
def test_a_file_of_entries_is_read_however_it_is_typed(tombfall, text):
    (tombfall.folder / "mine.txt").write_bytes(text.encode())
    assert tombfall.json("prove", "--table", "mine.txt")["table"] == hobbyist_letters("1")
    note = tombfall.run("maze", "--rows", 1, "--table", "mine.txt").stderr
    listed = {entry[:5] for entry in HOBBYIST}
    for index in range(32):
        assert (f"{index:05b}" in note) == (f"{index:05b}" not in listed)


@pytest.mark.parametrize("text", [
    TABLE_1982, "The 1982 table\r\n111r00??\r\n1111R000\r\n111R0000\r\nR01RR000\r\n",
    ",".join(TABLE_1982)])
def test_a_file_of_letters_needs_no_note(tombfall, text):
    (tombfall.folder / "rule").write_bytes(text.encode())
    done = tombfall.run("prove", "--table", "rule")
    assert TABLE_1982 in done.stdout and done.stderr == ""


@pytest.mark.parametrize("text, cause", [
    ("00110=1\r\n0011=0\r\n", "line 2: '0011'"),
    ("0x110=1\n00111=0\n", "line 1: '0x110'"),
    ("00110=1\n00111=\n01000=1\n", "line 2: 00111 has no value"),
    ("00110=1\n\n00111=2\n", "line 3: '2'"),
    ("00110=1\n00110=0\n", "line 2: 00110 already"),
    ("00110=1\nthe end\n", "line 2: 'the'"),
    (TABLE_1982[1:], "31 letters"),
    ("", "0 letters"),
    ("0\x000\x00", "UTF-8"),
])
def test_a_bad_file_is_refused_with_its_cause(tombfall, text, cause):
    (tombfall.folder / "bad.txt").write_bytes(text.encode())
    assert cause in tombfall.refusal("prove", "--table", "bad.txt")


def test_letters_on_the_command_line(tombfall):
    spaced = "111r00?? 1111R000 111R0000 R01RR000"
    assert tombfall.json("prove", "--table", spaced)["table"] == TABLE_1982
    assert "31 letters" in tombfall.refusal("prove", "--table", TABLE_1982[1:])
    assert "letter 1" in tombfall.refusal("prove", "--table", "X" + TABLE_1982[1:])


@pytest.mark.parametrize("edges, solvable", [("hard", False), ("easy", True)])
def test_the_1982_verdicts_and_their_witnesses(tombfall, edges, solvable):
    proof = tombfall.json("prove", "--edges", edges)
    assert proof["always_solvable"] is solvable
    assert set(proof["witness"]) == {key for key in SHOWS_FAULT if proof[key] is False}
    text = tombfall.text("prove", "--edges", edges)
    for key, rows in proof["witness"].items():
        assert "\n".join(rows) in text
        assert SHOWS_FAULT[key](tombfall.json("analyze", "-", stdin="\n".join(rows)))
        assert not SHOWS_FAULT[key](tombfall.json("analyze", "-", stdin="\n".join(rows[:-1])))


def test_past_the_limit_it_is_undecided(tombfall):
    options = ("prove", "--edges", "easy", "--width", 60, "--max-states", 500)
    proof = tombfall.json(*options)
    assert proof["always_solvable"] is None and proof["states"] == 500
    assert "undecided" in tombfall.text(*options)


def test_only_tables_can_be_proved(tombfall):
    assert "entombed" in tombfall.refusal("prove", "--algo", "eller")


def test_the_perfect_preset_is_perfect(tombfall):
    assert tombfall.json("prove", "--preset", "perfect")["always_perfect"] is True
    found = analysis(tombfall, "--preset", "perfect", "--rows", 20000)
    assert found["interesting"] and found["dead_ends"] > 20000


def test_a_search_is_repeatable_and_its_commands_reproduce_it(tombfall):
    options = ("search", "--tries", 1000, "--seed", 3, "--width", 7)
    best = tombfall.json(*options)
    assert (best["edges"], best["width"]) == ("solid", 7)
    assert best["table"] != tombfall.json(*options[:4], 4, *options[5:])["table"]
    prove, maze = (shlex.split(line)[1:] for line in tombfall.text(*options).splitlines()[-2:])
    proof = tombfall.json(*prove)
    assert proof["always_perfect"] is True
    assert all(proof[key] == best[key] for key in
               ("table", "first_row", "states", "random_bits_per_row", "dead_ends_per_row"))
    found = analysis(tombfall, *maze[1:], "--rows", 20000)
    assert found["dead_ends"] / 20000 == pytest.approx(best["dead_ends_per_row"], abs=0.05)


def test_a_search_that_finds_nothing_exits_with_1(tombfall):
    done = tombfall.run("search", "--first-row", ".##.####", "--tries", 50, "--json", status=1)
    assert done.stdout == "" and "no perfect table" in done.stderr


def test_progress_shows_on_a_terminal_only(tombfall):
    assert tombfall.run("search", "--tries", 2000).stderr == ""
    ours, theirs = pty.openpty()
    with subprocess.Popen([PROGRAM, "search", "--seconds", "60"], stderr=theirs) as search:
        os.close(theirs)
        shown = os.read(ours, 4096)
        search.terminate()
    os.close(ours)
    assert b"tries" in shown
