"""`watch` in the real window."""
from conftest import ROOT
from window import await_true, desktop  # noqa: F401

SPRINT = ROOT / "tests" / "golden" / "replays" / "v1-sprint.tfr"


def test_the_viewer_copies_the_code_and_is_left_with_escape(desktop):  # noqa: F811
    code = desktop.json("verify", SPRINT)["code"]
    game = desktop.launch("watch", SPRINT, "--no-gl")
    desktop.xdotool("windowfocus", "--sync", game.window)

    def copied():
        game.keys("c")
        return desktop.tool("xclip", "-o", "-selection", "clipboard", check=False).decode() == code

    await_true(copied, "the code on the clipboard")
    game.keys("space", "End", "Escape")
    assert game.process.wait(120) == 0, game.errors.read_text()
    assert not (desktop.data / "records").exists()


def test_a_bad_file_is_named_before_a_window_is_needed(tombfall):
    (tombfall.folder / "cut.tfr").write_bytes(SPRINT.read_bytes()[:99])
    assert "cut.tfr: the replay is damaged" in tombfall.refusal("watch", "cut.tfr")
