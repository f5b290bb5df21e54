"""Measures the files under assets/sounds as pygame decodes them."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest

SOUNDS = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44_100
MS = RATE // 1000

TABLE = "minigames/blackjack"
BRAWL = "minigames/brawl"
FISHING = "minigames/fishing"
HOLDEM = "minigames/holdem"
BEATS_AND_TEMPO = {
    f"{TABLE}/blackjack-bgm": (64, 96),
    "town/town-bgm": (32, 60),
    f"{BRAWL}/brawl-bgm": (48, 112),
    f"{FISHING}/pond": (24, 60),
    f"{FISHING}/reel": (18, 1080),
}
LOOPS = list(BEATS_AND_TEMPO)
DEALS = [f"{TABLE}/card-deal{suffix}" for suffix in ("", "-2", "-3")]
CHIPS = [f"{TABLE}/chips{suffix}" for suffix in ("", "-2", "-3")]
HITS = [f"{BRAWL}/hit{suffix}" for suffix in ("", "-2")]
EFFECTS = [
    *DEALS,
    *CHIPS,
    *HITS,
    *(f"{BRAWL}/{name}" for name in ("heal", "block", "special", "bust", "victory", "defeat")),
    *(f"{TABLE}/{name}" for name in ("card-flip", "shuffle", "win", "lose", "push", "natural")),
    *(f"{FISHING}/{name}" for name in ("cast", "bite", "catch", "escape", "dig")),
    *(f"{HOLDEM}/{name}" for name in ("check", "fold", "turn", "all-in")),
    *(f"ui/{name}" for name in ("click", "denied", "tick", "coin", "success", "failure", "unlock")),
    "town/chest",
]


@pytest.fixture(scope="module")
def decoded():
    """Every sound as stereo samples from -1 to 1."""
    found = pygame.mixer.get_init()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        # Closing a mixer that is already right would strand the sounds that other tests have loaded.
        reopen = found != (RATE, -16, 2)
        if reopen:
            pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        try:
            return {
                name: pygame.sndarray.array(pygame.mixer.Sound(SOUNDS / f"{name}.ogg")) / np.float32(32768)
                for name in LOOPS + EFFECTS
            }
        finally:
            if reopen:
                pygame.mixer.quit()
                if found:
                    pygame.mixer.init(*found, allowedchanges=0)


def peak(wave):
    return np.abs(wave).max()


def levels(wave, span):
    """The RMS level of each whole run of `span` samples."""
    return np.sqrt((wave[: len(wave) // span * span].reshape(-1, span * 2) ** 2).mean(axis=1))


def around_seam(wave, reach):
    return np.concatenate((wave[-reach:], wave[:reach]))


def test_all_the_sounds_fit_in_2_2_megabytes():
    assert 0 < sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) < 2_200_000


def test_the_sounds_of_brawl_fit_in_550_kilobytes():
    assert 0 < sum(path.stat().st_size for path in (SOUNDS / BRAWL).glob("*.ogg")) < 550_000


def test_every_sound_peaks_between_minus_18_and_minus_3_dbfs(decoded):
    assert [name for name, wave in decoded.items() if not -18 < 20 * np.log10(peak(wave)) <= -3] == []


def test_the_music_and_any_two_effects_stay_under_full_scale(decoded):
    music = max(peak(decoded[name]) for name in LOOPS)
    effect = max(peak(decoded[name]) for name in EFFECTS)
    assert 0.25 * music + 2 * 0.8 * effect < 1


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_lasts_a_whole_number_of_beats(decoded, name):
    beats, tempo = BEATS_AND_TEMPO[name]
    assert len(decoded[name]) == beats * 60 * RATE // tempo


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_step_at_its_seam(decoded, name):
    # The second difference ignores the slope of low notes, which would hide a small click.
    def kinks(wave):
        return np.abs(np.diff(wave, 2, axis=0))

    wave = decoded[name]
    rest = kinks(wave)[: len(wave) // 32 * 32 - 32].reshape(-1, 64).max(axis=1)
    assert kinks(around_seam(wave, 17)).max() < np.percentile(rest, 90)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_hole_at_its_seam(decoded, name):
    wave = decoded[name]
    assert levels(around_seam(wave, 50 * MS), 5 * MS).min() > np.median(levels(wave, 5 * MS)) / 4


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_cut_near_zero_so_that_resampling_adds_no_click(decoded, name):
    assert peak(around_seam(decoded[name], 1)) < 0.02


def test_every_effect_starts_within_3_ms(decoded):
    assert [name for name in EFFECTS if peak(decoded[name][: 3 * MS]) < 0.05 * peak(decoded[name])] == []


def test_every_effect_dies_away_before_it_ends(decoded):
    assert [name for name in EFFECTS if peak(decoded[name][-15 * MS :]) > 0.01 * peak(decoded[name])] == []


def test_the_effects_are_within_12_db_of_each_other(decoded):
    loudest = [levels(np.pad(decoded[name], ((0, 100 * MS), (0, 0))), 100 * MS).max() for name in EFFECTS]
    assert 20 * np.log10(max(loudest) / min(loudest)) < 12


@pytest.mark.parametrize("variants", [DEALS, CHIPS, HITS], ids=["deals", "chips", "hits"])
def test_variants_differ_in_rhythm_and_in_pitch(decoded, variants):
    def rhythm(wave):
        return levels(np.pad(wave, ((0, RATE), (0, 0))), 10 * MS)[:25]

    def brightness(wave):
        power = np.abs(np.fft.rfft(wave[:, 0])) ** 2
        return np.average(np.fft.rfftfreq(len(wave), 1 / RATE), weights=power)

    for one, other in combinations((decoded[name] for name in variants), 2):
        assert np.corrcoef(rhythm(one), rhythm(other))[0, 1] < 0.92
        assert abs(np.log2(brightness(one) / brightness(other))) > 1 / 12
