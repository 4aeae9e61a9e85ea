from pathlib import Path

import pytest


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(text, name="match.txt"):
        Path(name).write_text(text, "utf-8")
        return name

    return save
