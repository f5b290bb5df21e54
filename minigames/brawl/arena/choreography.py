"""Turns what happened in a duel into motion and sound, in order."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from backroom import CardSprite, CardTable, Stage, ease_out

from ..rules.events import ENEMY, PLAYER, Event, What
from ..rules.specials import Special
from ..wording import card_effect, card_name, comparison_sign
from . import layout
from .components import Burst, Scene, Seat
from .files import CARD_DEAL, SHUFFLE, sound


class Choreography:
    """Queues steps on the timeline, which bring the `Scene` up to date. Emits "decided" at the end."""

    def __init__(self, stage: Stage, seat: Seat, scene: Scene, cards: CardTable) -> None:
        self._stage = stage
        self._seat = seat
        self._scene = scene
        self._cards = cards
        for side in (PLAYER, ENEMY):
            cards.set_zone(side, layout.HANDS[side], layout.HAND_WIDTH)
        stage.world.on("seated", self._lay_table)
        stage.world.on("begun", self._show_fighters)
        stage.world.on("played", self._play)

    def _lay_table(self) -> None:
        """Show the fight as it stands, with no motion."""
        run = self._seat.run
        self._cards.clear()
        vars(self._scene).update(vars(Scene()))
        if run and run.duel.round and not run.offer:
            self._show_fighters()
            self._scene.round, self._scene.is_decided = run.duel.round, run.duel.is_over
            for side, fighter in enumerate((run.duel.player, run.duel.enemy)):
                for card in fighter.hand:
                    self._cards.put(card, side)

    def _show_fighters(self) -> None:
        assert self._seat.run
        duel = self._seat.run.duel
        self._scene.standings = (duel.player.standing(), duel.enemy.standing())
        self._scene.hp = [duel.player.hp, duel.enemy.hp]

    def _play(self, events: Sequence[Event]) -> None:
        assert self._seat.run
        duel, timeline = self._seat.run.duel, self._stage.timeline
        recap = ""
        for number, event in enumerate(events):
            if event.what is What.COMPARED:
                recap = self._recap(event, events[number + 1 :])
            self._stage_event(event, recap)
        if duel.is_over:
            timeline.add(0.5)
            timeline.then(self._decide)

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
        self._scene.standings = event.after
        if noise:
            self._stage.audio.play(noise)

    def _graveyard_of(self, sprite: CardSprite) -> tuple[float, float]:
        return layout.GRAVEYARDS[sprite.zone == ENEMY]

    def _say(self, key: str, **values: object) -> str:
        assert self._seat.run
        return self._stage.text(key, enemy=self._stage.text(self._seat.run.duel.enemy.name), **values)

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
        scene, side = self._scene, event.side
        before = 0.0

        def start() -> None:
            nonlocal before
            before, scene.burst = scene.hp[side], burst
            self._show(event, sound(noise))

        def update(progress: float) -> None:
            burst.progress = progress
            scene.hp[side] = before + (event.after[side].hp - before) * ease_out(progress)

        self._stage.timeline.add(0.75, update, start=start, done=partial(setattr, scene, "burst", None))

    def _next_round(self, event: Event, recap: str) -> None:
        self._show(event)
        self._scene.round += 1
        self._scene.scores, self._scene.message = None, recap

    def _decide(self) -> None:
        assert self._seat.run
        self._stage.audio.play(sound("victory" if self._seat.run.duel.is_won else "defeat"))
        self._lay_table()
        self._stage.world.emit("decided")
