"""An output file's ending is never a lie about what is in it."""
import pytest

COMMANDS = {
    "maze": ["maze", "--rows", 5, "--output"],
    "maze with a format": ["maze", "--rows", 5, "--format", "svg", "--output"],
    "analyze": ["analyze", "antechamber", "--output"],
    "shot": ["shot", "run.tfr", "--tick", 1, "--output"],
    "bot": ["bot", "--depth", 5, "--record"],
    "play": ["play", "--record"],
    "events": ["play", "--events"],
    "records": ["records", "--depth", 5, "--lss"],
}


@pytest.mark.parametrize("name", ["out.pdf", "OUT.GIF", "my.maze.csv", "out.txt.gz"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_format_that_is_not_written_is_refused(tombfall, command, name):
    tombfall.run("bot", "--depth", 5, "--record", "run.tfr")
    said = tombfall.refusal(*COMMANDS[command], name)
    assert f"does not write .{name.split('.')[-1]} files" in said
    assert not (tombfall.folder / name).exists()


def test_each_command_has_its_own_formats(tombfall):
    tombfall.run("bot", "--depth", 5, "--record", "run.tfr")
    assert "it writes .png" in tombfall.refusal(*COMMANDS["shot"], "frame.svg")
    tombfall.run(*COMMANDS["shot"], "frame.PNG")


@pytest.mark.parametrize("name", ["maze", "maze.dat", "v1.2", "a.pdf/maze", "maze.p"])
def test_an_ending_that_names_no_format_gets_text(tombfall, name):
    (tombfall.folder / "a.pdf").mkdir()
    tombfall.run(*COMMANDS["maze"], name)
    assert (tombfall.folder / name).read_text() == tombfall.text("maze", "--rows", 5)
