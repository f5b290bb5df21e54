"""The pen that the cards, chips and skins are drawn with: inked shapes and their symmetries."""

from tools.art.palette import INK


def shape(d: str, fill: str, width: float = 0.8, ink: str = INK) -> str:
    return (
        f'<path d="{d}" fill="{fill}" stroke="{ink}" stroke-width="{width}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    )


def line(d: str, ink: str = INK, width: float = 0.6) -> str:
    return shape(d, "none", width, ink)


def wash(d: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{d}" fill="{fill}" opacity="{opacity}"/>'


def band(d: str, fill: str, width: float) -> str:
    """A thick stroke with an ink line on either side."""
    return line(d, INK, width + 1.3) + line(d, fill, width)


def beads(d: str, fill: str, size: float, gap: float) -> str:
    return f'<g stroke-dasharray="0.01 {gap}">{line(d, fill, size)}</g>'


def disc(x: float, y: float, radius: float, fill: str, width: float = 0, ink: str = INK) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{ink}" stroke-width="{width}"/>'


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    """Path data of a rounded rectangle."""
    arc = f"A{radius} {radius} 0 0 1"
    return (
        f"M{left + radius} {top}H{right - radius}{arc} {right} {top + radius}V{bottom - radius}"
        f"{arc} {right - radius} {bottom}H{left + radius}{arc} {left} {bottom - radius}V{top + radius}"
        f"{arc} {left + radius} {top}Z"
    )


def placed(body: str, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'


def flipped(body: str, x: float = 0) -> str:
    return f'<g transform="matrix(-1 0 0 1 {2 * x} 0)">{body}</g>'


def mirrored(body: str, x: float = 0) -> str:
    return body + flipped(body, x)


def wheeled(body: str, count: int, x: float = 0, y: float = 0) -> str:
    """`count` copies, evenly turned about a point."""
    return "".join(f'<g transform="rotate({360 * i / count} {x} {y})">{body}</g>' for i in range(count))


def clipped(body: str, d: str, name: str) -> str:
    return f'<clipPath id="{name}"><path d="{d}"/></clipPath><g clip-path="url(#{name})">{body}</g>'


def fade(name: str, *stops: tuple[float, str]) -> str:
    """A top-to-bottom gradient, to be used as `url(#name)`."""
    colours = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
    return f'<linearGradient id="{name}" x2="0" y2="1">{colours}</linearGradient>'


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
