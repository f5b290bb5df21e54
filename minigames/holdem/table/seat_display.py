"""Draws the table, those who sit at it, and the marks on the cards that win."""

import esper
import pygame

from backroom import (
    Canvas,
    DealerPlace,
    Money,
    Number,
    Person,
    Stage,
    draw_card_mark,
    draw_card_place,
    draw_portrait,
    draw_table,
)
from backroom.cards import Card

from ..._table.betting import Box, Text
from ..art import face_picture
from ..rules.deal import BOARD_SIZE
from ..sitting import PLAYER
from . import layout
from .components import Moment, SeatOnShow, middle_on_show, moment, seats_on_show
from .layout import SeatPlaces, WordsPlace
from .wording import describe_seat, name_of
from .words import draw_words

_FELT = "#1d5a38"
_GAP = 8


class SeatDisplay(esper.Processor):
    """Draws the felt and each `SeatOnShow`: all that lies under the cards and the chips."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.place_dealer(layout.DEALER, self._compact_dealer)

    def _compact_dealer(self) -> DealerPlace:
        if moment(self._stage) is Moment.BUY_IN:
            return layout.DEALER_AT_BUY_IN
        has_turn = seats_on_show(self._stage.world)[PLAYER].has_turn
        return layout.DEALER_ON_TURN if has_turn else layout.COMPACT_DEALER

    def process(self, dt: float) -> None:
        stage, canvas, seats = self._stage, self._stage.canvas, seats_on_show(self._stage.world)
        is_seated = moment(stage) is not Moment.BUY_IN
        canvas.cached(_draw_cloth, len(seats), is_seated)
        people = dict(enumerate(stage.house.regulars if stage.house else (), 1))
        for seat in seats if is_seated else seats[1:]:
            canvas.cached(_draw_seat, stage.text, seat, people.get(seat.seat), len(seats), is_seated)


def _draw_cloth(canvas: Canvas, seats: int, has_board: bool) -> None:
    draw_table(canvas, _FELT)
    for index in range(BOARD_SIZE if has_board else 0):
        draw_card_place(canvas, layout.places(canvas, seats).board_card(index))


def _draw_seat(
    canvas: Canvas, text: Text, seat: SeatOnShow, person: Person | None, seats: int, has_cards: bool
) -> None:
    table = layout.places(canvas, seats)
    places, (radius, line) = table.seats[seat.seat], table.frame
    plate, face = pygame.FRect(places.plate), pygame.FRect(places.face)
    if not has_cards:
        face.centerx = plate.centerx
    if places.form == "plate":
        canvas.skin("plaque", plate)
    else:
        canvas.box(plate, "black", radius=6, alpha=0.28)
    if seat.has_turn or seat.won:
        canvas.box(plate, "primary" if seat.has_turn else "good", radius=radius, line=line)
    {"plate": _draw_plate, "column": _draw_column, "strip": _draw_strip}[places.form](
        canvas, text, seat, places
    )
    if seat.has_turn and places.form == "plate":
        canvas.circle(face.center, face.width / 2 + 6, "focus", line=4)
    if person and seat.deed != "leave":
        draw_portrait(canvas, person, face, {"glad": "pleased", "sore": "sour"}.get(seat.mood, "plain"))
    elif seat.deed != "leave":
        canvas.image(face_picture(seat.who, seat.mood), face)
    if seat.deed in ("fold", "leave"):
        canvas.circle(face.center, face.width / 2, "black", alpha=0.45)
    if seat.has_button:
        draw_button(canvas, text("button"), places.button)


def draw_button(canvas: Canvas, letter: str, box: Box) -> None:
    """Draw the dealer's button."""
    disc = pygame.FRect(box)
    canvas.circle(disc.center, disc.width / 2 + 2, "ink")
    canvas.circle(disc.center, disc.width / 2, "parchment")
    canvas.text(
        letter,
        disc.move(0, -1).center,
        colour="ink",
        font=layout.places(canvas, 2).button_font,
        width=disc.width,
    )


def _words(text: Text, seat: SeatOnShow) -> tuple[list[str], str, str]:
    """Its name, in full and by the last word; its stack; and its chance of winning an all-in."""
    name = name_of(seat, text)
    names = [name, *name.split()[-1:]]
    stack = "" if seat.deed == "leave" else text("chips", amount=Money(seat.stack))
    if seat.chance is None:
        return names, stack, ""
    # What is not certain must not read as certain.
    share = seat.chance if seat.chance in (0, 1) else min(0.99, max(0.01, seat.chance))
    return names, stack, text("chance", share=Number(share, 0, percent=True))


def _news(text: Text, seat: SeatOnShow, *, in_full: bool) -> list[str]:
    """Its wordings. With no room for words there is only the bet, or nothing: the cards tell the rest."""
    fullest = [describe_seat(seat, text)] if in_full else []
    bet = text("chips", amount=Money(seat.bet)) if seat.bet else ""
    return [*fullest, describe_seat(seat, text, brief=True), bet]


def _news_colour(seat: SeatOnShow) -> str:
    if seat.hand:
        return "good" if seat.won else "text"
    if seat.has_turn:
        return "accent"
    if seat.deed in ("bet", "raise", "all_in"):
        return "bad"
    return "muted" if seat.deed in ("fold", "leave") else "text"


def _rest(row: Box, *, left: float = 0, right: float = 0) -> Box:
    """What remains of a row, once so much is taken at each end."""
    left, right = (taken and taken + _GAP for taken in (left, right))
    return row[0] + left, row[1], row[2] - left - right, row[3]


def _draw_plate(canvas: Canvas, text: Text, seat: SeatOnShow, places: SeatPlaces) -> None:
    """The amounts have the room that they need, and the words the rest."""
    (names, stack, chance), (upper, lower) = _words(text, seat), places.rows
    won = text("chips_won", amount=Money(seat.won - seat.staked)) if seat.won > seat.staked else ""
    with canvas.fitting(lambda: canvas.text_width(f"{names[0]} {stack}", font="strong") <= upper[2] - _GAP):
        beside = _rest(upper, right=canvas.text_width(stack, font="strong"))
        draw_words(canvas, names, WordsPlace(beside, "left", "strong"))
        draw_words(canvas, [stack], WordsPlace(upper, "right", "strong"), "accent")
    taken = draw_words(
        canvas, [won or chance], WordsPlace(lower, "left", "strong"), "good" if won else "accent"
    )
    rest = WordsPlace(_rest(lower, left=taken), "right", size=19)
    draw_words(canvas, _news(text, seat, in_full=True), rest, _news_colour(seat))


def _draw_column(canvas: Canvas, text: Text, seat: SeatOnShow, places: SeatPlaces) -> None:
    """It has one line for the seat's news; at an all-in, that gives its chance."""
    (names, stack, chance), (upper, middle, lower) = _words(text, seat), map(WordsPlace, places.rows)
    news = [chance] if chance else _news(text, seat, in_full=False)
    draw_words(canvas, names, upper)
    draw_words(canvas, [stack], middle, "accent")
    draw_words(canvas, news, lower, "accent" if chance else _news_colour(seat))


def _draw_strip(canvas: Canvas, text: Text, seat: SeatOnShow, places: SeatPlaces) -> None:
    (names, stack, chance), (row,) = _words(text, seat), places.rows
    row = _rest(row, left=draw_words(canvas, names, WordsPlace(_rest(row, right=row[2] / 2), "left")))
    row = _rest(row, left=draw_words(canvas, [stack], WordsPlace(row, "left", "strong"), "accent"))
    news = [chance] if chance else _news(text, seat, in_full=bool(seat.hand))
    draw_words(canvas, news, WordsPlace(row, "right"), _news_colour(seat))


def mark_card(stage: Stage, card: Card, rect: pygame.FRect) -> None:
    """Frame a card of the winning five, and shade the others; and the player's, once they are folded.

    It is the `CardTable`'s overprint, since a mark must lie under the card that overlaps its own.
    """
    award, player = middle_on_show(stage.world).award, seats_on_show(stage.world)[PLAYER]
    if hands := [winner.hand for winner in award.winners if winner.hand] if award else []:
        stage.canvas.cached(draw_card_mark, rect, any(card in hand.cards for hand in hands))
    elif player.deed == "fold" and card in player.cards:
        stage.canvas.cached(draw_card_mark, rect, False)
