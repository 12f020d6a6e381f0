"""Charts here spell out their own ground: red is x, green is y and blue is the site."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from sklearn.ensemble import ExtraTreesClassifier

from cartobench.charts.mercator import footprint
from cartobench.errors import UserError
from cartobench.maps.harder import marks
from cartobench.maps.harder.answer import matcher_replies
from cartobench.maps.harder.draw import Draw
from cartobench.maps.harder.generate import make_questions
from cartobench.maps.harder.kinds import KINDS, kind_named
from cartobench.maps.samples import pair_up, read_sites
from cartobench.matcher.matching import Match
from cartobench.matcher.shifted import make_shifted

EDGE, SITES = 384, 16


@pytest.fixture(scope="module")
def charts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("charts")
    y, x = np.mgrid[:EDGE, :EDGE] // 2
    for style in ("vfr", "ifr"):
        (folder / style).mkdir()
        for site in range(SITES):
            pixels = np.dstack([x, y, np.full_like(x, site)]).astype(np.uint8)
            Image.fromarray(pixels).save(folder / style / f"{site}.png")
    site = np.arange(SITES)
    lat, lon = np.full(SITES, 40.0), site // 2 + site % 2 / 10  # they overlap in twos
    edges = dict(zip(["west", "south", "east", "north"], footprint(lat, lon), strict=True))
    pd.DataFrame({"ident": site, "lat": lat, "lon": lon, **edges}).to_csv(folder / "sites.csv")
    return folder


@pytest.fixture(scope="module")
def samples(charts):
    sites = read_sites(charts).assign(cluster="c", source="drawn")
    rows = pair_up(sites, np.arange(SITES) ^ 2, ".")
    return rows.assign(split=np.repeat(["train", "test"], SITES))


def ground(image):
    """The ground at the top left corner (x, y, site), and the way that the top edge runs."""
    left, right = np.array([image.getpixel((x, 0)) for x in (0, image.width - 1)])
    return np.array([*left[:2] * 2, left[2], *np.sign(right - left)[:2]])


class Oracle:
    def match(self, pairs):
        for a, b in pairs:
            gap = ground(a) - ground(b)
            yield Match(-float(np.abs(gap[2:]).sum()), *gap[:2])


@pytest.fixture(scope="module")
def questions(samples, charts):
    return make_questions(samples, charts, charts / "harder.csv", None, 8, seed=0)


def test_true_answers_follow_from_the_pixels(questions, charts):
    assert matcher_replies(questions, charts, Oracle()) == questions["truth"].tolist()


def test_a_turn_is_clockwise(charts):
    draw = Draw(read_sites(charts), charts, np.random.default_rng(0))
    first, second = kind_named("rotation").pose(draw, 1).images
    assert np.array_equal(np.rot90(first, -1), second)


def test_answers_are_balanced_and_the_text_is_the_same_for_all(questions):
    groups = questions.groupby(["category", "split"])
    assert len(groups) == 2 * len(KINDS) == 8
    for _, rows in groups:
        options = rows["options"].iloc[0].split("|")
        assert rows["truth"].value_counts().to_dict() == dict.fromkeys(options, 8 // len(options))
        assert len(rows.drop_duplicates(["question", "options"])) == 1


def test_charts_stay_in_their_split_and_distractors_share_no_ground(questions, charts):
    for row in questions.itertuples():
        sites = [ground(Image.open(charts / path))[2] for path in row.images.split("|")]
        assert {site < SITES // 2 for site in sites} == {row.split == "train"}
        assert all(a // 2 != b // 2 for a, b in combinations(sites[1:], 2))


@pytest.mark.parametrize("name", KINDS)
def test_no_answer_can_be_learnt_from_one_map(name, charts):
    """The guesser is told a map's exact site, frame, turn and marks: more than any model sees."""
    kind, random = kind_named(name), np.random.default_rng(0)
    draw = Draw(read_sites(charts), charts, random)
    answers = random.integers(len(kind.OPTIONS), size=400)
    letters = {"shift": (kind.OPTIONS, ""), "point": ("X", kind.OPTIONS)}.get(name, ("", ""))
    sides = [[], []]
    for answer in answers:
        first, *others = kind.pose(draw, answer).images
        for side, images, shown in zip(sides, ([first], others), letters, strict=True):
            badges = marks.find(images[0], shown).ravel() if shown else []
            side.append(np.hstack([*map(ground, images), badges]))

    def accuracy(features):
        trees = ExtraTreesClassifier(30, random_state=0).fit(features[:200], answers[:200])
        return trees.score(features[200:], answers[200:])

    chance = 1 / len(kind.OPTIONS)
    assert max(map(accuracy, sides)) < chance + 0.09
    leaky = np.column_stack([sides[1], answers])
    assert accuracy(leaky) > chance + 0.3


def test_copying_the_marks_place_in_the_frame_does_not_answer(questions, charts):
    for paths in questions.query("category == 'point'")["images"]:
        first, second = (Image.open(charts / path) for path in paths.split("|"))
        assert np.ptp(np.hypot(*(marks.find(second, "ABCD") - marks.find(first, "X")).T)) < 2


def test_the_same_seed_gives_the_same_questions(questions, samples, charts, tmp_path):
    again = make_questions(samples, charts, tmp_path / "harder.csv", ["point"], 8, seed=0)
    assert again.equals(questions.query("category == 'point'").reset_index(drop=True))
    path = again["images"][0].split("|")[0]
    assert (tmp_path / path).read_bytes() == (charts / path).read_bytes()


def test_a_split_with_too_little_ground_is_named_and_left_out(samples, charts, tmp_path, capsys):
    assert make_questions(samples[:8], charts, tmp_path / "h.csv", ["which_chart"], 4, 0).empty
    assert "No which_chart questions for the train split" in capsys.readouterr().err


def test_an_unknown_kind_lists_the_known(samples, charts, tmp_path):
    with pytest.raises(UserError, match="rotation, shift"):
        make_questions(samples, charts, tmp_path / "h.csv", ["scale"], 4, 0)


def test_shifted_samples_state_their_offsets_and_have_no_border(samples, charts, tmp_path):
    table = make_shifted(samples[2:], charts, tmp_path / "shifted.csv", seed=0)
    assert table["dx"].abs().max() > EDGE / 8
    for row in table.itertuples():
        a, b = Image.open(tmp_path / row.a), Image.open(tmp_path / row.b)
        assert a.size == b.size == (288, 288)
        assert b.getextrema()[2] == (int(row.site_b),) * 2
        if row.truth == "yes":
            assert (ground(a) - ground(b))[:2] == pytest.approx([row.dx, row.dy], abs=1)
        else:
            assert np.isnan(row.dx)
