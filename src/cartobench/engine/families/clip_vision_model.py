"""CLIP's vision tower, saved without the text tower."""

from cartobench.engine.families.clip import Adapter

__all__ = ["Adapter"]
