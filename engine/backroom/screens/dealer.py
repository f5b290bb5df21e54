"""The house's face and voice at any minigame, and the closing of a table whose bank is empty."""

import pygame

from ..drawing.canvas import Box, Canvas
from ..drawing.paragraphs import Paragraph, draw_paragraphs, set_paragraphs
from ..economy.rounds import Round
from ..language.numerals import Money
from ..plugins.house import House, Person
from ..plugins.stage import DealerPlace, Hooks, Stage
from ..texts import Texts
from ..ui.group import Dialog
from .layout import screens
from .speech import Speech, draw_portrait

_MOODS = (("won", "sour"), ("lost", "pleased"))
_MOOD_SECONDS = 4.0
# How long the last result is left to be read, before an empty bank closes the table.
_CLOSING_SECONDS = 2.5


class Dealer:
    """It reacts to a round only once that shows, and its bank on show waits as long."""

    def __init__(self, stage: Stage, house: House, hooks: Hooks, *, is_for_gold: bool) -> None:
        self.speech = Speech(house, stage.options["seed"])
        self._stage = stage
        self._hooks = hooks
        hooks.dealer_words = lambda: self.speech.words
        self._mood, self._mood_seconds = "plain", 0.0
        self._bank = stage.bank
        # A minigame that is not for gold may have no use for the bank.
        self._needs_bank = is_for_gold
        self._was_broke = False
        self._empty_seconds = _CLOSING_SECONDS
        self._closing: Dialog | None = None

    def react(self, round_: Round) -> None:
        self._mood, self._mood_seconds = dict(_MOODS).get(round_.outcome, "plain"), _MOOD_SECONDS
        self._bank, self._empty_seconds = self._stage.bank, 0.0
        self._needs_bank |= bool(round_.staked or round_.net)
        self.speech.remark(*round_.tags, round_.outcome)

    def advance(self, dt: float) -> None:
        stage = self._stage
        self.speech.advance(dt)
        self._mood_seconds -= dt
        if stage.timeline.pending:
            return
        self._bank = stage.bank
        if self._bank != 0 and self._closing:
            self._closing.close()
            self._closing, stage.summary = None, ""
            stage.world.emit("tableClosed", False)
        if self._bank == 0 and self._needs_bank and not self._closing and self._is_between_rounds:
            self._empty_seconds += dt
            if self._empty_seconds > _CLOSING_SECONDS:
                self._close_table()
        is_broke = self._needs_bank and self._bank != 0 and not stage.wagers and stage.out_of_funds()
        if is_broke and not self._was_broke and (self._bank is None or stage.gold < self._bank):
            self.speech.remark("broke", wait=True)
        self._was_broke = is_broke

    def draw(self, canvas: Canvas) -> None:
        place, person = self._place(canvas), self.speech.person
        mood = self._mood if self._mood_seconds > 0 else "plain"
        canvas.painter.cached(
            _draw_face, canvas, person, mood, (*place.face,), (person.name, person.face(mood))
        )
        if place.plate:
            canvas.cached(_draw_plate, self._stage.ui.text, place.plate, person.name, self._bank)
        self.speech.draw(canvas, place.bubble, place.face)

    @property
    def _is_between_rounds(self) -> bool:
        # A buy-in stays open from round to round.
        return all(wager.worth > wager.amount for wager in self._stage.wagers)

    def _place(self, canvas: Canvas) -> DealerPlace:
        if place := self._hooks.dealer_place(canvas) or screens(canvas).dealer:
            return place
        left = canvas.window.left + 4
        return DealerPlace(face=(left, 40, 48, 48), bubble=(left + 58, 40, 440, 48))

    def _close_table(self) -> None:
        stage = self._stage
        self.speech.remark("empty")
        stage.world.emit("tableClosed", True)
        stage.summary = words = stage.text("house_empty", name=self.speech.person.name)
        self._closing = stage.ui.dialog(stage.text("house_empty_title"), dim=0.2, on_cancel=stage.close)
        self._closing.label(words, width=420)
        self._closing.button(stage.text("leave"), stage.close, style="primary", width=200)


class Farewell:
    """The dealer's last words, over the host's own frames. The minigame has closed, and nothing waits."""

    def __init__(self, person: Person, canvas: Canvas) -> None:
        self.speech = Speech(person)
        self.speech.remark("farewell")
        self.canvas = canvas
        canvas.painter.may_be_compact = True
        canvas.painter.refit()

    def draw(self, dt: float, size: tuple[int, int]) -> None:
        canvas = self.canvas
        self.speech.advance(dt)
        canvas.begin(size)
        if self.speech.words:
            side, window = screens(canvas).farewell_face, canvas.window
            face = pygame.FRect(window.left + side / 6, window.top + side / 6, side, side)
            canvas.box(face, "plaque", radius=8)
            draw_portrait(canvas, self.speech.person, face)
            self.speech.draw(canvas, (face.right + 12, face.top, 420, side), face)


def _draw_face(canvas: Canvas, person: Person, mood: str, box: tuple[float, ...], looks: object) -> None:
    """`looks` only has it drawn anew when the host changes the person."""
    frame = pygame.FRect(box)
    canvas.skin("plaque", frame) if frame.width > 60 else canvas.box(frame, "plaque", radius=4)
    inset = -16 if frame.width > 60 else 0
    draw_portrait(canvas, person, frame.inflate(inset, inset), mood)


def _draw_plate(canvas: Canvas, text: Texts, plate: Box, name: str, bank: int | None) -> None:
    box, usual = pygame.FRect(plate), screens(canvas)
    rows = [Paragraph(name, 18, optional=True)]
    if bank:
        figure = Paragraph(text("house_bank_brief", amount=Money(bank)), 18, "accent", optional=True)
        both = figure._replace(text=f"{name}  {figure.text}")

        def fits(words: Paragraph) -> bool:
            return bool(set_paragraphs(canvas, [words], (box.width - 24 * bool(usual.plate_skin), 20)).lines)

        # The name gives way to the amount. An amount that can't be whole is left to the bet field.
        if box.height < 40 and fits(both):
            rows = [both]
        elif fits(figure):
            rows.append(Paragraph(text(usual.bank_text, amount=Money(bank)), 18, "accent", brief=figure.text))
    if usual.plate_skin:
        box = box.inflate(0, 8)
    draw_paragraphs(canvas, rows, box, skin=usual.plate_skin)
