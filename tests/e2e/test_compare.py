"""`compare`, against the splits and the results that `verify` gives."""
from entries import flown, given_up, hand_in


def test_the_gaps_agree_with_the_splits(tombfall):
    hand_in(tombfall, "a.tfr", flown(tombfall, depth=120), name="Ada")
    hand_in(tombfall, "b.tfr", flown(tombfall, "--fallible", depth=120))
    a, b = (tombfall.json("verify", file) for file in ("a.tfr", "b.tfr"))
    result = tombfall.json("compare", "a.tfr", "b.tfr")
    gaps = {row["row"]: row["gap_ticks"] for row in result["rows"]}
    assert result["gap_ticks"] == b["ticks"] - a["ticks"] == gaps[120] > 0
    assert gaps[60] == b["splits"][0] - a["splits"][0]
    assert len(result["losses"]) == 3
    text = tombfall.text("compare", "a.tfr", "b.tfr")
    for place in result["losses"]:
        assert place["ticks"] == gaps[place["to"]] - gaps[place["from"]] > 0
        assert f"rows {place['from']} to {place['to']}" in text
    assert "Ada" in text and "behind" in text and "|+" in text
    turned = tombfall.json("compare", "b.tfr", "a.tfr")
    assert (turned["gap_ticks"], turned["gains"]) == (-result["gap_ticks"], result["losses"])


def test_an_unfinished_run_is_compared_as_far_as_it_got(tombfall):
    hand_in(tombfall, "a.tfr", flown(tombfall))
    short = given_up(tombfall, flown(tombfall), 300)
    hand_in(tombfall, "b.tfr", short)
    result = tombfall.json("compare", "a.tfr", "b.tfr")
    assert (result["gap_ticks"], result["rows"][-1]["row"]) == (0, short["depth"])
    assert result["losses"] == [] and not result["b"]["finished"]


def test_runs_that_cannot_be_compared_are_refused(tombfall):
    run = flown(tombfall)
    hand_in(tombfall, "a.tfr", run)
    hand_in(tombfall, "other.tfr", flown(tombfall, seed=8))
    hand_in(tombfall, "false.tfr", run, score=1)
    assert "different codes" in tombfall.refusal("compare", "a.tfr", "other.tfr")
    assert "false.tfr is not valid" in tombfall.refusal("compare", "a.tfr", "false.tfr")
    assert "two replays" in tombfall.refusal("compare", "a.tfr")
