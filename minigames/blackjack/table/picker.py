"""The dialog in which the player picks a table."""

from collections.abc import Sequence
from functools import partial

from backroom import Pager, Stage

from ..rules.house_rules import Rules
from ..wording import describe_table, table_title
from .components import Order
from .turn import take_turn

_PER_PAGE, _COMPACT_PER_PAGE = 6, 3


def pick_table(stage: Stage, tables: Sequence[Rules], current: Rules) -> None:
    text, pager = stage.text, Pager(len(tables), _COMPACT_PER_PAGE if stage.canvas.is_compact else _PER_PAGE)
    dialog = stage.ui.dialog(text("tables_title"), padding=(8, 5))

    def move_to(rules: Rules) -> None:
        dialog.close()
        if rules != current:
            take_turn(stage.world, Order(rules))
            stage.reset_funds()

    for index, rules in enumerate(tables):
        row = dialog.row(gap=3, visible=pager.showing(index))
        button = row.button(
            table_title(rules, text), partial(move_to, rules), style="go", width=190, compact={"width": 100}
        )
        row.label(describe_table(rules, text), width=430, align="left")
        if rules == current:
            stage.ui.focus(button)
    footer = dialog.row()
    pager.add_buttons(footer, text)
    footer.button(text("close"), dialog.close, width=150, height=44)
