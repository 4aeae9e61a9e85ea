import shutil
from types import SimpleNamespace

import pytest


@pytest.fixture
def desk(run, fixtures, tmp_path, monkeypatch):
    """An edition `e` of `slips.txt`, whose one match has two slips: z4 for d4, and f55 for f5."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(fixtures / "edition" / "two-slips.txt", "slips.txt")
    assert run("init", "e", "slips.txt", "--by", "Ann Lee").exit_code == 0

    def decide(*words):
        result = run("decide", "e", *words)
        assert result.exit_code == 0, result.stderr
        return result

    def matches(*words):
        return {
            match["id"]: match for match in run("verify", "e", "--json", *words).json["matches"]
        }

    return SimpleNamespace(decide=decide, matches=matches, source=tmp_path / "slips.txt")
