import json

import pytest

from cartobench.config.params import stored_params
from cartobench.credentials import concealed, filled, without_secrets
from cartobench.errors import UserError


@pytest.mark.parametrize(
    "form",
    [
        "https://ada:{}@tiles.example/1/2/3.png",
        "https://ada:{}@tiles.example:8443/1/2/3@2x.png",
        "https://{}@tiles.example/1/2/3.png",
        "https://tiles.example/1/2/3@2x.png?style=dark&access_token={}",
        "https://tiles.example/1/2/3.png?apiKey={}",
        "https://tiles.example/1/2/3.png?subscription-key={}&v=2",
        "https://tiles.example/areas.geojson?sv=2026&sig={}",
        "https://tiles.example/key/{}/1/2/3.png",
        "postgresql://ada:{}@db.example:5432/places",
        "postgresql://db.example/places?sslpassword={}",
    ],
)
def test_a_secret_must_come_from_the_environment(form):
    with pytest.raises(ValueError, match="environment variable") as refusal:
        without_secrets(form.format("hunter2hunter2"))
    assert "hunter2" not in str(refusal.value)
    assert without_secrets(form.format("${PASS}")) == form.format("${PASS}")


@pytest.mark.parametrize(
    "address",
    [
        "http://127.0.0.1:8080/{z}/{x}/{y}@2x.png?layer=roads&keyword=a",
        "postgresql://ada@db.example/places",
        "tiles/key=value/{z}/{x}/{y}.png",
    ],
)
def test_other_addresses_pass(address):
    assert without_secrets(address) == address


def test_a_secret_is_escaped_for_the_request_and_kept_out_of_messages(monkeypatch):
    with pytest.raises(UserError, match="TILE_PASS"):
        filled("https://tiles.example/${TILE_PASS}/1.png")
    monkeypatch.setenv("TILE_PASS", "a/b@c")
    address = filled("https://tiles.example/${TILE_PASS}/1.png")
    assert address == "https://tiles.example/a%2Fb%40c/1.png"
    assert concealed(address) == "https://tiles.example/${TILE_PASS}/1.png"


def test_a_run_that_stored_a_token_still_opens_without_it(tmp_path):
    tiles = dict.fromkeys(["vfr", "ifr"], "https://tiles.example/{z}/{x}/{y}.png?key=hunter2")
    (tmp_path / "settings.json").write_text(json.dumps({"charts": {"source": "tiles", **tiles}}))
    params = stored_params(tmp_path / "settings.json")
    assert params.charts.source == "tiles" and "hunter2" not in params.model_dump_json()
