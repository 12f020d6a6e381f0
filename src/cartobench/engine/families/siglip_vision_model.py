"""SigLIP's vision tower, saved without the text tower."""

from cartobench.engine.families.siglip import Adapter

__all__ = ["Adapter"]
