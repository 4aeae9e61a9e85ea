import pytest
from click.testing import CliRunner

from replay.cli import cli

AWKWARD = "</script><img src=x onerror=document.title='run'>&"
RECORD = f"""[Game "toils"]
[Id "../../Outside"]
[First "{AWKWARD}"]
[Second "Ann <ann@example.org>"]

1. @a1 @c1 {{<b>bold</b> says bob@example.org}}
2. @a3 @c3 @e3 @g3
"""


def _build(output, *arguments, status=0):
    result = CliRunner().invoke(cli, ["site", *map(str, arguments), "-o", str(output)])
    assert result.exit_code == status, result.output
    return result


@pytest.fixture(scope="session")
def build():
    return _build


@pytest.fixture(scope="session")
def archive_site(tmp_path_factory):
    output = tmp_path_factory.mktemp("archive")
    _build(output)
    return output


@pytest.fixture(scope="session")
def awkward_site(tmp_path_factory):
    """A match whose id, names and comment look like a path, markup and addresses."""
    folder = tmp_path_factory.mktemp("awkward")
    (folder / "match.agn").write_text(RECORD, "utf-8")
    _build(folder / "deep" / "site", folder / "match.agn")
    return folder / "deep" / "site"
