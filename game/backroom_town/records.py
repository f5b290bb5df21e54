"""The page of records in the pause menu."""

from backroom import UI, Group, MinigameOverlayManager, Pager

from .texts import Text

_COLUMNS = ("played", "won", "best_streak", "biggest_win", "net")
_PER_PAGE = 10


def open_records(ui: UI, overlays: MinigameOverlayManager, text: Text) -> None:
    """Put up a row for each minigame. Practice doesn't count."""
    dialog = ui.dialog(text("records_page"), gap=1.2, padding=(8, 5))
    entries = sorted(overlays.catalog.entries(), key=lambda entry: overlays.title(entry.name))
    pager = Pager(len(entries), _PER_PAGE)
    heads = dialog.row()
    heads.label("", width=240)
    for head in _COLUMNS:
        heads.label(
            text(f"records_{head}"), style="strong", colour="accent", width=130, align="right", lines=1
        )
    dialog.drawing((950, 2), lambda canvas, rect: canvas.box(rect, "ink_muted"))
    for index, entry in enumerate(entries):
        records, row = overlays.records(entry.name), dialog.row(visible=pager.showing(index))
        row.label(overlays.title(entry.name), style="strong", width=240, align="left", lines=1)
        nothing = "0" if records.played else "–"
        for count in (records.played, records.won, records.best_streak, records.biggest_win):
            _add_cell(
                row, text("format_number", number=count) if count else nothing, "text" if count else "muted"
            )
        sign, colour = ("+", "good") if records.net > 0 else ("−", "bad") if records.net else ("", "muted")
        _add_cell(
            row, sign + text("format_number", number=abs(records.net)) if records.net else nothing, colour
        )
    footer = dialog.row()
    pager.add_buttons(footer, text)
    footer.button(text("close"), dialog.close, style="primary", width=170, height=44)


def _add_cell(row: Group, words: str, colour: str) -> None:
    row.label(words, colour=colour, width=130, align="right", lines=1)
