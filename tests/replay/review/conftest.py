import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def found(run, fixtures, tmp_path, monkeypatch):
    """Makes the edition `e` of fixtures by their names, and of texts by their files' names."""
    monkeypatch.chdir(tmp_path)

    def init(*names, **texts):
        for name, text in texts.items():
            Path(name).write_text(text, "utf-8")
        sources = [name if "." not in name else fixtures / "edition" / name for name in names]
        assert run("init", "e", *sources, *texts, "--by", "Ann Lee").exit_code == 0

    return init


@pytest.fixture
def start():
    """Runs `replay review e`. The process that it returns has the `address` that was printed."""
    servers = []

    def started(*options):
        words = ["review", "e", "--no-browser", "--jobs", "1", *options]
        command = [sys.executable, "-c", "from replay.cli import main; main()", *words]
        servers.append(server := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        server.address = server.stdout.readline().strip()
        return server

    yield started
    for server in servers:
        server.kill()
        server.communicate()


@pytest.fixture
def page(browser):
    """A script error, or a request for anything but the review's own server, fails the test."""
    page, troubles = browser.new_page(viewport={"width": 1280, "height": 720}), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or troubles.append(r.url))
    yield page
    page.close()
    assert troubles == []
