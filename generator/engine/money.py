"""Value, wages and the account (V)."""

from collections.abc import Sequence

from msgspec.structs import replace

from generator.engine.arithmetic import rounded, step_at
from generator.engine.strength import effect
from generator.model.events import Payment
from generator.model.history import Table
from generator.model.match import Match
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club, State


def value(player: Player, rules: Rules) -> int:
    """V: gives the player's market value."""
    settings = rules.value
    age = player.age - (settings.keeper_delay if player.is_keeper else 0)
    percents = (
        (step_at(settings.age_percent, max(age, min(settings.age_percent, default=0))) or 0)
        * (settings.keeper_percent if player.is_keeper else 100)
        * (100 + settings.extra_position_percent * (len(player.positions) - 1))
        * max(0, 100 + effect(player, rules, "value_percent"))
    )
    exact = base_value(player.strength, rules) * percents
    return rounded(exact, 100**4 * settings.rounding) * settings.rounding


def base_value(strength: int, rules: Rules) -> int:
    """V, VI: gives the value before the factors. Beyond its end, a table goes on in its last step."""
    if not rules.value.by_strength:
        return strength * rules.value.per_strength
    sums = (0, *rules.value.by_strength)
    if strength < len(sums):
        return sums[strength]
    return sums[-1] + (strength - len(sums) + 1) * (sums[-1] - sums[-2])


def new_wage(player: Player, rules: Rules) -> int:
    """V: gives the wage of a contract that he would sign today."""
    return max(rules.wages.least, rounded(value(player, rules) * rules.wages.percent, 100))


def wage_bill(club: Club) -> int:
    return sum(player.wage for player in club.players)


def can_afford(club: Club, amount: int, rules: Rules) -> bool:
    """V: tells whether a bid, purchase or bribe leaves the balance within the debt limit."""
    return amount <= 0 or not rules.account.debt_rule or club.balance - amount >= -rules.account.debt_limit


def is_deep_in_debt(club: Club, rules: Rules) -> bool:
    return rules.account.debt_rule and club.balance < -rules.account.debt_limit


def book(state: State, payment: Payment) -> State:
    """Books a payment. No balance changes in any other way, so that every movement is a ledger line."""
    club = state.clubs[payment.club]
    if not payment.amount or not club.has_account:
        return state
    return state.with_club(replace(club, balance=club.balance + payment.amount), payment)


def pay_income(state: State) -> State:
    if state.rules.income.enabled:
        for club in state.clubs_with_accounts():
            state = book(state, Payment(club.id, state.rules.income.per_season, "income"))
    return state


def pay_for_match(state: State, match: Match) -> State:
    """VI: pays the income of a league match. An awarded one has no gate."""
    income, home, away = state.rules.income, match.home.club, match.away.club
    if not match.awarded:
        state = book(state, Payment(home, income.per_home_match, "home-match", state.clubs[away].name))
    for club, other in ((home, away), (away, home)):
        if (result := match.result_of(club)) == "won":
            state = book(state, Payment(club, income.per_win, "win", state.clubs[other].name))
        elif result == "drawn":
            state = book(state, Payment(club, income.per_draw, "draw", state.clubs[other].name))
    return state


def pay_for_ranks(state: State, divisions: Sequence[Table]) -> State:
    """VI: pays the income by rank, after the last league match."""
    for level, table in enumerate(divisions, 1):
        sums = state.rules.income.by_rank.get(level, ())
        for row in table.rows:
            if row.rank <= len(sums) and not state.clubs[row.club].withdrawn:
                state = book(state, Payment(row.club, sums[row.rank - 1], "rank", str(row.rank)))
    return state


def winter_wages(club: Club, rules: Rules) -> int:
    return wage_bill(club) * rules.wages.winter_percent // 100


def pay_winter_wages(state: State) -> State:
    for club in state.clubs_with_accounts():
        state = _pay_wages(state, replace(club, paid_winter=True), winter_wages(club, state.rules))
    return state


def pay_summer_wages(state: State, *, had_winter: bool, moved_in_later: bool) -> State:
    """V: pays the rest of the wages, or all of them without a winter.

    A club that moved in after the winter may say what it paid then.
    """
    for club in state.clubs_with_accounts():
        owes_all = not had_winter or (moved_in_later and club.wages_paid > 0)
        state = _pay_wages(
            state, club, wage_bill(club) - (0 if owes_all else winter_wages(club, state.rules))
        )
    return state


def _pay_wages(state: State, club: Club, due: int) -> State:
    if not state.rules.wages.enabled:
        return state
    credit = min(due, club.wages_paid)
    state = state.with_club(replace(club, wages_paid=club.wages_paid - credit))
    return book(state, Payment(club.id, credit - due, "wages"))


def charge_interest(state: State) -> State:
    for club in state.clubs_with_accounts():
        interest = rounded(max(0, -club.balance) * state.rules.account.interest_percent, 100)
        state = book(state, Payment(club.id, -interest, "interest"))
    return state
