import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SHARED = Path(os.environ.get("REPLAY_PAGES") or Path(__file__).resolve().parents[2] / "shared")


@pytest.fixture(scope="session")
def shared():
    """The folder of real pages, which the project may not hold itself."""
    if not (SHARED / "site").is_dir():
        pytest.skip("needs a copy of the real pages; see REPLAY_PAGES in docs/architecture.md")
    return SHARED


@pytest.fixture(scope="session")
def fixtures():
    return Path(__file__).resolve().parent / "fixtures"


@pytest.fixture(autouse=True)
def _show_internal_errors(monkeypatch):
    monkeypatch.setenv("REPLAY_DEBUG", "1")


@pytest.fixture
def run():
    """Call the command line. `run("verify", "--json").json` is the parsed output."""
    from replay.cli import cli

    def invoke(*arguments, stdin=None):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(cli, words, input=stdin, catch_exceptions=False)
        if "--json" in words and result.stdout:
            result.json = json.loads(result.stdout)
        return result

    return invoke
