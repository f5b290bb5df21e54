import pytest

from backroom import Minigame
from backroom.plugins.minigame import resolve_options
from minigames.stud.options import OPTIONS, check_options


def resolve(**given):
    minigame = Minigame("Stud", lambda stage: None, options=OPTIONS, check_options=check_options)
    return resolve_options("stud", minigame, given)


def test_sound_options_pass_and_the_rest_keep_their_defaults():
    options = resolve(pays={"straight": 6}, stack="AS KS QS JS TS AS")
    assert (options["pays"], options["min_bet"], options["coach"]) == ({"straight": 6}, 1, True)
    assert resolve()["pays"] == {}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"pays": {"strait": 6}}, "'pays'.*no line 'strait'. Did you mean straight"),
        ({"pays": {"zzz": 6}}, "Choose from: flush, four_of_a_kind"),
        ({"pays": {"flush": -1}}, "flush must pay a whole number.*not -1"),
        ({"pays": {"flush": 1.5}}, "not 1.5"),
        ({"pays": {"flush": True}}, "not True"),
        ({"pays": {"flush": "6"}}, "not '6'"),
        ({"pays": {"flush": 10**400}}, "to 1,000,000"),
        ({"pays": [6]}, "'pays'"),
        ({"stack": "AS 1X"}, "'stack'.*'1X' is not a card"),
        ({"stack": "2S 3S 4S 5S 6S KD KD"}, "'stack'.*KD comes twice"),
        ({"min_bet": 5, "max_bet": 4}, "max_bet"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(given, message):
    with pytest.raises(ValueError, match=message):
        resolve(**given)
