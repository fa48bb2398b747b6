"""Follows each recipe of docs/architecture.md, step by step, in one copy of the project."""
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parent.parent


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count == 1, f"the recipe no longer fits {path.name}: {pattern}"
    path.write_text(text)


def add_a_version(sim):
    third = sim / "versions/third.c"
    shutil.copy(sim / "versions/descent.c", third)
    edit(third, "RULESET_DESCENT_0", "RULESET_THIRD_0")
    edit(third, r"\.version = 2", ".version = 3")
    edit(third, r"\.step_ticks = 12", ".step_ticks = 11")
    edit(sim / "versions/versions.h", "#endif", "extern const Ruleset RULESET_THIRD_0;\n#endif")
    edit(sim / "versions/list.c", r"\n};", "\n    &RULESET_THIRD_0,\n};")
    edit(sim / "presets.h", r"PRESET_COUNT\n", "PRESET_THIRD, PRESET_COUNT\n")
    edit(sim / "presets.c", '"descent"', '"descent", "third"')
    edit(third, "PRESET_DESCENT", "PRESET_THIRD")
    return third


def add_a_bit(sim, third):
    edit(sim / "rules.h", r"BIT_COUNT\n", "BIT_WAGES, BIT_COUNT\n")
    edit(sim / "names.c", r"\[BIT_DARKNESS\]", '[BIT_WAGES] = {"wages", "Time pays"}, \\g<0>')
    edit(third, r"\(BIT_DARKNESS \+ 1\)", "(BIT_WAGES + 1)")


def add_a_mechanic(sim, third):
    (sim / "systems/wages.c").write_text("""#include "sim/system.h"
static void step(Game *game, Events *events) {
    (void)events;
    game->wages += rules_bit(&game->rules, BIT_WAGES);
    game->score += rules_bit(&game->rules, BIT_WAGES);
}
static void add_to_hash(const Game *game, uint64_t *hash) { hash_add(hash, game->wages); }
const System SYSTEM_WAGES = {.step = step, .hash = add_to_hash};
""")
    edit(sim / "state.h", "} Game;", "int64_t wages; } Game;")
    edit(third, "static const System", "extern const System SYSTEM_WAGES;\n\\g<0>")
    edit(third, "&SYSTEM_LIVES,", "&SYSTEM_WAGES, &SYSTEM_LIVES,")


def add_an_enemy(sim, third):
    edit(sim / "tuning.h", r"ENEMY_KIND_COUNT\s*}", "ENEMY_GHOUL, ENEMY_KIND_COUNT }")
    edit(sim / "state.h", r"CAUSE_COUNT\n", "CAUSE_GHOUL, CAUSE_COUNT\n")
    edit(sim / "enemy_kinds.c", r"\[ENEMY_WRAITH\]",
         '[ENEMY_GHOUL] = {"ghoul", BIT_ZOMBIES, CAUSE_GHOUL, GAIT_WANDER, false}, \\g<0>')
    edit(sim.parent / "view/enemy_look.c", r"\[ENEMY_WRAITH\]",
         '[ENEMY_GHOUL] = {SPRITE_GHOST, HEX(0xffffff), 9, false, SOUND_GO, "Eaten"}, \\g<0>')
    edit(third, r"\[ENEMY_WRAITH\]", "[ENEMY_GHOUL] = {.step_ticks = 19, .chance = 500, "
         ".chance_max = 500, .gap = 4, .points = 1}, \\g<0>")


def add_a_generator(sim, third):
    maze = sim.parent / "maze"
    edit(maze / "spec.h", r"ALGO_COUNT\n", "ALGO_NOISE, ALGO_COUNT\n")
    edit(sim / "names.c", '"tour"', '"tour", "noise"')
    edit(sim.parent / "base/random.h", "} RandomPurpose", "RANDOM_NOISE } RandomPurpose")
    edit(maze / "generator.c", r"if \(algo == ALGO_ENTOMBED\) {", """if (algo == ALGO_NOISE) {
        uint64_t coins = random_keyed(spec->seed, RANDOM_NOISE, y, 0);
        return y == 0 ? 0 : (coins | coins >> 32) & row_span(spec->width);
    } \\g<0>""")
    edit(third, r"\(ALGO_TOUR \+ 1\)", "(ALGO_NOISE + 1)")


def add_a_command(src):
    (src / "cli/commands/obituary.c").write_text("""#include "cli/run_options.h"
#include "pilot/autopilot.h"
#include "sim/names.h"
#include "view/enemy_look.h"
#include <stdio.h>
static ExitStatus run(const Args *args, Problem *problem) {
    static Game game;
    Rules rules;
    if (!run_options_read_playable(args, &rules, problem)) { return EXIT_BAD_INPUT; }
    game_start(&game, &rules);
    Event rise = {.type = EVENT_RISE, .cell = game.players[0].actor.cell, .kind = ENEMY_GHOUL};
    Cues cues = cues_for_tick(&game, &(Events){1, {rise}});
    autopilot_play(&game, (AutopilotStyle){.fallible = true, .seal_at = 1});
    Cause cause = game.players[0].cause;
    printf("%s, %s, %d\\n", cause_name(cause), cause_look(cause).words,
           cues.list[0].sound == SOUND_GO);
    return EXIT_DONE;
}
const Command command_obituary = {.name = "obituary", .summary = "Say what ended a run",
    .options = (const Option[]){{0}}, .takes_run_options = true,
    .examples = {"tombfall obituary"}, .run = run};
""")


@pytest.fixture(scope="module")
def tombfall(tmp_path_factory):
    copy = tmp_path_factory.mktemp("recipes") / "project"
    skipped = shutil.ignore_patterns(".git", "build*", "dist", "node_modules", "tests")
    shutil.copytree(ROOT, copy, ignore=skipped)
    sim = copy / "src/sim"
    third = add_a_version(sim)
    for recipe in add_a_bit, add_a_mechanic, add_an_enemy, add_a_generator:
        recipe(sim, third)
    add_a_command(copy / "src")
    build = copy / "build"
    subprocess.run(["cmake", "-S", copy, "-B", build, "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None",
                    "-DTOMBFALL_WERROR=ON"], check=True)
    subprocess.run(["cmake", "--build", build, "--target", "tombfall"], check=True)

    def run(*words, status=0):
        done = subprocess.run([build / "tombfall", *words], capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr
    return run


def bot(tombfall, *words):
    return json.loads(tombfall("bot", "--enemies", "off", "--depth", "100", "--json", *words))


def test_older_replays_play_as_they_did(tombfall):
    replays = sorted((ROOT / "tests/golden/replays").glob("*.tfr"))
    lines = tombfall("verify", "--json", *replays).splitlines()
    assert [json.loads(line)["valid"] for line in lines] == [True] * len(replays) != []


def test_a_version_has_its_own_codes_and_numbers(tombfall, tmp_path):
    third = bot(tombfall, "--preset", "third", "--record", tmp_path / "run.tfr")
    assert third["code"].startswith("T3") and third["reached"]
    assert third["ticks"] < bot(tombfall, "--preset", "descent")["ticks"]
    assert json.loads(tombfall("verify", "--json", tmp_path / "run.tfr"))["hash"] == third["hash"]


def test_a_seventeenth_bit_travels_in_a_code_and_switches_a_mechanic(tombfall):
    plain = bot(tombfall, "--preset", "third", "--bits", "0x103c")
    paid = bot(tombfall, "--preset", "third", "--bits", "0x1103c")
    assert paid["score"] - plain["score"] == paid["ticks"] - 1
    assert json.loads(tombfall("bot", "--code", paid["code"], "--json")) == paid
    assert "bit" in tombfall("bot", "--depth", "9", "--bits", "0x1103c", status=2)


def test_a_fourth_enemy_kills_and_sounds_as_itself_in_a_new_command(tombfall):
    assert "obituary" in tombfall("--help")
    endings = {tombfall("obituary", "--preset", "third", "--seed", str(seed)) for seed in range(9)}
    assert "ghoul, Eaten, 1\n" in endings
    assert "ghoul" not in "".join(tombfall("obituary", "--seed", str(seed)) for seed in range(9))


def test_the_guard_keeps_a_way_through_a_new_generator(tombfall):
    noise = ["--preset", "third", "--algo", "noise", "--make-breaks", "off"]
    assert bot(tombfall, *noise)["reached"]
    assert not bot(tombfall, *noise, "--guard", "off")["reached"]
    assert "generator" in tombfall("bot", "--depth", "9", "--algo", "noise", status=2)
