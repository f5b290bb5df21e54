"""A tour of each minigame: it plays through all its screens, and yields at every few frames."""

from minigames.brawl.arena.components import Seat
from minigames.brawl.rules.specials import read_cards
from minigames.fishing import Angling
from minigames.lockpick import Lock
from playing import LOSE, NATURAL, PUSH, SIDE_POTS, WIN, look, pad, play, wait_for_coach

TABLES = ["classic", "vegas", "arcade", "house", "open"]


def keys(world, *presses):
    """Presses each key, and yields at every few frames of what follows."""
    for key in presses:
        look(world)
        world.press(key)
        for _ in range(200):
            if not world.overlays.is_open:
                return
            yield
            if world._session.is_idle:
                break
            world.frame([], 0.3)


def reopen(world, name, **options):
    world.overlays.close()
    world.open(name, seed=1, **options)
    yield


def help_and_settings(world):
    yield from keys(world, "f1")
    turn = world.stage.text("next")
    for _ in range(2 if turn in world.labels() else 0):
        world.click(turn)
        yield
    yield from keys(world, "f2", "m", "escape", "m")


def coached(world, *presses):
    for key in presses:
        play(world, [key])
        wait_for_coach(world)
        yield


def blackjack(world):
    for table in TABLES:
        yield from reopen(world, "blackjack", table=table, stack=WIN, min_bet=5, max_bet=5000)
        yield from keys(world, "enter", *"7", "enter", *"20", "enter", "s")
        yield from help_and_settings(world)
    yield from keys(world, "b", "w", "w")
    yield from reopen(world, "blackjack", table="open", stack=PUSH)
    yield from keys(world, "enter", "s")
    yield from reopen(world, "blackjack", table="vegas", stack="TS KH 9D AC 8S TH 8D 8C TS 2H TH 8H")
    yield from keys(world, *"10", "enter", "y", "enter", *"pshs")
    yield from reopen(world, "blackjack", stack=f"{WIN} {WIN} 2S")
    yield from coached(world, "g", *"10", "enter", "i", "s", "enter", "h", "s")
    pad(world, "down")
    yield
    hands = f"{NATURAL} {LOSE} {PUSH} TS 9H 6D 8C KS TS 6H 9D TC KH AS KH KD AC TS AH 9D KC"
    yield from reopen(world, "blackjack", stack=hands, reward_quantity=3)
    yield from keys(
        world, *"1500", "enter", "enter", "s", "enter", "s", "enter", "h", "enter", "s", "enter", "enter"
    )
    yield from keys(world, "b", *"9" * 14, "enter")
    splits = "8S 6H 8D AC 8H 8C 2S 3S 2H 3H 9S TS KH 9D AC TS 9H 6D TC"
    yield from reopen(world, "blackjack", table="vegas", tables=TABLES, stack=splits)
    yield from keys(world, "t", "escape", "k", *"100", "enter", *"ypppssss", "enter", "y", "enter", "r")
    yield from reopen(world, "blackjack", table="vegas", stack="8S 6H 8D AC 2S 2H KS")
    yield from coached(world, *"g10", "enter", *"yhhs")
    yield from reopen(world, "blackjack", table="house", stack=f"{WIN} {LOSE} {LOSE}", standalone=True)
    yield from keys(world, *"100", "enter", "s", "enter", "s", "enter", "s", "b")
    world.inventory.gold = 10
    yield from reopen(world, "blackjack", table="arcade", stack=LOSE)
    yield from keys(world, *"20", "enter", *"10", "enter", "s", "b")


def brawl(world):
    def seat():
        return world.stage.world.first(Seat)

    def win():
        seat().run.duel.enemy.hp, seat().stack[:] = 1, read_cards("joker")
        yield from keys(world, "h")

    def read_every_card(count):
        yield from keys(world, *["tab"] * count)

    yield from reopen(world, "brawl", purse=100, stack="TH fool AH shield ember plus_two aggie")
    yield from keys(world, *["enter"] * 3, *"133", "enter", *"hhhhh", "d")
    yield from read_every_card(14)
    yield from keys(world, "escape")
    yield from help_and_settings(world)
    for stands_on in (1, 19, 13, 17, 21, 18, 20, 15):
        duel = seat().run.duel
        for _ in range(4):
            duel.player.hp = duel.enemy.hp = duel.player.max_hp = duel.enemy.max_hp = 99
            yield from keys(world, "h" if duel.player.total < stands_on else "s")
    for prizes in ("nudge dagger shield", "trim leech ember", "salve", "peek"):
        seat().run._offer = read_cards(prizes)
        yield from win()
        yield from keys(world, "1")
        yield from read_every_card(7)
        world.click(world.stage.text("fight"))
        yield from keys(world, "h")
    yield from read_every_card(18)
    yield from keys(world, *"4h2")
    world.click(world.stage.text("menu"))
    world.click(world.stage.text("start_over"))
    yield
    yield from keys(world, "escape", "1")
    yield from win()
    yield from keys(world, "enter", "3", "1", "h")
    world.click(world.stage.text("menu"))
    yield
    yield from reopen(world, "brawl", mode="staked")
    yield from keys(world, "1", *"1500", "enter", "h", "escape", "escape")
    yield from win()
    yield from keys(world, "enter", "enter")
    seat().run.duel.player.hp, seat().stack[:] = 1, read_cards("TH 2S KH")
    yield from keys(world, *"hs")
    yield from reopen(world, "brawl", mode="campaign", stack="TH 2S KH stop")
    yield from keys(world, *"11", "enter")
    seat().run.duel.player.hp = 1
    yield from keys(world, *"hhs")


def holdem(world):
    stakes = {"small_blind": 500, "big_blind": 1000, "min_buy_in": 10_000, "max_buy_in": 100_000}
    yield from reopen(world, "holdem", stack=SIDE_POTS, bank=500_000, **stakes)
    yield from keys(world, "1", "enter", *"15000", "enter", "escape", "escape", *"arc", "enter")
    world.overlays.settings.speed = "instant"
    yield from keys(world, "enter", *"ft", "escape")
    yield from help_and_settings(world)
    world.overlays.settings.speed = "normal"
    yield from reopen(world, "holdem", stack="AS KS  QS 7S 2S 9D 3C  QH QD", opponents=1, bank=20)
    yield from keys(world, "enter", *"arc")
    world.inventory.gold = 5
    yield from reopen(world, "holdem")


def stud(world):
    hands = "QS QH 7D 7C 2S  AS KS QS JS TS  2C 7D 9H QS 3S  8C 8D 2H 3S KD  3C 9D"
    yield from reopen(world, "stud", stack=hands, min_bet=5, max_bet=5000)
    yield from keys(world, "enter", "1", "enter", *"9999", "enter", *"1500", "enter", *"gi133")
    yield from keys(
        world, "enter", *"333", "enter", *"111", "enter", *"333", "enter", "escape", "escape", "f"
    )
    yield from help_and_settings(world)
    yield from reopen(world, "stud", stack="2C 7D 9H QS 3S", standalone=True)
    yield from keys(world, *"30", "enter", *"25", "enter", *"111b")


def wheel(world):
    yield from reopen(world, "wheel")
    for _ in range(4):
        yield from keys(world, *"1500", "enter")
    yield from help_and_settings(world)
    yield from reopen(world, "wheel", standalone=True)


def lockpick(world):
    for is_deft in (False, True):
        yield from reopen(world, "lockpick")
        yield from help_and_settings(world)
        for _ in range(3):
            lock = world.stage.world.get_processor(Lock)
            lock.travelled = lock.notch if is_deft else 0
            yield from keys(world, "space")


def fishing(world):
    yield from reopen(world, "fishing")
    yield from keys(world, "space", "d")
    world.tick_until(lambda: world.inventory.count("bait"))
    yield from keys(world, "space")
    go = world.stage.world.first(Angling)
    for phase in ("strike", "bite", "escape"):
        world.tick_until(lambda phase=phase: go.phase == phase, timeout=20)
        yield
        if phase == "strike":
            world.press("space")
    go.phase, go.is_record = "catch", True
    yield from help_and_settings(world)


TOURS = {tour.__name__: tour for tour in (blackjack, brawl, fishing, holdem, stud, wheel, lockpick)}
