"""A display for the packaged game."""
import subprocess

import pytest


@pytest.fixture(scope="module")
def display():
    command = "Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()
