from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real pages, which the project may not hold itself."""
    if not (SHARED / "site").is_dir():
        pytest.skip("needs a copy of the real pages in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def fixtures():
    return Path(__file__).resolve().parent / "fixtures"
