"""Turns what happened in a duel into motion and sound, in order."""

from functools import partial

from backroom import CardSprite, CardTable, Round, Stage, celebrate, ease_out

from ..assets import CARD_DEAL, SHUFFLE, sound
from ..narration import lesson, tell_round, tell_special, tell_verdict
from ..rules.events import ENEMY, Event, What
from ..rules.run import Mode, Run
from ..rules.specials import Special
from . import layout
from .components import (
    Begun,
    Burst,
    FighterOnShow,
    Finale,
    Played,
    Scene,
    Seat,
    Seated,
    fighter_on_show,
    the_run,
)

_MOST_NEWS = 2


class Choreography:
    """Queues steps on the timeline, which bring the components on show up to date."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._world = stage.world
        self._cards = cards
        stage.world.on(Seated, lambda event: self._lay_table())
        stage.world.on(Begun, lambda event: self._show_fighters())
        stage.world.on(Played, self._play)
        stage.world.on(Round, self._celebrate)

    @property
    def _scene(self) -> Scene:
        return self._world.first(Scene) or Scene()

    def _lay_table(self) -> None:
        """Show the fight as it stands, with no motion."""
        seat = self._world.first(Seat)
        self._cards.clear()
        self._world.delete_all(Scene, FighterOnShow)
        if seat and (run := seat.run) and run.duel.is_in_progress:
            self._show_fighters()
            self._scene.round = run.duel.round
            self._teach(run)
            for side, fighter in enumerate((run.duel.player, run.duel.enemy)):
                for card in fighter.hand:
                    self._cards.put(card, side)

    def _show_fighters(self) -> None:
        run = the_run(self._world)
        self._world.create_entity(Scene())
        for side, each in enumerate((run.duel.player, run.duel.enemy)):
            self._cards.set_zone(side, *layout.hand(side, len(run.held)))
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
            self._stage_event(event, words)
        self._teach(run)
        if run.duel.is_over:
            timeline.add(0.6, done=self._show_result)

    def _stage_event(self, event: Event, words: str) -> None:
        timeline, text, cards = self._stage.timeline, self._stage.text, self._cards
        side, show = event.side, partial(self._show, event)
        match event.what:
            case What.DREW:
                timeline.add(0.2 * (side == ENEMY))
                start = partial(self._stage.audio.play, CARD_DEAL)
                cards.deal(event.card, side, layout.DECKS[side], start=start)
                timeline.then(show)
                if isinstance(event.card, Special):
                    timeline.add(0.7, start=partial(self._announce, words))
            case What.PLAYED:
                timeline.add(0.4, start=partial(self._announce, words))
            case What.TRIMMED:
                cards.sweep(layout.GRAVEYARDS[side], only=lambda sprite: sprite is cards.sprites(side)[-1])
                cards.arrange(show)
            case What.REFILLED:
                timeline.add(0.4, start=partial(self._show, event, SHUFFLE))
            case What.BUST:
                timeline.add(0.55, start=partial(self._show, event, sound("bust")))
            case What.STOOD | What.STOPPED:
                timeline.add(0.3, start=show)
            case What.COMPARED:
                timeline.add(0.9, start=partial(self._compare, event, words))
            case What.BLOCKED:
                self._burst(event, Burst(side, text("blocked", amount=event.amount), "text", False), "block")
            case What.HURT:
                self._burst(event, Burst(side, f"−{event.amount}", "bad", True), "hit")
            case What.HEALED:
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
        return layout.GRAVEYARDS[sprite.zone == ENEMY]

    def _announce(self, words: str) -> None:
        if words:
            self._scene.news = (*self._scene.news, words)[-_MOST_NEWS:]
        self._stage.audio.play(sound("special"))

    def _compare(self, event: Event, verdict: str) -> None:
        self._scene.scores, self._scene.verdict = event.scores, verdict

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
        self._scene.scores, self._scene.news = None, (recap,)

    def _show_result(self) -> None:
        self._world.emit(Seated())
        if (finale := self._world.first(Finale)) and self._stage.settings.speed != "instant":
            finale.entrance = 0.0
            self._stage.tween(0.7, partial(setattr, finale, "entrance"))

    def _celebrate(self, round_: Round) -> None:
        # Buttons wait for its pause, so a key that hurried the last blow does not skip the ending.
        celebrate(self._stage, round_, sound=sound("victory" if round_.outcome == "won" else "defeat"))
