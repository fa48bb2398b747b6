"""Kills a race server again and again while players send it runs."""
import concurrent.futures
import http.client
import random
import threading

from race_server import API, make_runs, sprint

PLAYERS = 4


def kill_under_load(server, kills, runs_between=8):
    """Each player sends each run until it is acknowledged, as the game does. Afterwards every run
    must be there once, whole, under the id that was acknowledged. Returns how many runs there were,
    and how many had been stored when their reply was lost."""
    tokens = [server.join(f"p{n}") for n in range(PLAYERS)]
    codes = [sprint(seed) for seed in range(kills * (runs_between + PLAYERS) // 50 + 1)]
    waiting = [run for code in codes for run in make_runs(code, 50)]
    acknowledged, statuses, running = {}, [], threading.Event()
    progress = threading.Semaphore(0)

    def play(token):
        while progress_wanted and waiting:
            run = waiting.pop()
            while running.wait():
                try:
                    reply = server.send(token, run)
                except (OSError, http.client.HTTPException):
                    continue
                statuses.append(reply.status)
                acknowledged[run] = reply.json(200 if reply.status == 200 else 201)["id"]
                progress.release()
                break

    draw, progress_wanted = random.Random(1), True
    with concurrent.futures.ThreadPoolExecutor(PLAYERS) as pool:
        players = [pool.submit(play, token) for token in tokens]
        try:
            for _ in range(kills):
                running.set()
                for _ in range(draw.randint(1, runs_between)):
                    assert progress.acquire(timeout=60)
                running.clear()
                assert waiting, "the load ran out before the last kill"
                server.kill()
                server.start()
                while progress.acquire(blocking=False):
                    pass
        finally:
            progress_wanted = False
            running.set()
        for player in players:
            player.result()

    server.check_integrity()
    stored = [number for number, in server.sql("SELECT id FROM runs")]
    assert sorted(acknowledged.values()) == sorted(stored)
    for run, number in acknowledged.items():
        assert server.get(f"{API}/runs/{number}.tfr").body == run
    return len(acknowledged), statuses.count(200)
