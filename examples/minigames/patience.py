"""A small patience of dragged cards. In examples/, run: backroom play patience"""

from collections.abc import Hashable

import esper

from backroom import CardDragging, CardSprite, CardTable, Minigame, Stage, draw_table
from backroom.cards import DECK, card_codes, parse_cards

COLUMNS = [f"column {number}" for number in range(1, 7)]
HOMES = ["upper home", "lower home"]


class Felt(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def process(self, dt: float) -> None:
        self.stage.canvas.cached(draw_table)


def build(stage: Stage) -> None:
    def can_lift(sprite: CardSprite) -> bool:
        """A card, with the run that lies on it."""
        cards = table.sprites(sprite.zone)
        ranks = [each.card.rank.order for each in cards[cards.index(sprite) :]]
        return sprite.zone in COLUMNS and ranks == list(range(ranks[0], ranks[0] - len(ranks), -1))

    def can_drop(sprite: CardSprite, zone: Hashable) -> bool:
        cards, card = table.seen(zone), sprite.card
        if zone in COLUMNS:
            return not cards or cards[-1].rank.order == card.rank.order + 1
        is_next = card.rank.order == 2 + len(cards) and all(each.suit is card.suit for each in cards)
        return is_next and sprite is table.sprites(sprite.zone)[-1]

    def dropped(*_: object) -> None:
        if not any(map(table.sprites, COLUMNS)):
            stage.record("won")
            stage.audio.play("sounds/ui/success.ogg")
            stage.timeline.add(1, done=lambda: stage.close(True))

    table = CardTable(stage)
    dragging = CardDragging(stage, table, can_lift=can_lift, can_drop=can_drop, on_drop=dropped)
    for system in (Felt(stage), dragging, table):
        stage.world.add_processor(system)
    for number, zone in enumerate(COLUMNS):
        table.set_zone(zone, (220 + 130 * number, 190), 460, layout="column")
    for number, zone in enumerate(HOMES):
        table.set_zone(zone, (1070, 190 + 170 * number), layout="pile")
    deck = stage.random.sample([card for card in DECK if card.code[1] in "HS" and card.points < 10], 16)
    dealt = {zone: card_codes(deck[number::6]) for number, zone in enumerate(COLUMNS)}
    for zone, codes in (stage.saved or dealt).items():
        for card in parse_cards(codes):
            table.put(card, zone)
    stage.on_save(lambda: {zone: card_codes(table.seen(zone)) for zone in (*COLUMNS, *HOMES)})


MINIGAME = Minigame(
    title="Patience",
    description="Build down in the columns, and up by suit, from the two, on the two homes at the right.",
    build=build,
)
