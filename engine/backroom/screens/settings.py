"""The dialog in which the player changes the settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..language.numerals import Number
from ..language.wordings import Wording
from ..settings import SPEEDS, TEXT_SIZES, Settings
from ..texts import ENGINE_TEXTS, Texts, check_rewording, translated
from ..ui.group import Dialog, Group
from ..ui.ui import UI

_VOLUME_STEP = 0.05


def open_settings(
    ui: UI,
    settings: Settings,
    *,
    texts: Mapping[str, Wording] | None = None,
    add_rows: Callable[[Group], object] | None = None,
) -> Dialog:
    """Put up the settings on `ui`. Each change takes effect at once.

    For a translated dialog, pass the manager's `texts`. `add_rows(dialog)` adds your own, above Close.
    """
    check_rewording(texts or {}, ENGINE_TEXTS)
    text = Texts(ui.text.rewording, translated(texts or {}), currency=ui.text.currency)
    dialog = ui.dialog(text("settings"), padding=(8, 5))

    def row(key: str) -> Group:
        line = dialog.row(gap=1.5)
        line.label(text(key), style="strong", width=190, align="left", lines=1)
        return line

    def switch(line: Group, label: str, field: str, words: tuple[str, str], width: float) -> None:
        def is_on() -> bool:
            return bool(getattr(settings, field)) != field.endswith("muted")

        line.toggle(
            label,
            lambda _: setattr(settings, field, not getattr(settings, field)),
            caption=lambda: text(words[is_on()]),
            value=is_on,
            width=width,
            compact={"width": 0.8 * width},
            height=44,
        )

    def step(field: str, by: float) -> None:
        setattr(settings, field, min(1.0, max(0.0, round(getattr(settings, field) + by, 2))))

    def percent(field: str) -> Callable[[], str]:
        return lambda: text("format_number", number=Number(getattr(settings, field), percent=True))

    for kind in () if settings.host_volumes else ("music", "effects"):
        line, volume, what = row(kind), f"{kind}_volume", text(kind)
        line.button(
            text("quieter", what=what), partial(step, volume, -_VOLUME_STEP), caption="−", width=52, height=44
        )
        line.label(percent(volume), style="strong", width=64, lines=1)
        line.button(
            text("louder", what=what), partial(step, volume, _VOLUME_STEP), caption="+", width=52, height=44
        )
        switch(line, text("mute", what=what), f"{kind}_muted", ("muted", "on"), 105)

    def choice(field: str, values: Sequence[object], caption: Callable[[], str]) -> None:
        def turn() -> None:
            setattr(settings, field, values[(values.index(getattr(settings, field)) + 1) % len(values)])
            ui.canvas.painter.set_text_size(settings.text_size)

        row(field).button(text(field), turn, caption=caption, width=300, height=44, compact={"width": 240})

    choice("speed", list(SPEEDS), lambda: text(f"speed_{settings.speed}"))
    size = lambda: text("format_number", number=Number(settings.text_size / 100, percent=True))  # noqa: E731
    choice("text_size", TEXT_SIZES, size)
    for field in ("reduced_motion", "four_colour"):
        switch(row(field), text(field), field, ("off", "on"), 300)
    if add_rows:
        add_rows(dialog)
    dialog.button(text("close"), dialog.close, style="primary", width=170)
    return dialog
