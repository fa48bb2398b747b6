"""What every end-to-end test shares: the program under test, and a way to run it."""
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("TOMBFALL", ROOT / "build" / "tombfall")).resolve()


class Tombfall:
    """Runs the program with no display, in a folder and a home of the test's own."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
        self.env.update(HOME=str(folder), XDG_DATA_HOME=str(folder / "share"))

    def run(self, *args, status=0, stdin=""):
        done = subprocess.run([PROGRAM, *map(str, args)], input=stdin, cwd=self.folder,
                              env=self.env, capture_output=True, timeout=600, encoding="utf-8",
                              errors="surrogateescape")
        assert done.returncode == status, done.stderr
        return done

    def text(self, *args, **options):
        return self.run(*args, **options).stdout

    def json(self, *args, **options):
        return json.loads(self.text(*args, "--json", **options))

    def refusal(self, *args, **options):
        """The one line that bad usage or input gets."""
        lines = self.run(*args, status=2, **options).stderr.splitlines()
        assert len(lines) == 1, lines
        return lines[0]


@pytest.fixture
def tombfall(tmp_path):
    return Tombfall(tmp_path)
