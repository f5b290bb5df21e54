"""Casino chips: their colours, and stacks of them that add up to an amount."""

from .canvas import Canvas, Point

_COLOURS = (
    (1000, "gold"),
    (500, "purple"),
    (100, "black"),
    (50, "orange"),
    (25, "green"),
    (10, "blue"),
    (5, "red"),
    (1, "white"),
)


def chip_picture(value: int, view: str = "") -> str:
    """The picture of the largest chip that is worth no more than `value`."""
    return f"images/ui/chip_{next(colour for worth, colour in _COLOURS if worth <= value)}{view}.png"


def chips_for(amount: int, tallest: int) -> list[int]:
    """The fewest chips that make `amount`, largest first. A stack that would be taller is cut off."""
    chips: list[int] = []
    for worth, _ in _COLOURS:
        count, amount = divmod(amount, worth)
        chips += [worth] * min(count, tallest - len(chips))
    return chips


def draw_chips(canvas: Canvas, amount: int, at: Point, *, alpha: float = 1.0, tallest: int = 12) -> None:
    """Draw a stack of chips worth `amount`, with the middle of the lowest at `at`."""
    if canvas.is_compact:
        for height, worth in enumerate(chips_for(amount, tallest)):
            canvas.image(
                chip_picture(worth, "_side"), (at[0] - 14, at[1] - 9 - 4 * height, 28, 18), alpha=alpha
            )
        return
    if amount > 0 and not canvas.theme.grid:
        canvas.shadow((at[0] - 23, at[1] - 4, 48, 22), blur=7, alpha=0.5 * alpha)
    for height, worth in enumerate(chips_for(amount, tallest)):
        lean = (height * 7) % 3 - 1
        canvas.image(
            chip_picture(worth, "_side"), (at[0] - 28 + lean, at[1] - 19 - 6 * height, 56, 38), alpha=alpha
        )
