"""SmolVLM2, which reads still images as Idefics3 does."""

from cartobench.engine.families.idefics3 import Adapter

__all__ = ["Adapter"]
