"""--seed keeps the mazes of release 1.0.0, and a note says what was probably meant."""
import json

import pytest

CODE = "T11A0N8KQN3MY9"


@pytest.mark.parametrize("text, seed, advice", [
    (" 42 ", "11904660246076585396", "--seed 42\n"),
    (CODE, "9628901011880856652", f"--code {CODE}\n"),
    ("cafe\u0301", "5020707477124858759", "two spellings of 'caf\u00e9'"),
    ("\u201cx y\u201d", "17467303480508734131", "plain 'x y'"),
])
def test_doubtful_text_keeps_its_maze_and_gets_a_note(tombfall, text, seed, advice):
    done = tombfall.run("rules", "--seed", text, "--json")
    assert json.loads(done.stdout)["seed"] == seed
    assert advice in done.stderr and done.stderr.count("\n") == 1


def test_the_number_in_a_note_is_the_seed_that_was_meant(tombfall):
    note = tombfall.run("rules", "--seed", "cafe\u0301").stderr
    assert note.split()[-1] == tombfall.json("rules", "--seed", "caf\u00e9")["seed"]


@pytest.mark.parametrize("text", ["42", "pharaoh", "my seed", "caf\u00e9", ""])
def test_plain_text_gets_no_note(tombfall, text):
    assert tombfall.run("rules", "--seed", text).stderr == ""


def test_a_pasted_code_is_read(tombfall):
    assert tombfall.json("rules", "--code", f"\u201c{CODE[:6]}\n{CODE[6:]}\u201d.")["code"] == CODE
