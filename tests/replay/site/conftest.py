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
ANNOTATED = """[Game "gomoku"]
[First "Ann"]
[Second "Ben"]

1. @a1 2. @b1
3. @c3! {The *only* move. [Why](https://example.org/why)} {[%figure mark=c3 arrow=a1-c3] A line.}
(3. @d4? 4. @c3 (4. @e4 {Or this.}) 5. @f6)
4. @e5

[Game "toils"]
[First "Ann"]
[Second "Ben"]
[Date "2003.12.20"]
[EndDate "2005.01.03"]

1. @a1 @c1
2. @a1 @c3 @e3 @g3

[Game "hex"]
[First "Cy"]

1. @a1 2. @c1 (2. @e1 3. @e1) 3. @g1
"""
UNKNOWN = """Zigzag

     Ann    Ben
1.   b2     c3
2.   d2     b4
3.   a1     e5
4.   d4     a3

a b c d e
x . . . .  1
. x . x .  2
o . o . .  3
. o . x .  4
. . . . o  5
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


@pytest.fixture(scope="session")
def annotated_site(tmp_path_factory):
    """Matches that are annotated, faulty and dated, faulty in a variation, and of no known game."""
    folder = tmp_path_factory.mktemp("annotated")
    (folder / "matches.agn").write_text(ANNOTATED, "utf-8")
    (folder / "unknown.txt").write_text(UNKNOWN, "utf-8")
    _build(folder / "site", folder / "matches.agn", folder / "unknown.txt", status=1)
    return folder / "site"


@pytest.fixture(scope="session")
def unseen_turns():
    """A script that steps to the end, and returns each turn at which the board, the button, the
    line that gives the move or the move's row in the list is out of view."""
    return """
        const one = (selector) => document.querySelector(selector), unseen = [];
        const within = (element, top, bottom) => {
            const box = element.getBoundingClientRect();
            return box.top >= top - 1 && box.bottom <= bottom + 1;
        };
        one(".viewer").scrollIntoView();
        for (let turn = 1; turn <= Number(one(".slider").max); turn++) {
            one("[data-step=forward]").click();
            const row = one("[aria-current] > a"), list = one(".moves").getBoundingClientRect();
            const parts = [one(".board"), one(".played"), one("[data-step=forward]"), row];
            const isSeen = parts.every((part) => within(part, 0, innerHeight));
            if (!isSeen || !within(row, list.top, list.bottom)) unseen.push(turn);
        }
        return unseen;
    """
