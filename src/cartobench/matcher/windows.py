"""Windows cut from a chart. They lie wholly inside it, so no border shows how far they moved."""

from pathlib import Path

from PIL import Image

from cartobench.files import replacing


def window(chart: Image.Image, edge_px: int, right_px: int = 0, down_px: int = 0) -> Image.Image:
    """The square whose centre lies this far from the chart's centre."""
    left = (chart.width - edge_px) // 2 + int(right_px)
    top = (chart.height - edge_px) // 2 + int(down_px)
    if not (0 <= left <= chart.width - edge_px and 0 <= top <= chart.height - edge_px):
        raise ValueError(f"A {edge_px} px window at ({left}, {top}) leaves a {chart.size} chart.")
    return chart.crop((left, top, left + edge_px, top + edge_px))


def save_beside(table: Path, name: str, image: Image.Image) -> str:
    """Save in the folder named as the table's stem; return the path from the table's folder."""
    relative = f"{table.stem}/{name}.png"
    with replacing(table.parent / relative) as partial:
        image.save(partial, compress_level=1)
    return relative
