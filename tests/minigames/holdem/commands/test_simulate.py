import json

import pytest

from minigames.holdem.commands.cli import main, measure
from minigames.holdem.commands.strategies import STRATEGIES
from minigames.holdem.opponents.styles import STYLES


@pytest.mark.parametrize(("strategy", "hands"), [("call", 150), ("raise", 100), ("pot", 200), ("allin", 500)])
def test_a_mindless_strategy_clearly_loses_at_the_default_table(strategy, hands):
    rate = measure(strategy, list(STYLES), hands, seed=1, buy_in=200)
    assert rate.bb_per_100 < -2 * rate.stderr


def test_the_json_has_every_strategy_and_repeats_with_the_seed(capsys):
    for _ in range(2):
        assert main(["simulate", "--hands", "4", "--seed", "3", "--opponents", "2", "--json"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second and first["against"] == ["marta", "bram"]
    assert list(first["strategies"]) == list(STRATEGIES)
    assert set(first["strategies"]["call"]) == {"bb_per_100", "stderr", "anew"}


def test_the_report_has_a_line_for_each_strategy_asked_for(capsys):
    main(["simulate", "--hands", "4", "--seed", "3", "--against", "odo", "--strategy", "fold", "juno"])
    lines = capsys.readouterr().out.splitlines()
    assert "against odo" in lines[0] and [line.split()[0] for line in lines[4:]] == ["fold", "juno"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--strategy alin", "no strategy 'alin'. Did you mean allin"),
        ("--against otto", "no opponent 'otto'"),
        ("--against odo odo", "'odo' is named twice"),
    ],
)
def test_a_wrong_name_is_refused_with_the_cause(words, cause):
    with pytest.raises(ValueError, match=cause):
        main(["simulate", *words.split()])


@pytest.mark.parametrize("words", ["--hands 1", "--opponents 6", "--buy-in 500"])
def test_a_number_out_of_range_is_refused(words, capsys):
    with pytest.raises(SystemExit):
        main(["simulate", *words.split()])
    assert "is not a whole number" in capsys.readouterr().err


@pytest.mark.parametrize("anew", [False, True])
@pytest.mark.slow
def test_betting_blind_and_running_loses_whether_or_not_the_opponents_remember(anew):
    rate = measure("run", list(STYLES), 700, 1, 200, anew=anew)
    assert rate.bb_per_100 + rate.stderr < 0
