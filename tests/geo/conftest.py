import pytest
from standins.town import town


@pytest.fixture(scope="package")
def crowded():
    return town(crowd=600)
