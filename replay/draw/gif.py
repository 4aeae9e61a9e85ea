"""Writes a series of pictures as an animated GIF."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from replay.draw.primitives import Picture
from replay.draw.raster import to_png

_FRAME_MILLISECONDS = 900
_LAST_FRAME_MILLISECONDS = 4000


def to_gif(pictures: Sequence[Picture], width: int) -> bytes:
    """Captions differ in length, so every frame takes the size of the largest."""
    wide, high = max(p.width for p in pictures), max(p.height for p in pictures)

    def render(picture: Picture) -> Image.Image:
        png = to_png(picture._replace(width=wide, height=high), width)
        return Image.open(BytesIO(png)).convert("RGB")

    # One palette for all frames keeps the board from flickering, and the file small.
    samples = [render(pictures[index]) for index in (0, len(pictures) // 2, -1)]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * sample.height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    frames = (render(p).quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    durations = [_FRAME_MILLISECONDS] * (len(pictures) - 1) + [_LAST_FRAME_MILLISECONDS]
    output = BytesIO()
    next(frames).save(
        output, "GIF", save_all=True, append_images=frames, duration=durations, loop=0
    )
    return output.getvalue()
