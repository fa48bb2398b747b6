"""The real window with and without OpenGL: shaders, window shapes, full screen and lost devices."""
import subprocess

import numpy
import pytest
from PIL import Image

from viewer import RENDERERS, VIEWER, Viewer, copy_with_data
from window import Desktop, await_true, desktop  # noqa: F401

SHADERS = ("sharp", "torch", "bloom", "crt")
ALL_OFF = [f"{name} 0" for name in SHADERS]


def difference(one, other):
    """The mean, out of 255."""
    return numpy.abs(one.astype(int) - other).mean()


def settled(viewer, wanted):
    """A resize takes a few frames to reach the driver and the screen."""
    return await_true(lambda: wanted(viewer.send("draw")), "the picture to settle")


def test_every_shader_and_theme_changes_the_picture_and_not_the_run(desktop):  # noqa: F811
    plain = Viewer(desktop, "no-gl", "--seed", 7).send("play 1600")
    assert plain.close() == []
    viewer = Viewer(desktop, "gl", "--seed", 7).send("size 700 394", *ALL_OFF)
    themes = [("theme 1", "theme 0"), ("theme 2", "theme 0")]
    for on, off in [(f"{name} 1", f"{name} 0") for name in SHADERS] + themes:
        before = viewer.send("play 200").frame()
        assert difference(viewer.send(on).frame(), before) > 0.2, on
        viewer.send("play 20", off)
    assert viewer.send("play 280").hash == plain.hash
    assert viewer.close() == []


def test_both_renderers_draw_the_same_picture(desktop):  # noqa: F811
    frames = []
    for renderer in RENDERERS:
        viewer = Viewer(desktop, renderer, "--seed", 7).send(*ALL_OFF, "play 1500")
        frames.append(viewer.frame())
        viewer.close()
    assert frames[0].mean() > 15
    assert difference(*frames) < 1.5


def test_darkness_hides_the_same_cells_in_both_renderers(desktop):  # noqa: F811
    rules = desktop.json("rules")["bits"]
    bits = sum(1 << bit["bit"] for bit in rules if bit["on"] or bit["name"] == "darkness")
    hidden = []
    for renderer in RENDERERS:
        viewer = Viewer(desktop, renderer, "--seed", 7, "--bits", bits)
        # At tick 0 the rows start 6 pixels down. Leave out the ceiling's glow and the side walls.
        cells = viewer.frame()[42:270, 144:336].reshape(19, 12, 16, 12, 3)
        hidden.append(numpy.median(cells, axis=(1, 3)).max(axis=2) == 0)
        viewer.close()
    assert 60 < (~hidden[0]).sum() < 150
    assert (hidden[0] == hidden[1]).all()


@pytest.mark.parametrize("renderer", RENDERERS)
def test_every_window_shape_shows_the_whole_picture(tmp_path, renderer):
    wide = Desktop(tmp_path, "3440x1440")
    try:
        viewer = Viewer(wide, renderer, "--seed", 7).send("bloom 0", "play 1500")
        whole = numpy.asarray(Image.fromarray(viewer.frame()).reduce(3))
        for width, height in ((640, 480), (1920, 1080), (3440, 1440), (720, 1280)):
            scale = min(width / 480, height / 270)
            left, top = int(width - 480 * scale) // 2, int(height - 270 * scale) // 2

            def shows_it(viewer):
                frame = viewer.frame()
                picture = frame[top:height - top, left:width - left]
                small = numpy.asarray(Image.fromarray(picture).resize((160, 90), Image.BOX))
                return frame.sum() == picture.sum() and difference(small, whole) < 5

            settled(viewer.send(f"size {width} {height}"), shows_it)
            assert viewer.size == (width, height)
        viewer.close()
    finally:
        wide.close()


@pytest.mark.parametrize("renderer", RENDERERS)
def test_full_screen_toggles_and_a_lost_device_leave_the_picture_whole(tmp_path, renderer):
    small = Desktop(tmp_path, "720x450")
    try:
        small.start_window_manager()
        viewer = Viewer(small, renderer, "--seed", 7).send("play 1500", "fullscreen 1")
        settled(viewer, lambda v: v.size == (720, 450) and v.screen()[30:420, -40:].mean() > 10)
        whole = viewer.send("draw", "draw").screen()
        for toggle in range(20):
            size = (720, 450) if toggle % 2 else (480, 270)
            settled(viewer.send(f"fullscreen {toggle % 2}"), lambda v: v.size == size)
        settled(viewer, lambda v: (v.screen() == whole).all())
        for kind in (0, 1):
            assert (viewer.send("theme 1", f"lose {kind}", "theme 0").screen() == whole).all()
        assert viewer.close() == []
    finally:
        small.close()


def test_a_broken_shader_is_reported_once_and_skipped(desktop):  # noqa: F811
    sound = Viewer(desktop, "gl").send("bloom 0", "play 300")
    without_bloom = sound.frame()
    sound.close()
    program = copy_with_data(VIEWER, desktop.folder)
    (desktop.folder / "shaders/bloom.frag").write_text("#version 330 core\nvoid main() { oops }\n")
    torch = desktop.folder / "shaders/torch.frag"
    torch.write_bytes(b"\xef\xbb\xbf" + torch.read_bytes().replace(b"\n", b"\r\n"))
    viewer = Viewer(desktop, "gl", program=program).send("play 100", "play 200")
    assert (viewer.frame() == without_bloom).all()
    [line] = viewer.close()
    assert "shaders/bloom.frag does not compile" in line


def test_without_opengl_3_3_it_says_so_and_draws(desktop):  # noqa: F811
    viewer = Viewer(desktop, "gl", MESA_GL_VERSION_OVERRIDE="2.1").send("draw")
    assert viewer.frame().mean() > 15
    [line] = viewer.close()
    assert "without OpenGL" in line


def test_no_display_points_to_the_commands_that_need_none(tombfall):
    env = {k: v for k, v in tombfall.env.items() if k not in ("SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")}
    done = subprocess.run([VIEWER, tombfall.json("rules")["code"]], env=env, text=True, input="",
                          capture_output=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and "no display" in line and "verify" in line
