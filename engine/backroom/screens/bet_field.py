"""Choosing a bet: by typing, or with chips."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import Unpack

from ..arguments import require_flag, require_function, whole_amount
from ..drawing.chips import chip_picture
from ..language.numerals import Money, Number
from ..plugins.stage import Stage
from ..ui.group import Group
from ..ui.options import GroupOptions
from ..ui.widgets import Live, NumberField, now

_USUAL_DIGITS = 12
_MOST_DIGITS = 1000


class BetField(Group):
    """Calls `on_bet(amount)` with a bet that the wallet covers, or tells the player what is wrong.

    It keeps to the options `min_bet` and `max_bet`, if the minigame declares them, and to `most`; with
    `fixed`, to the values of the `chips`. If it is `optional`, an empty field is a bet of 0. With
    `funds`, such as the chips of a buy-in, those must cover the bet in place of the wallet. A house's
    bank must cover it too, if it is `against_bank`. It stakes nothing itself.
    A player who can make no bet is told why, and offered Leave. `action` labels its
    button. The other options are the fields of `Group`.
    """

    def __init__(
        self,
        stage: Stage,
        on_bet: Callable[[int], object],
        *,
        action: str | None = None,
        chips: Sequence[int] = (1, 5, 25, 100),
        fixed: bool = False,
        optional: bool = False,
        most: Live[int | None] = None,
        funds: Live[int] | None = None,
        against_bank: bool = True,
        **options: Unpack[GroupOptions],
    ) -> None:
        require_function(on_bet, "on_bet", "amount")
        options.setdefault("gap", 1.5)
        super().__init__(**options)
        self._stage = stage
        self._on_bet = on_bet
        self._chips = tuple(whole_amount(chip, "a chip", least=1) for chip in chips)
        self._fixed = require_flag(fixed, "fixed")
        self._optional = require_flag(optional, "optional")
        self._least: int = stage.options.get("min_bet", 1)
        self._most = most
        self._complaint = ""
        text = stage.text
        self._funds = funds
        self._is_against_bank = require_flag(against_bank, "against_bank")
        if funds is None:
            stage.out_of_funds = lambda: not self.can_bet
        self._last = 0
        self._bank = stage.bank
        tray = self.row(gap=1.6, visible=self.is_open)
        self._add_shortcut(tray, "half", lambda: (self.amount or self._last) // 2)
        self._add_shortcut(tray, "double", lambda: (self.amount or self._last) * 2)
        for value in self._chips:
            tray.button(
                text("format_number", number=Number(value, signed=not fixed)),
                partial(self._add_chip, value),
                caption=text("format_number", number=value),
                picture=chip_picture(value),
                width=56,
                height=56,
                enabled=partial(self._can_add, value),
                autofocus=False,
            )
        self._field = NumberField(
            label=text("bet_field"),
            action=self._submit,
            on_edit=self._edited,
            point=text("format_decimal") or ".",
            max_digits=lambda: self._longest() + 1,
        )
        clear = partial(self._field.fill, "")
        has_digits = lambda: bool(self._field.digits)  # noqa: E731
        tray.button(text("bet_clear"), clear, width=84, height=40, enabled=has_digits, autofocus=False)
        self._add_shortcut(tray, "max", self._gold)
        entry = self.row(visible=self.is_open)
        entry.add(self._field)
        go = action or text("bet")
        self.button_to_bet = entry.button(
            go,
            self._submit,
            key=stage.key("bet"),
            style="primary",
            width=170,
            compact={"width": 120},
            enabled=self._has_funds,
        )
        self.label(self._message, colour=self._message_colour, width=460, compact={"width": 420, "lines": 1})
        leave = partial(stage.world.emit, "back")
        self.button(text("leave"), leave, width=170, autofocus=False, visible=lambda: not self.is_open())

    @property
    def amount(self) -> int:
        """What the field holds; 0 if it is empty."""
        return int(self._field.digits or 0)

    @property
    def can_bet(self) -> bool:
        """Whether any bet above zero would be taken."""
        bets = self._chips if self._fixed else (self._least,)
        return any(self.objection(bet) is None for bet in bets)

    def offer(self, amount: int) -> None:
        """Show `amount`, ready to be typed over, with the focus; and the objection to it, if any."""
        self._field.fill(str(amount) if amount else "")
        self._field.selected, self._last = bool(amount), amount or self._last
        self._complaint = (self.objection(amount) or "") if amount else ""
        self._stage.ui.focus(self._field)

    def objection(self, amount: int) -> str | None:
        """Why a bet of `amount` would be refused now, in the player's words; None if it would be taken."""
        text, gold, most = self._stage.text, self._gold(), self._largest()
        if amount == 0 and self._optional:
            return None
        if empty := self._empty_purse():
            return empty
        if amount == 0:
            return text("bet_zero")
        if amount > gold:
            return text("bet_too_much", amount=Money(gold))
        if self._fixed and amount not in self._chips:
            bets = (text("format_number", number=Money(chip)) for chip in self._chips)
            return text("bet_not_offered", bets=", ".join(bets))
        if amount < self._least:
            return text("bet_too_small", amount=Money(self._least))
        if (house := self._stage.house) and most == self._most_won() and most is not None and amount > most:
            return text("house_short" if most else "house_empty", name=house.name, amount=Money(most))
        if most is not None and amount > most:
            return text("bet_no_room" if most == self._room() else "bet_too_large", amount=Money(most))
        return None

    # The rest is for the engine.

    def is_open(self) -> bool:
        """False for a player who can make no bet, once no result is on its way that could change that."""
        return self._optional or self._stage.timeline.pending or self._nearest(1) > 0

    def extreme(self, is_largest: bool) -> int:
        """The largest bet that would be taken now, or else the smallest."""
        least = self._nearest(1)
        if not (is_largest or self.objection(least)):
            return least
        most = self._nearest(self._gold())
        if is_largest or self.objection(most):
            return most
        # A subclass may have a least of its own, which only its objection tells.
        return least + bisect_left(range(least, most), True, key=lambda bet: not self.objection(bet))

    def _add_shortcut(self, tray: Group, name: str, wish: Callable[[], int]) -> None:
        def fill() -> None:
            self._field.fill(str(self._nearest(wish())))
            self._field.selected = True

        def has_use() -> bool:
            return (name == "max" or bool(self.amount or self._last)) and self._nearest(1) > 0

        text = self._stage.text
        caption, width = (None, 84) if name == "max" else (text(f"bet_{name}_mark"), 48)
        tray.button(
            text(f"bet_{name}"),
            fill,
            caption=caption,
            width=width,
            height=40,
            enabled=has_use,
            autofocus=False,
        )

    def _nearest(self, wish: int) -> int:
        """The largest bet that is taken and is no more than `wish`; or else the smallest; or else 0."""
        most = self._largest()
        most = self._gold() if most is None else min(most, self._gold())
        bets = self._chips if self._fixed else (self._least, min(wish, most))
        taken = [bet for bet in bets if self._least <= bet <= most]
        return max((bet for bet in taken if bet <= wish), default=min(taken, default=0))

    def _gold(self) -> int:
        return self._stage.gold if self._funds is None else now(self._funds)

    def _empty_purse(self) -> str | None:
        if self._funds is None and not self._stage.has_wallet:
            return self._stage.text("no_inventory")
        if self._gold() <= 0:
            return self._stage.text("no_gold")
        return self._stage.text("purse_full") if self._room() == 0 else None

    def _room(self) -> int | None:
        return self._stage.room if self._funds is None else None

    def _most_won(self) -> int | None:
        """The bank as it last was with nothing queued, since it knows a result before that shows."""
        if not self._stage.timeline.pending:
            self._bank = self._stage.bank
        return self._bank if self._is_against_bank else None

    def _largest(self) -> int | None:
        most: int | None = now(self._most)
        limits = (most, self._stage.options.get("max_bet"), self._room(), self._most_won())
        return min((limit for limit in limits if limit is not None), default=None)

    def _has_funds(self) -> bool:
        return self._optional or self._empty_purse() is None

    def _longest(self) -> int:
        return min(_MOST_DIGITS, max(_USUAL_DIGITS, int(self._gold().bit_length() * 0.30103) + 1))

    def _with_chip(self, value: int) -> int:
        """A chip replaces a bet that is on offer, and adds to one that is unfinished or too small."""
        is_on_offer = self._field.selected and self.amount >= self._least
        return value if self._fixed or is_on_offer else self.amount + value

    def _can_add(self, value: int) -> bool:
        most = self._largest()
        return self._with_chip(value) <= (self._gold() if most is None else min(most, self._gold()))

    def _add_chip(self, value: int) -> None:
        self._field.fill(str(self._with_chip(value)))

    def _edited(self) -> None:
        too_long = len(self._field.digits) > self._longest()
        self._complaint = self._stage.text("bet_too_long") if too_long else ""

    def _message(self) -> str:
        hint = "bet_hint_optional" if self._optional else "bet_hint_fixed" if self._fixed else "bet_hint"
        if (bank := self._most_won()) is not None:
            return self._trouble() or self._stage.text("house_most", amount=Money(bank))
        return self._trouble() or self._stage.text(hint)

    def _trouble(self) -> str:
        point = self._stage.text("bet_point") if self._field.saw_point and not self._field.selected else ""
        if not self.is_open():
            return (
                self._empty_purse() or self.objection(min(self._chips) if self._fixed else self._least) or ""
            )
        return self._complaint or point

    def _message_colour(self) -> str:
        return "bad" if self._trouble() else "muted"

    def _submit(self) -> None:
        text, digits = self._stage.text, self._field.digits
        if len(digits) > self._longest():
            objection: str | None = text("bet_too_long")
        elif not digits and not self._optional:
            objection = text("bet_empty")
        else:
            objection = self.objection(self.amount)
        self._complaint = objection or ""
        self._field.selected = bool(digits)
        if objection:
            self._stage.audio.play("sounds/ui/denied.ogg")
        else:
            self._last = self.amount
            self._on_bet(self.amount)
