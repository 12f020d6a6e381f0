"""What every section of params.yaml shares."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from cartobench.errors import UserError


class Section(BaseModel):
    """A group of settings. A field's docstring is its entry in the settings reference."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @classmethod
    def from_options(cls, **options: Any) -> Self:
        """The settings that a command's options give, or a `UserError` that names the bad one."""
        try:
            return cls(**options)
        except ValidationError as error:
            first = error.errors()[0]
            cause = first["msg"].removeprefix("Value error, ")
            raise UserError(": ".join([*map(str, first["loc"][-1:]), cause]) + ".") from None
