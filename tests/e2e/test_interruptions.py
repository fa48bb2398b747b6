"""A run that is stopped from outside, and keyboards that are not as they came."""
import resource
import signal
import time

import pytest

from window import PATIENCE, await_true, desktop  # noqa: F401

QUICK_DEATH = ["--seed", 3, "--preset", "expert", "--enemies", "off"]


def launch(desk, *args, **env):
    return desk.launch("play", "--no-gl", "--events", "-", *args, **env)


def await_long_enough_to_keep(game):
    while game.await_event("death")["tick"] < 5 * 120:
        pass


def test_closing_the_terminal_saves_the_run(desktop):  # noqa: F811
    game = launch(desktop, *QUICK_DEATH, SDL_VIDEODRIVER="dummy")
    await_long_enough_to_keep(game)
    game.process.send_signal(signal.SIGHUP)
    finish = game.await_event("finish")
    assert game.process.wait(PATIENCE) == 0 and finish["saved"]
    (replay,) = (desktop.data / "replays").rglob("*.tfr")
    assert desktop.json("verify", replay)["hash"] == finish["hash"]


def test_a_run_that_cannot_be_saved_at_exit_is_reported(desktop):  # noqa: F811
    game = launch(desktop, *QUICK_DEATH, SDL_VIDEODRIVER="dummy")
    await_long_enough_to_keep(game)
    # This leaves room for the start of the message, but not for a replay.
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (40, 40))
    game.process.terminate()
    assert not game.await_event("finish")["saved"]
    assert game.process.wait(PATIENCE) == 2
    assert "the run is not saved" in game.errors.read_text()
    assert not list(desktop.data.rglob("*.tmp"))


def pauses_after(desk, interrupt):
    game = launch(desk, "--seed", 1, "--mode", "practice", "--record", "run.tfr")
    game.await_event("start")
    interrupt(game)
    await_true(game.is_still, "the pause")
    game.stop()
    return desk.json("verify", "run.tfr")["claims"]["pauses"]


def test_a_stopped_process_comes_back_paused(desktop):  # noqa: F811
    def stop_for_a_while(game):
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(2)
        game.process.send_signal(signal.SIGCONT)
    assert pauses_after(desktop, stop_for_a_while) == 1


@pytest.mark.parametrize("option", ["caps:swapescape", "caps:escape"])
def test_escape_pauses_from_where_it_was_moved(desktop, option):  # noqa: F811
    desktop.tool("setxkbmap", "-option", option)
    assert pauses_after(desktop, lambda game: game.keys(66)) == 1  # the place of Caps Lock


@pytest.mark.parametrize("layout, enter", [("us", "Return"), ("de", "Return"), ("us", "KP_Enter")])
def test_right_alt_and_enter_is_full_screen(desktop, layout, enter):  # noqa: F811
    desktop.tool("setxkbmap", layout)
    game = launch(desktop)
    await_true(lambda: game.picture().getbbox(), "the title")
    game.keys(f"108+{enter}")  # X's number for the right Alt key
    await_true(lambda: "fullscreen = on" in (desktop.data / "settings.ini").read_text(), "a save")
