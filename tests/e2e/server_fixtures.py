"""Servers for a test, which are stopped after it. Name this module in `pytest_plugins`."""
import pytest

from race_server import Server


@pytest.fixture
def start_server(tmp_path):
    servers = []

    def start(*options):
        folder = tmp_path / f"server-{len(servers)}"
        folder.mkdir()
        servers.append(Server(folder, *options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(start_server):
    return start_server()
