"""Part marks: what each check is worth in one student's verdict."""
from fractions import Fraction

from checks import COMPILES, FREES, PASSED, Verdict

FOR_NOTHING = (COMPILES, FREES)  # a program that does nothing passes these


def worth_of_checks(verdict: Verdict, starter: Verdict) -> list[Fraction]:
    """Each check's share of the exercise's points, which it earns if it has passed.

    To pass what the starter passes earns nothing. To fail it still costs its weight, or an answer
    with a leak could have full marks."""
    weights = []
    for own, starters in zip(verdict.checks, starter.checks):
        is_free = starters.state == PASSED or own.title in FOR_NOTHING
        weights.append(Fraction(0 if is_free and own.state == PASSED else str(own.weight)))
    total = sum(weights) or 1
    return [weight / total for weight in weights]
