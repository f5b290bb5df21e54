"""Shows a long list a page at a time."""

from collections.abc import Callable

from ..economy.amounts import whole_amount
from ..texts import Texts
from .group import Group
from .options import ButtonOptions


class Pager:
    """For a list of `count` things, `per_page` to a page. `page` is the one on show, from 0."""

    def __init__(self, count: int, per_page: int = 1) -> None:
        self.page = 0
        self._per_page = whole_amount(per_page, "per_page", least=1)
        self._pages = -(-whole_amount(count, "count") // per_page)

    def showing(self, index: int) -> Callable[[], bool]:
        """The `visible` of the widget for thing number `index`."""
        return lambda: self.page == index // self._per_page

    def add_buttons(self, row: Group, text: Callable[..., str] | None = None, *, width: float = 130) -> None:
        """Add Previous, the page's number and Next to `row`, if there is more than one page.

        Pass `stage.text` for them to be in the host's words.
        """
        if self._pages > 1:
            say, size = text or Texts(), ButtonOptions(width=width, height=44, autofocus=False)
            row.button(say("previous"), lambda: self._turn(-1), **size)
            row.label(
                lambda: say("page", page=self.page + 1, pages=self._pages),
                width=0.7 * width,
                lines=1,
                compact={"width": 60},
            )
            row.button(say("next"), lambda: self._turn(1), **size)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
