"""Writes a picture as a one-page vector PDF, with its fonts embedded."""

from io import BytesIO
from typing import Any

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from replay.draw.primitives import BASELINE, Circle, Item, Path, Picture, Style, Text, plain
from replay.draw.typeface import BOLD, REGULAR

_POINTS_PER_PIXEL = 0.75
_ROUND = 1
_NON_ZERO = 1  # the fill rule, as in SVG


def to_pdf(picture: Picture) -> bytes:
    for font in (REGULAR, BOLD):
        registerFont(TTFont(font.stem, str(font)))
    output = BytesIO()
    width, height = picture.width * _POINTS_PER_PIXEL, picture.height * _POINTS_PER_PIXEL
    # Printers refuse a font that is not embedded, as the default first font would be.
    options: dict[str, Any] = {"invariant": True, "initialFontName": REGULAR.stem}
    canvas = Canvas(output, (width, height), **options)
    canvas.setTitle(plain(picture.description))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.translate(0, height)
    canvas.scale(_POINTS_PER_PIXEL, -_POINTS_PER_PIXEL)
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)
    for item in picture.items:
        _draw(canvas, item, 1)
    canvas.save()
    return output.getvalue()


def _draw(canvas: Canvas, item: Item, opacity: float) -> None:
    canvas.saveState()
    if isinstance(item, Circle):
        canvas.circle(item.x, item.y, item.radius, **_use(canvas, item.style, opacity))
    elif isinstance(item, Path):
        _draw_path(canvas, item, opacity)
    elif isinstance(item, Text):
        canvas.translate(item.x, item.y + BASELINE * item.size)
        canvas.scale(1, -1)
        canvas.setFont((BOLD if item.bold else REGULAR).stem, item.size)
        canvas.setFillColor(item.colour, opacity)
        write = canvas.drawString if item.anchor == "start" else canvas.drawCentredString
        write(0, 0, plain(item.text))
    else:
        canvas.translate(item.x, item.y)
        canvas.scale(item.scale, item.scale)
        for inner in item.stamp.items:
            _draw(canvas, inner, opacity * item.opacity)
    canvas.restoreState()


def _draw_path(canvas: Canvas, item: Path, opacity: float) -> None:
    if not any(item.lines):
        return
    path = canvas.beginPath()
    for first, *others in filter(None, item.lines):
        path.moveTo(*first)
        for point in others:
            path.lineTo(*point)
        if item.closed:
            path.close()
    canvas.drawPath(path, fillMode=_NON_ZERO, **_use(canvas, item.style, opacity))


def _use(canvas: Canvas, style: Style, opacity: float) -> dict[str, int]:
    if style.fill:
        canvas.setFillColor(style.fill, opacity * style.opacity)
    if style.stroke:
        canvas.setStrokeColor(style.stroke, opacity * style.opacity)
        canvas.setLineWidth(style.width)
    if style.dash:
        canvas.setDash(style.dash, style.dash)
    return {"fill": int(bool(style.fill)), "stroke": int(bool(style.stroke))}
