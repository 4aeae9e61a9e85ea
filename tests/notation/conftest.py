import pytest


@pytest.fixture
def read(run, tmp_path):
    """What `scan --json` makes of these bytes or this text: `.matches`, and the run's result."""

    def scanned(data, *options, name="source"):
        path = tmp_path / name
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        result = run("scan", path, "--json", *options)
        result.matches = result.json["matches"] if result.stdout else []
        return result

    return scanned
