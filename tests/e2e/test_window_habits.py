"""What people expect of any window: it keeps its size, and a shortcut types nothing."""
import configparser
import subprocess

from window import await_true, desktop  # noqa: F401


def launch(desk):
    game = desk.launch("play", "--no-gl", "--events", "-")
    await_true(lambda: game.picture().getbbox(), "the title")
    return game


def video_settings(desk):
    settings = configparser.ConfigParser()
    settings.read(desk.data / "settings.ini")
    return settings["video"]


def test_the_window_keeps_a_dragged_size_but_not_that_of_full_screen(desktop):  # noqa: F811
    desktop.start_window_manager()
    game = launch(desktop)
    desktop.xdotool("windowsize", "--sync", game.window, 700, 410)
    await_true(lambda: video_settings(desktop).get("window_width") == "700", "a save")
    game.keys("F11")
    await_true(lambda: game.picture().size == (1280, 800), "full screen")
    game.stop()
    game = launch(desktop)
    await_true(lambda: game.picture().size == (1280, 800), "full screen")
    game.keys("F11")
    await_true(lambda: game.picture().size == (700, 410), "the dragged size")
    game.stop()
    assert launch(desktop).picture().size == (700, 410)


def test_a_size_from_a_larger_monitor_is_cut_to_fit(desktop):  # noqa: F811
    (desktop.data / "settings.ini").write_text("[video]\nwindow_width=3000\nwindow_height=500\n")
    assert launch(desktop).picture().size == (1280, 500)


def test_ctrl_v_on_a_russian_layout_only_pastes(desktop):  # noqa: F811
    desktop.tool("setxkbmap", "ru")
    clipboard = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], env=desktop.x_env,
                                 stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
    desktop.helpers.append(clipboard)
    with clipboard.stdin as text:
        text.write(b"42")
    await_true(lambda: desktop.tool("xclip", "-o", "-selection", "clipboard", check=False) == b"42",
               "the clipboard")
    game = launch(desktop)
    game.keys("Down", "Return", "Down", "Down", "Down", "Return")  # MODES, ENTER SEED
    await_true(game.is_still, "the prompt")
    game.keys("ctrl+55", "Return", "Return")  # X's number for the place of V
    assert game.await_event("start")["seed"] == "42"
