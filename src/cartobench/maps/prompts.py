"""The map study's prompts, worded as it prints them."""

from cartobench.config.maps import Maps

_YES_OR_NO = "Answer with “Yes” or “No”. Answer:"
_TWO_STYLES = "The following image contains two maps with different styles side by side."

PROMPTS: dict[int, str] = {
    1: f"Are these two maps the same? {_YES_OR_NO}",
    2: f"Do these two maps show the same location? {_YES_OR_NO}",
    3: "Do the two charts depict the same area? Answer:",
    4: f"{_TWO_STYLES} Do the two maps show the same location? {_YES_OR_NO}",
    5: "On the left there is a map from the VFR dataset and on the right a map from the IFR "
    f"dataset. Do the two maps show the same location? {_YES_OR_NO}",
    6: "There are two maps of different styles, do they represent the same area or are they "
    "completely different? Answer:",
    7: f"{_TWO_STYLES} Do the two maps show the same location? Try to compare the maps by looking "
    f"at key landmarks or features. {_YES_OR_NO}",
    8: "Carefully examine the following two images that contain two maps with different styles "
    "side by side. Do the two maps correspond on the same latitude and longitude point? It is of "
    f"utmost importance that you answer this correctly. {_YES_OR_NO}",
}

CAT_PROMPT = "Is this an image of a cat? Answer:"

#: Not in the study, which names chain of thought as future work.
REASONING_PROMPT = (
    "Do these two maps show the same location? Briefly compare their shorelines, chart lines and "
    "names, step by step. Then end with “Final answer: Yes” or “Final answer: No”."
)


def with_reasoning(question: str, options: str) -> str:
    """A harder question with chain of thought. `options` are split by |."""
    return (
        f"{question}\n\nFirst reason briefly, step by step. Then end with “Final answer:” and one "
        f"of: {options.replace('|', ', ')}."
    )


def prompt_texts(settings: Maps) -> dict[str, str]:
    """The prompts to ask, by the name that results give them."""
    return dict(
        (str(prompt), PROMPTS[prompt]) if isinstance(prompt, int) else (prompt.name, prompt.text)
        for prompt in settings.prompts
    )
