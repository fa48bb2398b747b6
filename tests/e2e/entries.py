"""Replays for races: the autopilot's runs, with the claims of a person."""
from formats import read_replay, write_replay

DATE = 1896134400  # 2030-02-01 00:00:00 UTC


def flown(tombfall, *options, seed=7, depth=60):
    tombfall.run("bot", "--seed", seed, "--mode", "sprint", "--depth", depth, *options,
                 "--record", "flown.tfr")
    path = tombfall.folder / "flown.tfr"
    replay = read_replay(path.read_bytes())
    path.unlink()
    return dict(replay, made_by=0, date=DATE, real_ms=replay["ticks"] * 1000 // 120 + 5)


def hand_in(tombfall, file, replay, **fields):
    path = tombfall.folder / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(write_replay({**replay, **fields}))
    return path


def given_up(tombfall, replay, ticks):
    """The same run, stopped early. `verify` says where it stood."""
    changes = [change for change in replay["changes"] if change[0] < ticks]
    cut = dict(replay, ticks=ticks, ending=0, changes=changes, change_count=len(changes),
               checks=replay["checks"][:ticks // 24])
    path = hand_in(tombfall, "cut.tfr", cut)
    found = tombfall.json("verify", path, status=1)
    path.unlink()
    return dict(cut, hash=int(found["hash"], 16),
                **{key: found[key] for key in ("depth", "score", "deaths")})
