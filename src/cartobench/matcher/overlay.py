"""A picture of two maps laid over each other."""

from PIL import Image, ImageChops, ImageDraw

OUTLINES = ((213, 94, 0), (0, 114, 178))
#: The first map fades towards white, so that the second one's lines stand out on it.
FADE = 0.4


def draw_overlay(a: Image.Image, b: Image.Image, dx: float, dy: float) -> Image.Image:
    """Both maps whole: `a`, edged in orange, has its centre at (dx, dy) from that of `b`."""
    x, y = round((b.width - a.width) / 2 + dx), round((b.height - a.height) / 2 + dy)
    left, top = min(x, 0), min(y, 0)
    size = (max(x + a.width, b.width) - left, max(y + a.height, b.height) - top)
    corners = ((x - left, y - top), (-left, -top))
    blank = Image.new("RGB", size, "white")
    layers = [blank.copy(), blank.copy()]
    for layer, image, corner in zip(layers, (a, b), corners, strict=True):
        layer.paste(image, corner)
    picture = ImageChops.multiply(Image.blend(layers[0], blank, FADE), layers[1])
    for image, (x, y), colour in zip((a, b), corners, OUTLINES, strict=True):
        frame = (x, y, x + image.width - 1, y + image.height - 1)
        ImageDraw.Draw(picture).rectangle(frame, outline=colour, width=2)
    return picture
