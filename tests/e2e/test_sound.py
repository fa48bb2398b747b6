"""The real program's sound, recorded by SDL's disk driver, with its music files tampered with."""
import shutil
import subprocess

import pytest
from conftest import PROGRAM


@pytest.fixture
def copy(tombfall):
    """A copy of the game whose title music is empty, and a way to start it and hear it."""
    folder = tombfall.folder
    shutil.copy(PROGRAM, folder)
    shutil.copytree(PROGRAM.parent / "assets", folder / "assets")
    for layer in (folder / "assets/music/crypt").iterdir():
        layer.write_bytes(b"")
    env = dict(tombfall.env, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk",
               SDL_DISKAUDIOFILE="/dev/stdout", SDL_DISKAUDIODELAY="4")
    started = []

    def start():
        started.append(subprocess.Popen([folder / PROGRAM.name, "play", "--no-gl"], env=env,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        return started[-1]
    yield start
    for game in started:
        game.kill()
        game.communicate()


def hears(game, seconds):
    return any(any(game.stdout.read(32000 * 8)) for _ in range(seconds))


def test_music_that_arrives_late_is_played(tombfall, copy):
    game = copy()
    assert not hears(game, 3)
    arriving = tombfall.folder / "arriving.ogg"
    shutil.copy(PROGRAM.parent / "assets/music/crypt/air.ogg", arriving)
    arriving.replace(tombfall.folder / "assets/music/crypt/air.ogg")
    assert hears(game, 300)


def test_a_layer_that_cannot_be_played_is_named_once_and_the_rest_plays(tombfall, copy):
    music = tombfall.folder / "assets/music/crypt"
    (music / "air.ogg").write_text("not music")
    shutil.copy(PROGRAM.parent / "assets/music/crypt/tune.ogg", music)
    game = copy()
    assert hears(game, 300)
    game.terminate()
    errors = game.communicate()[1].decode()
    assert errors.count("air.ogg: it cannot be read as Ogg Vorbis") == 1
