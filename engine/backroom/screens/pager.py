"""Turning the pages of a dialog."""

from collections.abc import Callable

from ..ui.group import Group


class Pager:
    """Which of `pages` is on show."""

    def __init__(self, pages: int) -> None:
        self._pages = pages
        self._page = 0

    def showing(self, page: int) -> Callable[[], bool]:
        """The `visible` of a page's widgets."""
        return lambda: self._page == page

    def add_buttons(self, row: Group, text: Callable[..., str]) -> None:
        """Add Previous and Next to `row`, if there is more than one page."""
        if self._pages > 1:
            size = {"width": 130, "height": 44, "autofocus": False}
            row.button(text("previous"), lambda: self._turn(-1), **size)
            row.label(lambda: text("page", page=self._page + 1, pages=self._pages), width=90, lines=1)
            row.button(text("next"), lambda: self._turn(1), **size)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
