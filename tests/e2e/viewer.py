"""Drives tests/display/viewer.c, and reads its frames back from the X server."""
import shutil
import subprocess

import numpy
from PIL import ImageGrab

from conftest import PROGRAM

VIEWER = PROGRAM.with_name("display_viewer")
RENDERERS = {"gl": [], "no-gl": ["--no-gl"]}


def copy_with_data(program, folder):
    """A copy of a program whose assets and shaders a test may spoil."""
    for name in ("assets", "shaders"):
        shutil.copytree(program.parent / name, folder / name)
    return shutil.copy(program, folder)


class Viewer:
    def __init__(self, desktop, renderer, *run_options, program=VIEWER, **env):
        self.desktop = desktop
        self.errors = desktop.folder / f"viewer-{len(desktop.helpers)}"
        code = desktop.json("rules", *run_options)["code"]
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [program, code, *RENDERERS[renderer]], env=dict(desktop.x_env, **env), text=True,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors)
        desktop.helpers.append(self.process)
        self.send("draw")

    def send(self, *lines):
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            reply = self.process.stdout.readline().split()
            assert reply, self.errors.read_text()
            self.hash, self.top, self.size = reply[0], int(reply[1]), tuple(map(int, reply[2:]))
        return self

    def screen(self):
        return numpy.asarray(ImageGrab.grab(xdisplay=self.desktop.x_env["DISPLAY"]))

    def frame(self):
        """Without a window manager, the window is at the screen's corner."""
        return self.screen()[:self.size[1], :self.size[0]]

    def close(self):
        """Returns the lines of its standard error."""
        self.process.communicate()
        assert self.process.returncode == 0, self.errors.read_text()
        return self.errors.read_text().splitlines()
