"""Writes every file under assets/sounds."""

import io
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from tools.sound import brawl_effects, fishing_effects, holdem_effects, jingles, props
from tools.sound.brawl_music import brawl_music
from tools.sound.mastering import master_effect, master_looped_effect, master_music
from tools.sound.pond_music import pond_music
from tools.sound.table_music import table_music
from tools.sound.town_music import town_music
from tools.sound.waves import RATE, Dice, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
TABLE = "minigames/blackjack"
BRAWL = "minigames/brawl"
FISHING = "minigames/fishing"
HOLDEM = "minigames/holdem"
# Vorbis qualities, from 0 to 10. The effects are mostly clicks and hiss, which need more.
MUSIC_QUALITY, EFFECT_QUALITY = 4, 7

MUSIC = (
    (f"{TABLE}/blackjack-bgm", table_music),
    ("town/town-bgm", town_music),
    (f"{BRAWL}/brawl-bgm", brawl_music),
    (f"{FISHING}/pond", pond_music),
)

# The number is the loudness in dB. The more often an effect is heard, the lower it sits.
EFFECTS: tuple[tuple[str, float, Callable[[Dice], Wave]], ...] = (
    (f"{TABLE}/card-deal", -24, partial(props.card_deal, seconds=0.17, hertz=2100, landing=1.2)),
    (f"{TABLE}/card-deal-2", -24, partial(props.card_deal, seconds=0.25, hertz=1350, landing=0.7)),
    (f"{TABLE}/card-deal-3", -24, partial(props.card_deal, seconds=0.12, hertz=3100, landing=1.3)),
    (f"{TABLE}/card-flip", -24, props.card_flip),
    (f"{TABLE}/shuffle", -22, props.shuffle),
    (f"{TABLE}/chips", -23, partial(props.chips, hertz=2500, falls=(0, 0.06, 0.105))),
    (f"{TABLE}/chips-2", -23, partial(props.chips, hertz=2100, falls=(0, 0.085, 0.14, 0.18, 0.21))),
    (f"{TABLE}/chips-3", -23, partial(props.chips, hertz=2950, falls=(0, 0.035, 0.12, 0.155))),
    (f"{TABLE}/win", -18, jingles.win),
    (f"{TABLE}/lose", -21, jingles.lose),
    (f"{TABLE}/push", -21, jingles.push),
    (f"{TABLE}/natural", -16.5, jingles.natural),
    (f"{BRAWL}/hit", -21, partial(brawl_effects.hit, hertz=105, swing=0.03)),
    (f"{BRAWL}/hit-2", -21, partial(brawl_effects.hit, hertz=135, swing=0.07)),
    (f"{BRAWL}/heal", -21, brawl_effects.heal),
    (f"{BRAWL}/block", -21, brawl_effects.block),
    (f"{BRAWL}/special", -21, brawl_effects.special),
    (f"{BRAWL}/bust", -20, brawl_effects.bust),
    (f"{BRAWL}/count_1", -23, partial(brawl_effects.count, notes="A4 D5")),
    (f"{BRAWL}/count_2", -22, partial(brawl_effects.count, notes="D5 F5")),
    (f"{BRAWL}/count_3", -21, partial(brawl_effects.count, notes="F5 A5")),
    (f"{BRAWL}/count_4", -20, partial(brawl_effects.count, notes="A5 D6")),
    (f"{BRAWL}/victory", -18, brawl_effects.victory),
    (f"{BRAWL}/defeat", -20, brawl_effects.defeat),
    (f"{FISHING}/cast", -23, fishing_effects.cast),
    (f"{FISHING}/bite", -19, fishing_effects.bite),
    (f"{FISHING}/catch", -18, fishing_effects.catch),
    (f"{FISHING}/escape", -21, fishing_effects.escape),
    (f"{FISHING}/dig", -24, fishing_effects.dig),
    (f"{HOLDEM}/check", -23, holdem_effects.check),
    (f"{HOLDEM}/fold", -25, holdem_effects.fold),
    (f"{HOLDEM}/turn", -26.5, holdem_effects.turn),
    (f"{HOLDEM}/all-in", -20.5, holdem_effects.all_in),
    ("ui/click", -28, props.click),
    ("ui/denied", -22, jingles.denied),
    ("ui/tick", -29, props.tick),
    ("ui/coin", -21, jingles.coin),
    ("ui/success", -18, jingles.success),
    ("ui/failure", -20, jingles.failure),
    ("ui/unlock", -24, props.unlock),
    ("town/chest", -19, jingles.chest),
    ("town/door", -25, props.door),
)
LOOPED_EFFECTS = ((f"{FISHING}/reel", -28, fishing_effects.reel),)


def _dice(name: str) -> Dice:
    """Each sound has its own seed, so changing one leaves the other files as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _write(name: str, wave: Wave, quality: int) -> None:
    """Write an Ogg Vorbis file, which decodes to exactly as many samples, so that a loop has no gap."""
    path = SOUNDS / f"{name}.ogg"
    path.parent.mkdir(parents=True, exist_ok=True)
    data = io.BytesIO()
    with soundfile.SoundFile(
        data, "w", RATE, wave.ndim, format="OGG", compression_level=1 - quality / 10
    ) as file:
        # The encoder overflows its stack on a long wave.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    data.seek(0)
    # Each encoding has a random serial number, so a file that sounds the same is left as it is.
    if not path.exists() or not np.array_equal(soundfile.read(path)[0], soundfile.read(data)[0]):
        path.write_bytes(data.getvalue())
    print(f"{path.stat().st_size:>8} {path.relative_to(SOUNDS)}")


def main() -> None:
    for name, level, effect in EFFECTS:
        _write(name, master_effect(effect(_dice(name)), level), EFFECT_QUALITY)
    for name, level, looped in LOOPED_EFFECTS:
        _write(name, master_looped_effect(looped(_dice(name)), level), EFFECT_QUALITY)
    for name, music in MUSIC:
        _write(name, master_music(music(_dice(name))), MUSIC_QUALITY)


if __name__ == "__main__":
    main()
