"""Turns what happened in a duel into motion and sound, in order."""

from functools import partial

import esper
import pygame

from backroom import CardSprite, CardTable, Person, Round, Speech, Stage, celebrate, ease_out

from ..assets import CARD_DEAL, COIN, SHUFFLE, sound
from ..narration import lesson, tell_round, tell_special, tell_verdict
from ..rules.events import ENEMY, PLAYER, Event, Power, Step, What
from ..rules.run import Mode, Run
from ..rules.specials import Special
from .components import (
    Begun,
    Burst,
    Count,
    Ending,
    FighterOnShow,
    Finale,
    Played,
    Scene,
    Seat,
    Seated,
    Talker,
    fighter_on_show,
    the_run,
)
from .count import card_of, terms_of
from .finale import COUNTING
from .layout import Box, Layout, layout_of

_MOST_NEWS = 2
_OCCASIONS = ("opens", "hits", "hurt", "bust", "low")
# The least damage that an enemy has a word for.
_TELLING_BLOW = 4
_TERM_SECONDS, _SHOWER_SECONDS, _CLINKS = 0.55, 3.6, 10


class Choreography(esper.Processor):
    """Queues steps on the timeline, which bring the components on show up to date."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._world = stage.world
        self._cards = cards
        self._zoned_for: Layout | None = None
        stage.world.on(Seated, lambda event: self._lay_table())
        stage.world.on(Begun, lambda event: self._begin())
        stage.world.on(Played, self._play)
        stage.world.on(Round, self._celebrate)

    def process(self, dt: float) -> None:
        if self._layout is not self._zoned_for and self._world.get_component(Scene):
            self._set_zones()
            self._cards.straighten()

    @property
    def _layout(self) -> Layout:
        return layout_of(self._stage)

    @property
    def _scene(self) -> Scene:
        return self._world.first(Scene) or Scene()

    def _lay_table(self) -> None:
        """Show the fight as it stands, with no motion."""
        seat = self._world.first(Seat)
        self._cards.clear()
        self._world.delete_all(Scene, FighterOnShow, Talker)
        if seat and (run := seat.run) and run.duel.is_in_progress:
            self._show_fighters()
            self._scene.round = run.duel.round
            self._teach(run)
            for side, fighter in enumerate((run.duel.player, run.duel.enemy)):
                for card in fighter.hand:
                    self._cards.put(card, side)

    def _begin(self) -> None:
        self._show_fighters()
        self._remark("opens")

    def _set_zones(self) -> None:
        layout = self._zoned_for = self._layout
        for side, corner in enumerate(layout.corners):
            hand = pygame.FRect(layout.beside_tray(corner.hand, len(the_run(self._world).held)))
            self._cards.set_zone(side, hand.center, hand.width, layout.card_scale)

    def _show_fighters(self) -> None:
        stage, run = self._stage, the_run(self._world)
        name = run.duel.enemy.name
        lines = {each: stage.text(f"says_{name}_{each}").split("|") for each in _OCCASIONS}
        self._world.create_entity(Scene(), Talker(Speech(Person(name, lines=lines), stage.options["seed"])))
        self._set_zones()
        for side, each in enumerate((run.duel.player, run.duel.enemy)):
            self._world.create_entity(
                FighterOnShow(
                    side, each.name, each.suit, each.chip.name, each.max_hp, each.hp, each.standing()
                )
            )

    def _teach(self, run: Run) -> None:
        is_first_fight = run.mode is Mode.CAMPAIGN and not run.prizes and run.duel.is_in_progress
        self._scene.lesson = lesson(run.duel, self._stage.text) if is_first_fight else ""

    def _play(self, played: Played) -> None:
        run, timeline, events = the_run(self._world), self._stage.timeline, played.events
        enemy, recap = self._stage.text(run.duel.enemy.name), ""
        self._scene.news = ()
        for number, event in enumerate(events):
            words = recap
            if event.what is What.COMPARED:
                words = tell_verdict(event, enemy, self._stage.text)
                recap = tell_round(events[number:], enemy, self._stage.text)
            elif event.what in (What.DREW, What.PLAYED) and isinstance(event.card, Special):
                words = tell_special(events[number:], enemy, self._stage.text)
            elif event.what is What.BLOCKED and events[number + 1].what is What.HURT:
                # The count has shown it, and the blow is about to.
                continue
            self._stage_event(event, words)
        self._teach(run)
        if run.duel.is_over:
            timeline.add(0.6, done=self._show_result)

    def _stage_event(self, event: Event, words: str) -> None:
        timeline, text, cards = self._stage.timeline, self._stage.text, self._cards
        side, show, corner = event.side, partial(self._show, event), self._layout.corners[event.side]
        match event.what:
            case What.DREW:
                timeline.add(0.2 * (side == ENEMY))
                start = partial(self._stage.audio.play, CARD_DEAL)
                cards.deal(event.card, side, corner.deck, start=start)
                timeline.then(show)
                if isinstance(event.card, Special):
                    timeline.add(0.7, start=partial(self._announce, words))
            case What.PLAYED:
                timeline.add(0.4, start=partial(self._announce, words))
            case What.TRIMMED:
                cards.sweep(corner.graveyard, only=lambda sprite: sprite is cards.sprites(side)[-1])
                cards.arrange(show)
            case What.REFILLED:
                timeline.add(0.4, start=partial(self._show, event, SHUFFLE))
            case What.BUST:
                timeline.add(0.55, start=partial(self._show, event, sound("bust")))
                if side == ENEMY:
                    timeline.then(partial(self._remark, "bust"))
            case What.STOOD | What.STOPPED:
                timeline.add(0.3, start=show)
            case What.COMPARED:
                self._count(event, words)
            case What.BLOCKED:
                self._burst(event, Burst(side, text("blocked", amount=event.amount), "text", False), "block")
            case What.HURT:
                self._burst(event, Burst(side, f"−{event.amount}", "bad", True), "hit")
                timeline.then(partial(self._react, event))
            case What.HEALED:
                timeline.then(partial(self._light_suit, side))
                self._burst(event, Burst(side, f"+{event.amount}", "good", False), "heal")
            case What.CLEARED:
                cards.sweep(self._graveyard_of)
                timeline.then(partial(self._next_round, event, words))
            case What.ACTED:
                timeline.then(show)

    def _show(self, event: Event, noise: str | None = None) -> None:
        for _, fighter in self._world.get_component(FighterOnShow):
            fighter.standing = event.after[fighter.side]
        if noise:
            self._stage.audio.play(noise)

    def _graveyard_of(self, sprite: CardSprite) -> tuple[float, float]:
        return self._layout.corners[sprite.zone == ENEMY].graveyard

    def _announce(self, words: str) -> None:
        if words:
            self._scene.news = (*self._scene.news, words)[-_MOST_NEWS:]
        self._stage.audio.play(sound("special"))

    def _remark(self, occasion: str) -> None:
        """Have the enemy speak: at most every other round, unless they are nearly beaten."""
        talker, number = self._world.first(Talker), self._scene.round
        if talker and (occasion == "low" or number - talker.spoke_in > 1) and talker.speech.remark(occasion):
            talker.spoke_in = -1 if occasion == "opens" else number

    def _react(self, hurt: Event) -> None:
        hp, third = hurt.after[hurt.side].hp, the_run(self._world).duel.enemy.max_hp / 3
        if hurt.side == ENEMY and 0 < hp <= third < hp + hurt.amount:
            self._remark("low")
        elif hp and hurt.amount >= _TELLING_BLOW:
            self._remark("hits" if hurt.side == PLAYER else "hurt")

    def _count(self, compared: Event, verdict: str) -> None:
        """Queue the comparison, and then the firing of each term."""
        timeline = self._stage.timeline
        count = Count(
            compared.scores, verdict, terms_of(compared, the_run(self._world).duel, self._stage.text)
        )

        def fire(step: Step | None) -> None:
            count.shown, count.lit = count.shown + 1, self._source_of(step) if step else None
            is_block = step and step.power in (Power.SHIELD, Power.ARMOUR)
            self._stage.audio.play(sound("block" if is_block else f"count_{count.shown}"))

        def fade(progress: float) -> None:
            count.pulse = 1 - ease_out(progress)

        timeline.add(0.35 if count.terms else 0.9, start=lambda: setattr(self._scene, "count", count))
        for step in (None, *compared.steps) if count.terms else ():
            timeline.add(_TERM_SECONDS, fade, start=partial(fire, step))

    def _source_of(self, step: Step) -> Box | None:
        """Where the card or the token lies that a step comes from."""
        corner = self._layout.corners[step.side]
        if not (code := card_of(step)):
            return corner.suit if step.power is Power.SUIT else corner.chip
        rects = (self._cards.rect(each) for each in self._cards.sprites(step.side) if each.card.code == code)
        return next(((rect.x, rect.y, rect.w, rect.h) for rect in rects), None)

    def _light_suit(self, side: int) -> None:
        # Only a suit heals while a count is up.
        if count := self._scene.count:
            count.lit = self._layout.corners[side].suit

    def _burst(self, event: Event, burst: Burst, noise: str) -> None:
        world, fighter = self._world, fighter_on_show(self._world, event.side)
        entity, before = 0, 0.0

        def start() -> None:
            nonlocal entity, before
            entity, before = world.create_entity(burst), fighter.hp if fighter else 0.0
            self._show(event, sound(noise))

        def update(progress: float) -> None:
            burst.progress = progress
            if fighter:
                fighter.hp = before + (event.after[event.side].hp - before) * ease_out(progress)

        self._stage.timeline.add(0.75, update, start=start, done=lambda: world.delete_entity(entity))

    def _next_round(self, event: Event, recap: str) -> None:
        self._show(event)
        self._scene.round += 1
        self._scene.count, self._scene.news = None, (recap,)

    def _show_result(self) -> None:
        self._world.emit(Seated())
        if (finale := self._world.first(Finale)) and self._stage.settings.speed != "instant":
            finale.entrance = 0.0
            self._stage.tween(0.7, partial(setattr, finale, "entrance"))
            if finale.ending is Ending.CHAMPION:
                finale.shower = 0.0
                self._stage.tween(_SHOWER_SECONDS, partial(self._shower, finale))

    def _shower(self, finale: Finale, progress: float) -> None:
        before, now = (min(_CLINKS, int(_CLINKS * each / COUNTING)) for each in (finale.shower, progress))
        finale.shower = progress
        if finale.purse and now > before and self._world.first(Finale) is finale:
            self._stage.audio.play(COIN if now < _CLINKS else sound("count_4"))

    def _celebrate(self, round_: Round) -> None:
        # Buttons wait for its pause, so a key that hurried the last blow does not skip the ending.
        celebrate(self._stage, round_, sound=sound("victory" if round_.outcome == "won" else "defeat"))
