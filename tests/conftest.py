import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest files start first, so that the workers end together."""
    longest = {"test_presets.py", "test_reproducibility.py"}
    items.sort(key=lambda item: item.path.name not in longest)


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def reference_data():
    """Real charts, Lagos places and pet photographs, which may not be redistributed."""
    folder = os.environ.get("CARTOBENCH_REFERENCE_DATA")
    if not folder:
        pytest.skip("CARTOBENCH_REFERENCE_DATA is not set")
    return Path(folder)
