"""The quick method: injuries and red cards count by the mean and the variance of what they cost each line.

static/rules-odds.js does the same for the order form, and tests hold the two together.
"""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from generator.engine.incidents import SLOTS, apply_incidents, substitute
from generator.engine.shots import shootout_keeper, shootout_takers
from generator.engine.strength import effect, keeper_strength, strength_in
from generator.model.match import Team
from generator.model.rules import Rules
from generator.odds.goals import (
    ALMOST_NEVER,
    DECIMALS,
    EFFORT,
    INJURY_SQUARES,
    PER_INJURY,
    PER_RED,
    RED_SQUARES,
    STRENGTH,
    TAKER,
    TAKER_PER_INJURY,
    TAKER_PER_RED,
    Attack,
    Floats,
    Risks,
    RuleArrays,
    chance_counts,
    goals_of,
    goals_worth_counting,
    home_wins_shootout,
    per_chance,
    per_penalty_die,
)

LEAST_RISK = 0.001  # of a setback; a rarer one would have to be huge to keep its mean
# A setback in the field is none, a late one or an early one. These shares of the loss keep its mean and
# variance, if the two together are `1 / MOST_RISK` times as likely as the one.
MOST_RISK = 0.75
SIZES = MOST_RISK * np.array([0, 1 - 1 / sqrt(3), 1 + 1 / sqrt(3)])


def quick_goals(home: Floats, away: Floats, tables: RuleArrays) -> Floats:
    """Gives the chance of 0, 1, 2, … goals along the last axis, with the two clubs along the first."""
    attack = quick_attack(home, away, tables)
    return goals_of(attack, goals_worth_counting(float(attack.expected.max())))


def quick_attack(home: Floats, away: Floats, tables: RuleArrays) -> Attack:
    """Weighs both clubs' attacks at once, in four cases.

    Three are those of `_quarters`, against an unharmed keeper. In the fourth he has dropped out.
    """
    own = np.stack(np.broadcast_arrays(home, away), axis=1)
    other = own[:, ::-1]
    home_effort, away_effort = own[EFFORT].astype(np.int64)
    injuries = tables.injuries[home_effort + away_effort]
    reds = np.stack([tables.reds[0][home_effort], tables.reds[1][away_effort]])
    risk, loss = _setbacks(own, injuries, reds)
    taker = own[TAKER] - injuries * own[TAKER_PER_INJURY] - reds * own[TAKER_PER_RED]
    quarters, weights = _quarters(own[STRENGTH], risk, loss, tables)
    counts, dice = chance_counts(quarters, own, other, tables)
    chances = (counts * dice).sum(axis=0)
    chances = np.concatenate([chances, (chances * weights).sum(axis=0, keepdims=True)])
    keeper, keeper_risk, keeper_loss = other[0], risk[0, ::-1], loss[0, ::-1]
    keepers = np.stack([keeper, keeper, keeper, keeper - keeper_loss])
    # A fraction of a chance counts as a whole one, and all of them score that much less often.
    tries = np.maximum(1, np.ceil(chances - 10**-DECIMALS))
    return Attack(
        tries.astype(np.int64),
        np.concatenate([weights * (1 - keeper_risk), keeper_risk[None]]),
        per_chance(keepers, other, tables) * chances / tries,
        other[EFFORT].astype(np.int64),
        per_penalty_die(taker, keeper - keeper_risk * keeper_loss, other, tables),
    )


def _setbacks(both: Floats, injuries: Floats, reds: Floats) -> tuple[Floats, Floats]:
    """IV.6, IV.7: gives each line one setback, as a risk and a loss, with the mean and variance of all."""
    mean = injuries * both[PER_INJURY] + reds * both[PER_RED]
    variance = injuries * both[INJURY_SQUARES] + reds * both[RED_SQUARES]
    risk = np.clip(mean**2 / (mean**2 + variance + ALMOST_NEVER), LEAST_RISK, MOST_RISK)
    return risk, mean / risk


def _quarters(strength: Floats, risk: Floats, loss: Floats, tables: RuleArrays) -> tuple[Floats, Floats]:
    """IV.3: gives each club's quarters of a chance in three cases, and the weights of those.

    In the first they are as at kick-off. The other two have the mean and variance of all that can change.
    """
    hit = risk / MOST_RISK
    losses, weights = np.multiply.outer(SIZES, loss), np.stack([1 - hit, hit / 2, hit / 2])
    # S, M and V meet the other club's V, M and S, and each line's three losses meet those of the other.
    lead = strength[:0:-1] - strength[1:, ::-1]
    ahead = np.maximum(0, lead - losses[:, None, :0:-1] + losses[None, :, 1:, ::-1])
    likely = weights[:, None, :0:-1] * weights[None, :, 1:, ::-1]
    change = ahead - ahead[0, 0]
    weighted = change * likely
    shifts, squares = weighted.sum(axis=(0, 1)), (weighted * change).sum(axis=(0, 1))
    unchanged = (likely * (change == 0)).sum(axis=(0, 1)).prod(axis=0)

    rates = np.reshape(tables.per_lead, (-1, *[1] * (lead.ndim - 1)))
    at_kickoff, shift = (rates * ahead[0, 0]).sum(axis=0), (rates * shifts).sum(axis=0)
    square = (rates**2 * (squares - shifts**2)).sum(axis=0) + shift**2
    changed = np.maximum(1 - unchanged, ALMOST_NEVER)
    mean = np.maximum(0, at_kickoff + shift / changed)
    variance = np.maximum(0, square / changed - (shift / changed) ** 2)
    down = np.minimum(np.sqrt(variance), mean) + ALMOST_NEVER
    up = variance / down
    fewer = changed * up / (up + down)
    return (
        np.stack([at_kickoff, np.maximum(0, mean - down), mean + up]),
        np.stack([1 - changed, fewer, changed - fewer]),
    )


# The shoot-out


def quick_shootout(teams: Sequence[Team], tables: RuleArrays) -> float:
    """IV.10.3: gives the home club's chance, with takers and keepers as strong as they are on average."""
    risks = tables.risks(teams[0].effort, teams[1].effort)
    takers, keepers = zip(
        *(_at_the_spot(team, own, tables.rules) for team, own in zip(teams, risks, strict=True)), strict=True
    )
    kicks = [
        np.interp(takers[side] - keepers[1 - side], tables.taker_leads, tables.penalty) for side in (0, 1)
    ]
    return home_wins_shootout(tuple(tuple(chances.tolist()) for chances in kicks), tables.rules)


def _at_the_spot(team: Team, risks: Risks, rules: Rules) -> tuple[Floats, float]:
    """Gives the mean strength of the takers, in their order, and of the keeper after the last minute."""
    starters = apply_incidents(team, (), (), rules).remaining
    injured, sent_off = risks.injuries / SLOTS, risks.reds / SLOTS
    stays = max(0.0, 1 - injured - sent_off)
    takers = np.array([spell.as_taker for spell in shootout_takers(team, starters)], dtype=np.float64)
    # For one who has dropped out, the first who would have had no regular kick steps up.
    regular = min(rules.cup.kicks, len(takers) - 1)
    takers[:regular] = stays * takers[:regular] + (1 - stays) * takers[regular]
    spare = substitute(team, "T", {spell.who.number or 0 for spell in starters}, rules)
    in_goal = keeper_strength(strength_in(spare, "T", rules), team.effort_points["T"], spare.ceiling, rules)
    second = max(0, in_goal + effect(spare, rules, "penalties"))
    return takers, stays * shootout_keeper(team, starters, rules) + injured * second
