"""`rank`, and `verify` on several files."""
import csv
import io
import json
import os
from html.parser import HTMLParser

import pytest
from entries import DATE, flown, given_up, hand_in


@pytest.fixture
def runs(tombfall):
    """Three finishes of one code, the fastest first."""
    styles = [[], ["--fallible"], ["--cautious"]]
    made = sorted((flown(tombfall, *style) for style in styles), key=lambda run: run["ticks"])
    assert len({run["ticks"] for run in made}) == 3 and all(run["ending"] == 1 for run in made)
    return made


def places(result):
    return [(entry["place"], entry["name"]) for entry in result["ranking"]]


def test_each_name_has_its_best_run_and_ties_share_a_place(tombfall, runs):
    hand_in(tombfall, "race/a1.tfr", runs[2], name="Ada")
    hand_in(tombfall, "race/a2.tfr", runs[0], name="Ada")
    hand_in(tombfall, "race/late/b.TFR", runs[0], name="Bo", date=DATE + 60)
    hand_in(tombfall, "race/Cy.tfr", runs[1])
    result = tombfall.json("rank", "race")
    assert places(result) == [(1, "Ada"), (1, "Bo"), (3, "Cy")]
    assert [entry["ticks"] for entry in result["ranking"]] == [runs[i]["ticks"] for i in (0, 0, 1)]
    assert [entry.get("copy_of") for entry in result["ranking"]] == [
        "race/late/b.TFR", "race/a2.tfr", None]
    assert result["excluded"] == [] and result["code"] == runs[0]["code"]
    assert [entry["file"] for entry in result["superseded"]] == ["race/a1.tfr"]
    assert tombfall.text("rank", "race").count("copy") == 2


def test_every_bad_file_is_excluded_with_its_reason(tombfall, runs):
    run = runs[0]
    hand_in(tombfall, "race/good.tfr", run)
    hand_in(tombfall, "race/good too.tfr", runs[1])
    hand_in(tombfall, "race/damaged.tfr", run, score=run["score"] + 1)
    hand_in(tombfall, "race/another code.tfr", flown(tombfall, seed=8))
    hand_in(tombfall, "race/unfinished.tfr", given_up(tombfall, flown(tombfall), 100))
    hand_in(tombfall, "race/assisted.tfr", run, pauses=1)
    hand_in(tombfall, "race/tool-made.tfr", run, made_by=2)
    hand_in(tombfall, "race/impossible claims.tfr", run, real_ms=run["real_ms"] // 2)
    (tombfall.folder / "race/damaged.empty.tfr").touch()
    os.mkfifo(tombfall.folder / "race/damaged.pipe.tfr")
    (tombfall.folder / "race/damaged.link.tfr").symlink_to("nowhere")
    (tombfall.folder / "race/loop").symlink_to(".")
    (tombfall.folder / "race/._good.tfr").write_text("left by a Mac")
    (tombfall.folder / "race/notes.txt").write_text("not a replay")
    result = tombfall.json("rank", "race")
    assert places(result) == [(1, "good"), (2, "good too")] and len(result["excluded"]) == 9
    text = tombfall.text("rank", "race")
    for entry in result["excluded"]:
        assert entry["reason"].startswith(entry["file"][len("race/"):].split(".")[0] + ": ")
        assert f"{entry['file']}: {entry['reason']}" in text


def test_the_code_is_the_one_most_players_finished_unless_it_is_given(tombfall, runs):
    other = flown(tombfall, seed=8)
    for i in range(3):
        hand_in(tombfall, f"race/{i}.tfr", other, name="Keen")
    hand_in(tombfall, "race/a.tfr", runs[0], name="Ada")
    hand_in(tombfall, "race/b.tfr", runs[1], name="Bo")
    assert places(tombfall.json("rank", "race")) == [(1, "Ada"), (2, "Bo")]
    assert places(tombfall.json("rank", "race", "--code", other["code"].lower())) == [(1, "Keen")]


def test_nameless_files_of_one_name_are_two_players(tombfall, runs):
    hand_in(tombfall, "ada/run.tfr", runs[1])
    hand_in(tombfall, "bo/run.tfr", runs[0])
    assert places(tombfall.json("rank", "ada/", "bo")) == [(1, "bo/run.tfr"), (2, "ada/run.tfr")]


@pytest.mark.parametrize("option, date, counted", [
    ("--since", "2030-02-01", True), ("--since", "2030-02-01 00:00:01", False),
    ("--since", "2030-02-01T01:00+01:00", True), ("--since", "2030-02-01T01:00Z", False),
    ("--until", "2030-02-01", True), ("--until", "2030-01-31", False),
    ("--until", "2030-01-31 19:00 -0500", True), ("--until", DATE - 1, False),
    ("--since", "2028-02-29", True)])
def test_dates_bound_the_race(tombfall, option, date, counted):
    hand_in(tombfall, "a.tfr", flown(tombfall))
    result = tombfall.json("rank", "a.tfr", option, date)
    assert (len(result["ranking"]), len(result["excluded"])) == (counted, not counted)


@pytest.mark.parametrize("args, words", [
    (["--since", "2030-02-29"], "calendar"), (["--until", "01/02/2030"], "not a date"),
    (["--since", "2030-02-01 25:00"], "not a date"), (["--format", "pdf"], "html"),
    (["--since", "2030-02-02", "--until", "2030-02-01"], "later"), (["typo"], "typo"),
    (["--code", "T100RGH"], "checksum"), ([], "no replays")])
def test_bad_usage_is_refused(tombfall, args, words):
    assert words in tombfall.refusal("rank", ".", *args)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_names_stay_text(tombfall, runs):
    names = ['=1+1,"Zoë"', "<script>&amp;", "@x"]
    for i, name in enumerate(names):
        hand_in(tombfall, f"race/{i}.tfr", runs[i], name=name)
    (tombfall.folder / os.fsdecode(b"race/<img>\n\x1b\xff.tfr")).write_text("junk")
    rows = list(csv.DictReader(io.StringIO(tombfall.text("rank", "race", "--format", "csv"))))
    assert [row["name"] for row in rows] == ["'" + names[0], names[1], "'@x", "<img>???"]
    assert [row["place"] for row in rows] == ["1", "2", "3", ""] and "damaged" in rows[3]["note"]
    page = Page(tombfall.text("rank", "race", "--format", "html"))
    assert set(names) <= set(page.texts) and not page.tags & {"script", "img"}
    assert [name for _, name in places(tombfall.json("rank", "race"))] == names
    assert "\x1b" not in tombfall.text("rank", "race")


def test_verify_gives_each_file_a_line_and_the_worst_status(tombfall, runs):
    hand_in(tombfall, "race/a.tfr", runs[0], name="Ada")
    hand_in(tombfall, "race/b.tfr", flown(tombfall, seed=8))

    def verdicts(*args, status):
        assert len(tombfall.text("verify", *args, status=status).splitlines()) >= 2
        lines = tombfall.text("verify", *args, "--json", status=status).splitlines()
        return [(line["file"], line["valid"]) for line in map(json.loads, lines)]

    assert verdicts("race", status=0) == [("race/a.tfr", True), ("race/b.tfr", True)]
    assert verdicts("race/b.tfr", "--code", runs[0]["code"], "race/a.tfr", status=1) == [
        ("race/b.tfr", False), ("race/a.tfr", True)]
    assert verdicts("gone.tfr", "race/a.tfr", status=2) == [
        ("gone.tfr", False), ("race/a.tfr", True)]
