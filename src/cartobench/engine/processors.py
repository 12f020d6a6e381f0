"""Loading a processor for still images alone."""

from types import SimpleNamespace
from typing import Any

import transformers


def processor_class(config: Any) -> Any:
    """The model's processor class, less its video part, which would need torchvision."""
    kind: Any = transformers.PROCESSOR_MAPPING.get(type(config), None)
    if kind is None or kind.get_attributes()[-1:] != ["video_processor"]:
        return transformers.AutoProcessor

    class ForStills(kind):  # type: ignore[misc]
        video_processor = SimpleNamespace(num_frames=None, fps=None)  # read by chat templates

        @classmethod
        def get_attributes(cls) -> list[str]:
            return list(kind.get_attributes()[:-1])

        @classmethod
        def from_dict(cls, settings: dict[str, Any], **named: Any) -> Any:
            return super().from_dict(settings | {"video_processor": None}, **named)

    return ForStills
