import re
from pathlib import Path

from notation.reading import read_text
from replay.api.reports import reports
from replay.verify.match import Settings

SPECIFICATION = Path(__file__).resolve().parents[3] / "docs" / "record.md"


def test_the_examples_read_and_replay():
    examples = re.findall(r"```\w*\n(.*?)```", SPECIFICATION.read_text("utf-8"), re.DOTALL)
    found = [report for text in examples for report in reports(read_text(text, ""), Settings())]
    assert [report.verdict for report in found] == ["legal", "legal", "legal"]
