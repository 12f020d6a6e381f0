"""What every section of params.yaml shares."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    """A group of settings. A field's docstring is its entry in the settings reference."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)
