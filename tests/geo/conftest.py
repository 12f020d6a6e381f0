import pytest
from standins.town import town

from cartobench.geo.grounded import Grounded
from cartobench.geo.language import load_languages


@pytest.fixture(scope="package")
def grounded():
    return Grounded(town(), load_languages())


@pytest.fixture(scope="package")
def crowded():
    return town(crowd=600)
