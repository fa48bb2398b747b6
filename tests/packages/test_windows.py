"""The Windows zip under Wine, unpacked and run by a user whose name fits no single code page."""
import json
import os
import socket
import subprocess
import threading
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

ROOT = Path(__file__).resolve().parents[2]
GOLDEN = sorted((ROOT / "tests/golden/replays").glob("*.tfr"))
USER = "Zoë Ж墓"


class Windows:
    def __init__(self, top, display):
        self.display = display
        self.env = dict(os.environ, WINEPREFIX=str(top / "wine"), WINEDEBUG="-all", USER=USER,
                        HOME=str(top), LC_ALL="C.UTF-8", DISPLAY=display,
                        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=d")
        (top / "wine").mkdir()
        subprocess.run(["wineserver", "--persistent"], env=self.env, check=True)
        subprocess.run(["wineboot"], env=self.env, check=True, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)
        self.home = top / "wine/drive_c/users" / USER
        self.data = self.home / "AppData/Roaming/tombfall"
        (archive,) = (ROOT / "dist").glob("*-windows-*.zip")
        zipfile.ZipFile(archive).extractall(self.home / "my gämes")
        (self.program,) = self.home.glob("my gämes/*/tombfall.exe")

    def run(self, *args, status=0, stdin=b""):
        done = subprocess.run(["wine", self.program, *map(str, args)], input=stdin, env=self.env,
                              cwd=self.home, capture_output=True, timeout=300)
        assert done.returncode == status, done.stderr
        return done

    @contextmanager
    def play(self, *args, **env):
        with subprocess.Popen(["wine", self.program, "play", "--events", "-", *map(str, args)],
                              env=self.env | env, cwd=self.home, stdout=subprocess.PIPE) as game:
            watchdog = threading.Timer(180, game.kill)
            watchdog.start()
            try:
                yield game
            finally:
                watchdog.cancel()
                game.kill()


@pytest.fixture(scope="module")
def windows(tmp_path_factory, display):
    made = Windows(tmp_path_factory.mktemp("windows"), display)
    yield made
    subprocess.run(["wineserver", "--kill"], env=made.env, check=True)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def wait_for_event(game, name):
    assert any(json.loads(line)["event"] == name for line in game.stdout)


def test_the_golden_replays_verify(windows):
    assert len(GOLDEN) > 10
    for replay in GOLDEN:
        assert json.loads(windows.run("verify", replay, "--json").stdout)["valid"], replay.name


def test_pipes_carry_bytes_unchanged(windows):
    replay = next(data for path in GOLDEN if b"\x1a" in (data := path.read_bytes()))
    assert json.loads(windows.run("verify", "-", "--json", stdin=replay).stdout)["valid"]
    picture = ["maze", "--rows", 50, "--format", "png"]
    windows.run(*picture, "--output", "maze.png")
    assert windows.run(*picture).stdout == (windows.home / "maze.png").read_bytes()


def test_a_save_replaces_a_file_with_a_non_ascii_name(windows):
    for rows in (5, 9):
        windows.run("maze", "--rows", rows, "--output", rf"C:\users\{USER}\迷路 é.txt")
        assert len((windows.home / "迷路 é.txt").read_text().splitlines()) == rows
    assert not list(windows.home.glob("*.tmp"))
    assert "無い.tfr" in windows.run("verify", "無い.tfr", status=2).stderr.decode()


def test_it_sends_a_run_to_a_race_server(windows, tmp_path):
    subprocess.run([ROOT / "build-test/make_runs", "T11401J4E", "0", "1", windows.home], check=True)
    server = [ROOT / "build-test/tombfall-server", "--data-dir", tmp_path, "--port", "0"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as serving:
        try:
            url = serving.stdout.readline().split()[-1]
            done = windows.run("submit", "0.tfr", "--server", url, "--name", "Zoë")
        finally:
            serving.terminate()
    assert "Zoë is in place 1 of 1" in done.stdout.decode()


def test_a_text_seed_is_the_same_as_on_linux(windows):
    rules = json.loads(windows.run("rules", "--seed", USER, "--json").stdout)
    assert rules["seed"] == "7158263489038070391"


@pytest.mark.parametrize("flags", [[], ["--no-gl"]])
def test_it_opens_its_window_and_sounds(windows, tmp_path, flags):
    sound = tmp_path / "sound.raw"
    with windows.play("--seed", 1, *flags, SDL_AUDIODRIVER="disk",
                      SDL_DISKAUDIOFILE=f"Z:{sound}") as game:
        wait_for_event(game, "start")
        wait_for(lambda: any(sound.read_bytes()))
        ImageGrab.grab(xdisplay=windows.display).save(tmp_path / "window.png")
    assert len(Image.open(tmp_path / "window.png").getcolors(1 << 24)) > 20


def test_a_run_is_timed_and_saved_in_the_users_folder(windows):
    with socket.create_server(("127.0.0.1", 0)) as timer:
        timer.settimeout(120)
        windows.data.mkdir(exist_ok=True)
        (windows.data / "settings.ini").write_text(
            f"[livesplit]\nenabled = on\nport = {timer.getsockname()[1]}\n")
        with windows.play("--seed", 1, "--no-gl", "--mode", "sprint", "--depth", 1) as game:
            wait_for_event(game, "start")
            subprocess.run(["xdotool", "keydown", "Down", "Left"], env=windows.env, check=True)
            wait_for_event(game, "finish")
            subprocess.run(["xdotool", "keyup", "Down", "Left"], env=windows.env, check=True)
            with timer.accept()[0] as link, link.makefile() as commands:
                assert "starttimer\n" in commands and "split\n" in commands
            wait_for(lambda: windows.run("records", "--json").stdout)
    replay = next(windows.data.rglob("*.tfr"))
    assert json.loads(windows.run("verify", replay, "--json").stdout)["finished"]
