"""Run options into a code and back, through `rules` and `maze`."""
import pytest
from formats import read_code

TABLE = "R01R" * 8
OPTIONS = [
    ("--seed 18446744073709551615", "seed", "18446744073709551615"),
    ("--preset stroll", "edges", "easy"), ("--preset expert", "guard", "path"),
    ("--preset 1982", "guard", "off"), ("--bits 65535", "bits_word", 65535),
    ("--algo eller", "algo", "eller"), (f"--table {TABLE}", "table", TABLE),
    ("--edges solid", "edges", "solid"), ("--guard path", "guard", "path"),
    ("--fixups off", "bits_word", 0x1738), ("--enemies off", "bits_word", 0x103c),
    ("--mirror off --width 60", "width", 60), ("--first-row ##.####", "first_row", "##.####"),
    ("--depth 121", "distance", 121), ("--mode practice --depth 600", "distance", 600),
    ("--mode daily", "mode", "daily"), ("--party versus", "party", "versus"),
]


@pytest.mark.parametrize("options, key, value", OPTIONS)
def test_every_option_survives_a_code(tombfall, options, key, value):
    rules = tombfall.json("rules", *options.split())
    assert rules[key] == value
    assert tombfall.json("rules", "--code", f"  {rules['code'].lower()}\r\n") == rules
    assert read_code(rules["code"]).items() <= rules.items()


def test_a_code_gives_the_same_maze(tombfall):
    options = "--seed", "pharaoh", "--preset", "expert", "--width", 11
    code = tombfall.json("rules", *options)["code"]
    assert tombfall.text("maze", "--rows", 99, "--code", code) == tombfall.text(
        "maze", "--rows", 99, *options)


def test_options_override_a_code_in_any_order(tombfall):
    code = tombfall.json("rules", "--seed", 5, "--depth", 120)["code"]
    for options in (("--guard", "path", "--bits", 8, "--code", code),
                    ("--code", code, "--bits", 8, "--guard", "path")):
        rules = tombfall.json("rules", *options)
        assert (rules["seed"], rules["distance"]) == ("5", 120)
        assert [bit["name"] for bit in rules["bits"] if bit["on"]] == ["mirror", "guard"]
    assert "--preset" in tombfall.refusal("rules", "--code", code, "--preset", "expert")


@pytest.mark.parametrize("code, words", [("T11A0N8KQN4MY9", "checksum"), ("", "characters"),
                                         ("T11AON8KQN3MY9", "character 5")])
def test_a_wrong_code_is_refused(tombfall, code, words):
    line = tombfall.refusal("rules", "--code", code)
    assert "--code" in line and words in line


def test_a_text_seed_is_shown_as_a_number_that_can_be_typed_back(tombfall):
    rules = tombfall.json("rules", "--seed", '<a&b>/../"é"')
    assert rules["seed"].isdigit() and tombfall.json("rules", "--seed", rules["seed"]) == rules


def test_a_table_file_with_gaps_gets_a_note(tombfall):
    (tombfall.folder / "table.txt").write_text("00001=0\n00010=R\n")
    done = tombfall.run("rules", "--table", "table.txt")
    assert "10R" + "1" * 29 in done.stdout
    assert "missing entries are wall: 00000 00011" in done.stderr
