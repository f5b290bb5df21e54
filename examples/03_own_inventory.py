"""A host with its own inventory, items, currency, bet limits and colours. Press B."""

import pygame

from backroom import MinigameOverlayManager, Theme


class Cargo:
    """Any object with these four members is a Wallet."""

    def __init__(self) -> None:
        self.credits = 100
        self.hold: list[str] = []

    @property
    def gold(self) -> int:
        return self.credits

    def take(self, amount: int) -> bool:
        if amount > self.credits:
            return False
        self.credits -= amount
        return True

    def give(self, amount: int) -> None:
        self.credits += amount

    def give_item(self, item: str, count: int) -> int:
        fitted = min(count, 8 - len(self.hold))
        self.hold += [item] * fitted
        return fitted


pygame.init()
screen, clock = pygame.display.set_mode((1280, 720)), pygame.Clock()

cargo = Cargo()
overlays = MinigameOverlayManager(
    cargo,
    currency="credits",
    item_names={"fuel_cell": "Fuel Cell"},
    theme=Theme(skins={}, accent="#8fe3ff", primary="#5cc8f0", plain="#24344d", parchment="#dfeaf2"),
    offered=["blackjack"],
    options={"blackjack": {"reward": "fuel_cell", "reward_min_bet": 10, "min_bet": 5, "max_bet": 50}},
)
overlays.preload("blackjack")

running = True
while running:
    dt = clock.tick(60) / 1000
    for event in overlays.filter_events(pygame.event.get()):
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            overlays.request("blackjack")
    overlays.process(dt)
    screen.fill("midnightblue")
    overlays.after_render(screen, dt)
    pygame.display.flip()

overlays.close()
print(f"You leave with {cargo.credits} credits and {cargo.hold}.")
