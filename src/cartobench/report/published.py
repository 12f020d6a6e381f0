"""What the two studies state in their text. Values shown only in their figures are left out."""

from typing import Literal, NamedTuple

import pandas as pd

MAP_STUDY = "Reasoning with Maps: Assessing Spatial Comprehension on Maps in Pre-trained Models"
GEO_STUDY = (
    "Akojenu, Adekanmbi and Soronnadi (2024), GeoLLM: Comparative Study and Enhancement of Large "
    "Language Models for Geospatial Knowledge Using Retrieval Augmented Generation. "
    "doi:10.24963/ijcai.aai4g.2024/2"
)


class Cited(NamedTuple):
    experiment: str
    label: str
    cited: str  # the statement, as it is shown
    bound: Literal["about", "above", "below"]
    value: float
    up_to: float | None = None


_STATED = (
    Cited("sanity", "BLIP-2, ViLT, LXMERT", "above 95%", "above", 0.95),
    Cited("zero_shot", "BLIP-2, ViLT, LXMERT", "at most 55%", "below", 0.55),
    Cited("probe", "BLIP-2, ViLT, LXMERT, FLAVA, GIT", "about 65 to 70%", "about", 0.65, 0.70),
    Cited("difference", "CLIP", "85%", "about", 0.85),
    Cited("human", "Two people, 50 trials each", "about 95%", "about", 0.95),
    Cited("closed_book", "GPT-4o", "above 70%", "above", 0.70),
    Cited("closed_book", "Gemini, GPT-3.5, LLaMA 2 and 3", "below 50%", "below", 0.50),
)

_SETTING = {
    "sanity": "cited: 200 photographs",
    "closed_book": "cited: Yoruba, 30 prompts",
}


def cited_rows(*experiments: str) -> pd.DataFrame:
    """Published values as rows of a chart."""
    rows = pd.DataFrame([row for row in _STATED if row.experiment in experiments])
    return rows.assign(
        detail=rows["experiment"].map(_SETTING).fillna("cited: SkyVector charts"),
        study="",
        source="cited from the study",
        tone="cited",
        up_to=rows["up_to"].astype(float),
    )
