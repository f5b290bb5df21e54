"""Turns what happened in a duel into motion and sound, in order."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from backroom import CardSprite, CardTable, Stage, ease_out

from ..rules.events import ENEMY, PLAYER, Event, What
from ..rules.run import Mode, Run
from ..rules.specials import Special
from ..wording import card_effect, card_name, comparison_sign
from . import layout
from .components import Burst, FighterOnShow, Scene, Seat
from .events import Begun, Decided, Played, Seated
from .files import CARD_DEAL, SHUFFLE, sound
from .lessons import lesson
from .queries import fighter_on_show, the_run


class Choreography:
    """Queues steps on the timeline, which bring the components on show up to date. Emits `Decided`."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._world = stage.world
        self._cards = cards
        for side in (PLAYER, ENEMY):
            cards.set_zone(side, layout.HANDS[side], layout.HAND_WIDTH)
        stage.world.on(Seated, lambda event: self._lay_table())
        stage.world.on(Begun, lambda event: self._show_fighters())
        stage.world.on(Played, self._play)

    @property
    def _scene(self) -> Scene:
        return self._world.first(Scene) or Scene()

    def _lay_table(self) -> None:
        """Show the fight as it stands, with no motion."""
        seat = self._world.first(Seat)
        self._cards.clear()
        for entity, _ in (*self._world.get_component(Scene), *self._world.get_component(FighterOnShow)):
            self._world.delete_entity(entity)
        if seat and (run := seat.run) and run.duel.round and not run.offer:
            self._show_fighters()
            self._scene.round, self._scene.is_decided = run.duel.round, run.duel.is_over
            self._teach(run)
            for side, fighter in enumerate((run.duel.player, run.duel.enemy)):
                for card in fighter.hand:
                    self._cards.put(card, side)

    def _show_fighters(self) -> None:
        duel = the_run(self._world).duel
        self._world.create_entity(Scene())
        for side, each in enumerate((duel.player, duel.enemy)):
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
        recap = ""
        for number, event in enumerate(events):
            if event.what is What.COMPARED:
                recap = self._recap(event, events[number + 1 :])
            self._stage_event(event, recap)
        self._teach(run)
        if run.duel.is_over:
            timeline.add(0.5)
            timeline.then(partial(self._decide, run.duel.is_won))

    def _stage_event(self, event: Event, recap: str) -> None:
        timeline, text, cards = self._stage.timeline, self._stage.text, self._cards
        side, show = event.side, partial(self._show, event)
        match event.what:
            case What.DREW:
                timeline.add(0.2 * (side == ENEMY))
                start = partial(self._stage.audio.play, CARD_DEAL)
                cards.deal(event.card, side, layout.DECKS[side], start=start)
                timeline.then(show)
                if isinstance(event.card, Special):
                    timeline.add(0.7, start=partial(self._announce, event.card, side))
            case What.PLAYED:
                assert isinstance(event.card, Special)
                timeline.add(0.4, start=partial(self._announce, event.card, side))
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
                timeline.add(0.9, start=partial(self._compare, event))
            case What.BLOCKED:
                self._burst(event, Burst(side, text("blocked", amount=event.amount), "text", False), "block")
            case What.HURT:
                self._burst(event, Burst(side, f"−{event.amount}", "bad", True), "hit")
            case What.HEALED:
                self._burst(event, Burst(side, f"+{event.amount}", "good", False), "heal")
            case What.CLEARED:
                cards.sweep(self._graveyard_of)
                timeline.then(partial(self._next_round, event, recap))
            case What.ACTED:
                timeline.then(show)

    def _show(self, event: Event, noise: str | None = None) -> None:
        for _, fighter in self._world.get_component(FighterOnShow):
            fighter.standing = event.after[fighter.side]
        if noise:
            self._stage.audio.play(noise)

    def _graveyard_of(self, sprite: CardSprite) -> tuple[float, float]:
        return layout.GRAVEYARDS[sprite.zone == ENEMY]

    def _say(self, key: str, **values: object) -> str:
        enemy = fighter_on_show(self._world, ENEMY)
        return self._stage.text(key, enemy=self._stage.text(enemy.name) if enemy else "", **values)

    def _announce(self, card: Special, side: int) -> None:
        text = self._stage.text
        words = {"name": card_name(card, text), "about": card_effect(card, text)}
        self._scene.message = self._say(f"{layout.SIDES[side]}_special", **words)
        self._stage.audio.play(sound("special"))

    def _compare(self, event: Event) -> None:
        ahead = {">": "player", "<": "enemy", "=": "nobody"}[comparison_sign(*event.scores)]
        lead = abs(event.scores[PLAYER] - event.scores[ENEMY])
        verdict = self._say(f"{ahead}_ahead", lead=lead)
        if event.amount != lead:
            verdict = self._say("raised", verdict=verdict, damage=event.amount)
        self._scene.scores, self._scene.message = event.scores, verdict

    def _recap(self, compared: Event, later: Sequence[Event]) -> str:
        blows = [e for e in takewhile(lambda e: e.what is not What.CLEARED, later) if e.what is What.HURT]
        outcome = self._say("nobody_hurt")
        if blows:
            outcome = self._say(f"{layout.SIDES[blows[0].side]}_hurt", amount=blows[0].amount)
        player, enemy = compared.scores
        sign = comparison_sign(player, enemy)
        return self._stage.text("last_round", player=player, sign=sign, enemy=enemy, outcome=outcome)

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
        self._scene.scores, self._scene.message = None, recap

    def _decide(self, is_won: bool) -> None:
        self._stage.audio.play(sound("victory" if is_won else "defeat"))
        self._lay_table()
        self._world.emit(Decided())
