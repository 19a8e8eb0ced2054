from fractions import Fraction
from math import perm

import pytest

from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.generators import Hand, redraw, squeeze
from bagels_retro.engine.rules import Rules
from bagels_retro.study.generators import altair_deals, clock_study, odds, secret_of, steps


@pytest.mark.parametrize(
    ("digits", "zero", "squeezed", "unsqueezed"),
    [
        (2, True, "94/45", "19/9"),
        (3, True, "1183/360", "121/36"),
        (4, True, "97/21", "1207/252"),
        (5, True, "13237/2160", "1627/252"),
        (6, True, "148891/18900", "2131/252"),
        (2, False, "151/72", "17/8"),
        (3, False, "557/168", "191/56"),
        (4, False, "1013/216", "275/56"),
        (5, False, "7907/1260", "1879/280"),
        (6, False, "123491/15120", "2509/280"),
    ],
)
def test_both_generators_are_uniform_and_need_these_draws(digits, zero, squeezed, unsqueezed):
    count = perm(9 + zero, digits)
    for generator, draws in ((squeeze, squeezed), (redraw, unsqueezed)):
        fair = Fraction(1, count)
        assert odds(generator, Rules(digits).with_zero(zero)) == (
            count,
            fair,
            fair,
            Fraction(draws),
        )


def test_a_biased_generator_is_found_out():
    def overeager(rules, hand, digit):
        after = redraw(rules, hand, digit)
        return Hand(after.digits, 5, 9) if digit == 0 else after

    assert not odds(overeager, Rules(2)).uniform


@pytest.mark.parametrize(
    ("digits", "zero", "reachable", "commonest", "share", "stalling", "longest"),
    [
        (2, True, 67, "01", "8.1%", "69%", 1),
        (3, True, 232, "012", "4.6%", "89%", 62),
        (4, True, 635, "0123", "3.4%", "94%", 64),
        (5, True, 1092, "01234", "3.4%", "96%", 66),
        (6, True, 1508, "012345", "3.4%", "96%", 68),
        (2, False, 62, "12", "9.0%", "66%", 1),
        (3, False, 211, "123", "4.2%", "87%", 62),
        (4, False, 649, "1234", "4.2%", "93%", 63),
        (5, False, 1094, "12345", "3.4%", "95%", 64),
        (6, False, 1500, "123456", "3.4%", "96%", 66),
    ],
)
def test_the_clock(digits, zero, reachable, commonest, share, stalling, longest):
    study = clock_study(Rules(digits).with_zero(zero))
    secret, starts = study.ranking[0]
    assert (len(study.ranking), secret, f"{starts / 3600:.1%}") == (reachable, commonest, share)
    assert (f"{float(study.stalling):.0%}", max(study.stalls)) == (stalling, longest)


def test_the_altairs_first_three():
    assert list(map(secret_of, altair_deals(3))) == ["235", "074", "397"]


def test_both_generators_step_through_the_same_numbers():
    one, other = (
        [number for number, _ in steps(way, Rules(6), Seeded(3))] for way in (squeeze, redraw)
    )
    assert one[:6] == other[:6]
