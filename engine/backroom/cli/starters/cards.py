"""Starter: drag each card onto the pile of its suit, the ace first."""

from collections.abc import Hashable

from backroom import CardDragging, CardSprite, CardTable, Minigame, Stage
from backroom.cards import card_codes, parse_cards

PILES = ("Spades", "Hearts", "Diamonds", "Clubs")


def build(stage: Stage) -> None:
    def fits(sprite: CardSprite, zone: Hashable) -> bool:
        wanted = "Two" if table.sprites(zone) else "Ace"
        return str(sprite.card) == f"{wanted} of {zone}"

    def dropped(sprites: list[CardSprite], source: Hashable, zone: Hashable) -> None:
        if not table.sprites("hand"):
            stage.audio.play("sounds/ui/success.ogg")
            stage.timeline.add(1, done=lambda: stage.close(True))

    table = CardTable(stage)
    dragging = CardDragging(
        stage, table, can_lift=lambda card: card.zone == "hand", can_drop=fits, on_drop=dropped
    )
    stage.world.add_processor(dragging)
    stage.world.add_processor(table)
    table.set_zone("hand", (640, 500), 920)
    for number, pile in enumerate(PILES):
        table.set_zone(pile, (400 + 160 * number, 260), layout="pile")
        stage.ui.label(pile, style="heading", at=(400 + 160 * number, 160))
    shuffled = card_codes(stage.random.sample(parse_cards("AS AH AD AC 2S 2H 2D 2C"), 8))
    for zone, codes in (stage.saved or {"hand": shuffled}).items():
        for card in parse_cards(codes):
            table.put(card, zone)
    stage.on_save(lambda: {zone: card_codes(table.seen(zone)) for zone in ("hand", *PILES)})
    stage.ui.label(lambda: f"Cards left: {len(table.sprites('hand'))}", style="strong", at=(640, 620))


MINIGAME = Minigame(
    title="Starter",
    description="Drag each card onto the pile of its suit, the ace first. The arrows and Enter work too.",
    build=build,
)
