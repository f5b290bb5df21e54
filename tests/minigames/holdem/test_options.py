import pytest

from minigames.holdem.options import OPTIONS, Table, check_options


def test_a_table_is_read_from_among_a_minigames_other_options():
    assert Table.from_options({**OPTIONS, "opponents": 2, "seed": 7}) == Table(opponents=2)


def test_the_default_bank_seats_the_opponents_at_any_stakes():
    assert Table.from_options(OPTIONS | {"min_buy_in": 400, "max_buy_in": 9000}).bank == 2000
    check_options(high := OPTIONS | {"min_buy_in": 500, "max_buy_in": 900})
    assert Table.from_options(high).bank == 2500


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"small_blind": 0}, "small_blind must be a whole number of at least 1, not 0"),
        ({"small_blind": 5}, r"big_blind must be at least small_blind \(5\), not 2"),
        ({"big_blind": 50}, "min_buy_in must be at least big_blind"),
        ({"max_buy_in": 10}, "max_buy_in must be at least min_buy_in"),
        ({"opponents": 6}, "opponents must be from 1 to 5, not 6"),
        ({"opponents": True}, "opponents must be a whole number"),
        ({"bank": 99}, r"bank must be at least .* \(100\), not 99"),
    ],
)
def test_a_bad_option_is_named(change, cause):
    with pytest.raises(ValueError, match=cause):
        check_options(OPTIONS | change)
