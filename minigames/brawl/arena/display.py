"""Draws the arena, the faces of cards, and the scene that ends a run."""

import math

import esper
import pygame

from backroom import (
    Canvas,
    Money,
    Stage,
    ease_out,
)
from backroom.cards import card_picture

from ..assets import PLAIN_CARDS, picture, portrait, suit_picture
from ..rules.enemies import CAMPAIGN
from ..rules.events import ENEMY, PLAYER, SIDES
from ..rules.fighter import Standing, Status
from ..rules.run import Mode
from ..rules.specials import AnyCard, Special
from ..wording import (
    Text,
    comparison_sign,
)
from . import layout
from .components import (
    Burst,
    Ending,
    FighterOnShow,
    Finale,
    Note,
    Scene,
    Seat,
)

_BAR = (176, 26)
_MOST_LINES = 4
_MARKS_LEFT = 298
_BLOOD = "#e0332c"

_LARGE, _SMALL = 264, 132
_ONLOOKERS = ((196, 214), (1084, 214), (196, 362), (1084, 362))

_CARD_WIDTH, _MEDIUM_CARD = 104, (66, 92)


class ArenaDisplay(esper.Processor):
    """Draws what is in the world, and changes nothing."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        canvas, text, still = stage.canvas, stage.text, stage.settings.reduced_motion
        canvas.cached(_draw_ground)
        if finale := world.first(Finale):
            _draw_finale(canvas, finale, still)
        scene, seat, burst = world.first(Scene), world.first(Seat), world.first(Burst)
        if not (scene and seat and (run := seat.run)):
            return
        for _, fighter in world.get_component(FighterOnShow):
            side = fighter.side
            canvas.cached(_draw_portrait, fighter, burst if burst and burst.side == side else None, still)
            canvas.cached(_draw_fighter, text, fighter, scene.lit)
            (x, _), _ = layout.hand(side, len(run.held))
            canvas.cached(_draw_standing, text, side, fighter.standing, x)
        if scene.lit and scene.lit[2] != scene.lit[3]:
            canvas.box(pygame.FRect(scene.lit).inflate(12, 12), "primary", radius=12)
        fight = (len(run.prizes) + 1, run.fights) if run.mode is Mode.CAMPAIGN else None
        canvas.cached(_draw_middle, scene)
        canvas.cached(_draw_round, text, scene.round, fight, seat.stake)
        if burst:
            _draw_burst(canvas, burst, still)


def _draw_ground(canvas: Canvas) -> None:
    canvas.image(picture("arena"), layout.ARENA)


def _draw_portrait(canvas: Canvas, fighter: FighterOnShow, burst: Burst | None, still: bool) -> None:
    """It winces, shakes and flushes under a blow, glows as it heals, and is ringed in red near the end."""
    (x, y), size = layout.PORTRAITS[fighter.side], layout.PORTRAIT_SIZE
    is_hit, fading = bool(burst and burst.is_blow), 1 - burst.progress if burst else 0
    if is_hit and not still:
        x += 12 * math.sin((1 - fading) * 30) * fading**2
    if 0 < fighter.hp <= fighter.max_hp / 3:
        canvas.circle((x, y), size / 2 + 8, _BLOOD, alpha=0.35)
        canvas.circle((x, y), size / 2 + 4, _BLOOD)
    face = portrait(fighter.name, hurt=is_hit or not fighter.hp)
    canvas.image(face, _square((x, y), size), alpha=1.0 if fighter.hp or burst else 0.6)
    if burst:
        canvas.circle((x, y), size / 2 - 6, _BLOOD if is_hit else burst.colour, alpha=0.45 * fading**2)


def _draw_fighter(canvas: Canvas, text: Text, fighter: FighterOnShow, lit: layout.Box | None) -> None:
    (x, y), hp = layout.PORTRAITS[fighter.side], fighter.hp
    suit_box, chip_box = layout.tokens(fighter.side)
    if lit and lit in (suit_box, chip_box):
        canvas.circle(pygame.FRect(lit).center, 27, "focus")
    if fighter.suit:
        canvas.image(suit_picture(fighter.suit), suit_box)
    if fighter.chip:
        canvas.image(picture(f"chip_{fighter.chip}"), chip_box)
    canvas.text(text(fighter.name), (x, y + 85), size=24, colour="accent", font="display", width=_BAR[0])
    bar = pygame.FRect(x - _BAR[0] / 2, y + 104, *_BAR)
    canvas.box(bar, "plaque", radius=8)
    if hp:
        colour = "go" if hp > fighter.max_hp / 3 else "stop"
        canvas.box(
            (*bar.topleft, max(8, round(bar.width * hp / fighter.max_hp)), bar.height), colour, radius=8
        )
    canvas.box(bar.inflate(2, 2), "primary", radius=9, line=1.5)
    canvas.text(text("hp", hp=round(hp), most=fighter.max_hp), bar.center, size=19, font="strong")


def _draw_standing(canvas: Canvas, text: Text, side: int, standing: Standing, x: float) -> None:
    y, status = layout.TOTAL_ROWS[side], standing.status
    colour = "bad" if status is Status.BUST else "text"
    canvas.badge(text("total", total=standing.total, limit=standing.limit), (x, y), colour=colour, width=130)
    if status is not Status.DRAWING:
        words = text(f"{SIDES[side]}_stood" if status is Status.STOOD else status.value)
        colour = "bad" if status is Status.BUST else "accent"
        width = min(210, layout.DECKS[side][0] - 20 - x - 72)
        canvas.text(words, (x + 72, y), size=22, colour=colour, font="display", align="left", width=width)
    marks = ((name, getattr(standing, name)) for name in ("extra", "shield", "fury"))
    words = "  ·  ".join(text(f"{name}_mark", amount=amount) for name, amount in marks if amount)
    canvas.text(words, (x - 72, y), size=19, font="strong", align="right", width=x - 72 - _MARKS_LEFT)
    _draw_piles(canvas, text, side, standing)


def _draw_piles(canvas: Canvas, text: Text, side: int, standing: Standing) -> None:
    """What lies under and beside the piles' top cards, which are buttons."""
    width, height = layout.pile_size(canvas.theme.grid)
    deck = text("deck_count", count=standing.deck)
    graveyard = text("graveyard_count", count=len(standing.graveyard))
    for (x, y), words in ((layout.DECKS[side], deck), (layout.GRAVEYARDS[side], graveyard)):
        slot = pygame.FRect(x - width / 2, y - height / 2, width, height).inflate(8, 8)
        canvas.box(slot, "black", radius=9, alpha=0.25)
        canvas.box(slot, "accent", radius=9, line=1.5, alpha=0.35)
        canvas.text(words, (x, slot.bottom + 16), size=18, colour="muted", width=110)
    if standing.peeks:
        x, y = layout.DECKS[side]
        canvas.text(
            text("peeks_mark", amount=standing.peeks), (x, y - height / 2 - 22), size=19, font="strong"
        )


def _draw_middle(canvas: Canvas, scene: Scene) -> None:
    (x, y), room = layout.MIDDLE, layout.MESSAGE_WIDTH - 40
    if scene.scores:
        canvas.skin("plaque", (x - 160, y - 50, 320, 100))
        words = f"{scene.scores[PLAYER]}  {comparison_sign(*scene.scores)}  {scene.scores[ENEMY]}"
        canvas.text(words, (x, y - 15), size=44, colour="accent", font="display")
        canvas.text(scene.verdict, (x, y + 26), font="strong", width=290)
    elif scene.note:
        _draw_note(canvas, scene.note)
    elif scene.news or scene.advice:
        advice = _fitted(canvas, scene.advice, room, _MOST_LINES - len(scene.news))
        lines = [(line, "text") for line in scene.news] + [(line, "accent") for line in advice]
        height = 20 + 25 * len(lines)
        canvas.skin("plaque", (x - layout.MESSAGE_WIDTH / 2, y - height / 2, layout.MESSAGE_WIDTH, height))
        for row, (line, colour) in enumerate(lines):
            canvas.text(line, (x, y + 25 * (row - (len(lines) - 1) / 2)), colour=colour, width=room)


def _draw_note(canvas: Canvas, note: Note) -> None:
    (x, y), room = layout.MIDDLE, layout.MESSAGE_WIDTH - 40
    lines = _fitted(canvas, note.about, room, 2)
    sheet = pygame.FRect(0, 0, layout.MESSAGE_WIDTH, 52 + 24 * len(lines))
    sheet.center = (x, y)
    canvas.shadow(sheet.move(0, 4), blur=8)
    canvas.box(sheet, "parchment", radius=10)
    canvas.box(sheet, "primary", radius=10, line=3)
    canvas.text(note.name, (x, sheet.top + 24), size=22, colour="ink_accent", font="display", width=room)
    for row, line in enumerate(lines):
        canvas.text(line, (x, sheet.top + 51 + 24 * row), colour="ink", width=room)


def _draw_round(canvas: Canvas, text: Text, number: int, fight: tuple[int, int] | None, stake: int) -> None:
    parts = [text("round", round=number)]
    if fight:
        parts.insert(0, text("fight_number", fight=fight[0], fights=fight[1]))
    elif stake:
        parts.insert(0, text("stake", amount=Money(stake)))
    middle = (layout.DECKS[ENEMY][0] + layout.GRAVEYARDS[ENEMY][0]) / 2
    canvas.badge("  ·  ".join(parts), (middle + 6, layout.MIDDLE[1]), colour="accent", width=224)


def _fitted(canvas: Canvas, words: str, room: float, most: int) -> list[str]:
    """`words` in at most so many lines. Any that are then too wide shrink as they are drawn."""
    while len(lines := canvas.wrap(words, room)) > most + words.count("\n"):
        room *= 1.1
    return [line for line in lines if line]


def _draw_burst(canvas: Canvas, burst: Burst, still: bool) -> None:
    x, y = layout.PORTRAITS[burst.side]
    if burst.is_blow:
        canvas.image(picture("slash"), _square((x, y), 160), alpha=max(0.0, 1 - burst.progress * 3))
    # It starts at the brow, which leaves the face to be seen.
    rise = 42 + (0 if still else 18 * ease_out(burst.progress))
    size, alpha = 54 if len(burst.words) < 5 else 30, min(1.0, 5 * (1 - burst.progress))
    width = canvas.text_width(burst.words, size=size, font="display")
    canvas.shadow((x - width / 2, y - rise - size / 2, width, size), blur=14, alpha=0.85 * alpha)
    canvas.text(burst.words, (x, y - rise), size=size, colour=burst.colour, font="display", alpha=alpha)


def face_of(stage: Stage, card: AnyCard) -> str:
    if isinstance(card, Special):
        return picture(f"card_{card.code}")
    return card_picture(card, PLAIN_CARDS, stage.settings.four_colour)


def letter_card(stage: Stage, card: AnyCard, rect: pygame.FRect, *, named: bool = True) -> None:
    """Write a special's points, or a star if it is held, and its name. A host can so reword them."""
    if isinstance(card, Special):
        name = stage.text(card.code) if named else ""
        stage.canvas.cached(_letter, name, None if card.held else card.points, tuple(rect))


def draw_card(stage: Stage, card: AnyCard, rect: pygame.FRect) -> None:
    stage.canvas.cached(_draw_face, face_of(stage, card), rect)
    letter_card(stage, card, rect)


def _draw_face(canvas: Canvas, face: str, rect: pygame.FRect) -> None:
    canvas.shadow(rect.move(1, 4), blur=6)
    canvas.image(face, rect)


def _letter(canvas: Canvas, name: str, points: int | None, box: tuple[float, ...]) -> None:
    rect = pygame.FRect(box)
    if canvas.theme.grid and _MEDIUM_CARD[0] < rect.width < _CARD_WIDTH:
        # The picture is not stretched, but centred in its place.
        rect = rect.inflate(_MEDIUM_CARD[0] - rect.width, _MEDIUM_CARD[1] - rect.height)
    k = rect.width / _CARD_WIDTH
    corner = (rect.left + 12.5 * k, rect.top + 14 * k)
    if points is None:
        star = ((0, -9), (2, -2), (8, 0), (2, 2), (0, 9), (-2, 2), (-8, 0), (-2, -2))
        canvas.polygon([(corner[0] + x * k, corner[1] + y * k) for x, y in star], "ink_accent")
    else:
        canvas.text(str(points), corner, size=24 * k, colour="ink", font="display")
    if not name:
        return
    if canvas.theme.grid and k < 0.9:
        # The bitmap face can't shrink, so its ribbon grows instead.
        ribbon = pygame.FRect(0, 0, min(rect.width + 16, canvas.text_width(name) + 6), 22)
        ribbon.center = (rect.centerx, rect.bottom - 10)
        canvas.box(ribbon.inflate(4, 4), "ink")
        canvas.box(ribbon, "parchment")
        canvas.text(name, ribbon.center, colour="ink", width=ribbon.width)
        return
    # On a small card the name keeps a size that can be read, on a ribbon of its own.
    size, ribbon = max(19 * k, 15), pygame.FRect(0, 0, 96 * k, 19)
    ribbon.center = (rect.centerx, rect.top + 127 * k)
    if size > 19 * k:
        canvas.box(ribbon, "parchment", radius=4)
    canvas.text(name, ribbon.center, size=size, colour="ink", font="strong", width=90 * k)


def draw_tray(canvas: Canvas, title: str, slots: int, rect: pygame.FRect) -> None:
    canvas.shadow(rect.move(0, 4), blur=8)
    canvas.box(rect, "plain", radius=10)
    canvas.box(rect, "primary", radius=10, line=2)
    for number in range(slots):
        well = pygame.FRect((0, 0), layout.HELD_SIZE).inflate(6, 6)
        well.center = layout.slot(number)
        canvas.box(well, "black", radius=7, alpha=0.45)
    canvas.text(title, (rect.centerx, rect.bottom - 17), size=18, colour="accent", width=rect.width - 12)


def _draw_finale(canvas: Canvas, finale: Finale, still: bool) -> None:
    draw = {Ending.VICTORY: _draw_victory, Ending.DEFEAT: _draw_defeat, Ending.CHAMPION: _draw_champion}
    canvas.opacity = min(1.0, 0.2 + 2 * finale.entrance)
    canvas.cached(draw[finale.ending], finale, 0.0 if still else 60 * (1 - ease_out(finale.entrance)))
    canvas.opacity = 1.0


def _draw_victory(canvas: Canvas, finale: Finale, offset: float) -> None:
    canvas.image(picture("rays"), _square((364, 353), 520))
    canvas.image(portrait("player"), _square((364, 353 + offset), _LARGE))
    canvas.image(suit_picture(finale.suit), _square((460, 446 + offset), 88))
    _draw_headline(canvas, finale, (880, 196), "good", 500)
    sheet = pygame.FRect(620 + offset / 4, 376, 530, 180)
    canvas.skin("parchment", sheet)
    _draw_last_word(canvas, finale, sheet)


def _draw_defeat(canvas: Canvas, finale: Finale, offset: float) -> None:
    canvas.box(layout.FELT, "black", alpha=0.55)
    canvas.shadow(_square((900, 262), 170), blur=80, colour="stop", alpha=0 if canvas.theme.grid else 0.9)
    canvas.image(portrait(finale.enemy), _square((900, 262 - offset / 2), _LARGE))
    bubble = pygame.FRect(670, 436, 460, 140)
    canvas.skin("parchment", bubble)
    canvas.polygon([(900, 406), (920, 450), (880, 450)], "parchment")
    _draw_quote(canvas, finale, bubble.inflate(-70, 0))
    _draw_headline(canvas, finale, (380, 196), "bad", 500)
    fallen = _square((380, 490 - offset), _SMALL)
    canvas.shadow((fallen.left, 546, _SMALL, 14), blur=12, alpha=0.7)
    canvas.image(portrait("player", hurt=True), fallen, angle=0 if canvas.theme.grid else 24)


def _draw_champion(canvas: Canvas, finale: Finale, offset: float) -> None:
    canvas.image(picture("rays"), _square((640, 353), 520))
    for enemy, place in zip(CAMPAIGN, _ONLOOKERS, strict=False):
        canvas.image(portrait(enemy.name), _square(place, _SMALL))
    canvas.image(portrait("player"), _square((500 - offset, 310), _LARGE))
    canvas.image(picture("trophy"), _square((780 + offset, 310), _LARGE))
    canvas.image(suit_picture(finale.suit), _square((780 + offset, 396), 44))
    canvas.text(finale.title, (640, 130), size=60, colour="accent", font="display", width=700)
    sheet = pygame.FRect(112, 448, 1056, 164)
    canvas.skin("parchment", sheet)
    _draw_last_word(canvas, finale, pygame.FRect(sheet.topleft, (520, sheet.height)))
    canvas.box((626, sheet.top + 30, 2, sheet.height - 60), "ink_muted", alpha=0.5)
    lines = _results(canvas, finale, 480)
    _draw_results(canvas, lines, (890, sheet.centery - 14 * (len(lines) - 1)), ("ink", "ink_accent"))


def _draw_headline(
    canvas: Canvas, finale: Finale, at: tuple[float, float], colour: str, width: float
) -> None:
    canvas.text(finale.title, at, size=72, colour=colour, font="display", width=width)
    _draw_results(canvas, _results(canvas, finale, width), (at[0], at[1] + 72), ("text", "accent"))


def _results(canvas: Canvas, finale: Finale, width: float) -> list[tuple[str, bool]]:
    """The lines, and whether each is one that tells what was won or lost."""
    plain = [(line, False) for line in canvas.wrap(finale.result, width, size=22)]
    return plain + [
        (line, True) for line in canvas.wrap(finale.reward, width, size=22, font="strong") if line
    ]


def _draw_results(
    canvas: Canvas, lines: list[tuple[str, bool]], at: tuple[float, float], colours: tuple[str, str]
) -> None:
    for row, (line, is_reward) in enumerate(lines):
        place, colour = (at[0], at[1] + 28 * row), colours[1] if is_reward else colours[0]
        canvas.text(line, place, size=22, colour=colour, font="strong" if is_reward else "body")


def _draw_last_word(canvas: Canvas, finale: Finale, sheet: pygame.FRect) -> None:
    canvas.image(portrait(finale.enemy, hurt=True), _square((sheet.left + 94, sheet.centery), _SMALL))
    _draw_quote(canvas, finale, pygame.FRect(sheet.left + 174, sheet.top, sheet.width - 204, sheet.height))


def _draw_quote(canvas: Canvas, finale: Finale, room: pygame.FRect) -> None:
    lines = canvas.wrap(finale.quote, room.width)
    top = room.centery - 13 * len(lines) - 2
    canvas.text(
        finale.speaker, (room.centerx, top), size=24, colour="ink_accent", font="display", width=room.width
    )
    for row, line in enumerate(lines):
        canvas.text(line, (room.centerx, top + 30 + 26 * row), colour="ink", width=room.width)


def _square(centre: tuple[float, float], size: float) -> pygame.FRect:
    return pygame.FRect(centre[0] - size / 2, centre[1] - size / 2, size, size)
