"""What one model is shown in the map study, and in which words."""

from dataclasses import dataclass
from typing import Self

from cartobench.config.maps import MapModel, Maps
from cartobench.config.models import ModelSpec
from cartobench.maps.prompts import prompt_texts

#: The layout and prompt under which a vision encoder sees a pair.
DIFFERENCE, NO_PROMPT = "difference", ""


@dataclass(frozen=True)
class Showing:
    """The first layout meets every prompt. Other layouts, controls and cues meet the main one."""

    layouts: tuple[str, ...]
    prompts: dict[str, str]  # texts by name
    main_prompt: str  # a name
    sites: int | None = None
    system_prompt: str = ""
    examples: int = 0

    @classmethod
    def of(cls, model: ModelSpec, maps: Maps) -> Self:
        if not isinstance(model, MapModel):
            return cls((DIFFERENCE,), {NO_PROMPT: NO_PROMPT}, NO_PROMPT)
        layouts = tuple(dict.fromkeys(model.layouts))
        main, system_prompt = maps.main_name, maps.system_prompt or ""
        return cls(layouts, prompt_texts(maps), main, model.sites, system_prompt, maps.examples)

    @property
    def main_text(self) -> str:
        return self.prompts[self.main_prompt]
