"""A computer manager's training, contracts, talents, offers and bids. He spends only what the club has."""

from collections.abc import Sequence

from msgspec.structs import replace

from generator.engine.ageing import aged
from generator.engine.contracts import can_extend, runs_out
from generator.engine.dice import Dice
from generator.engine.money import new_wage, value, wage_bill, winter_wages
from generator.engine.strength import ceiling_of
from generator.engine.training import learnable_lines, step_fault, training_cost
from generator.model.events import Lot
from generator.model.order import Bid, Order, TalentWish
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club
from generator.model.units import LINES, Line

# How many of each position are worth a strong player's wage.
REGULARS: dict[Line, int] = {"T": 1, "V": 4, "M": 5, "S": 3}

DEPTH: dict[Line, int] = {"T": 2, "V": 6, "M": 7, "S": 5}  # the squad that he aims for
SMALLEST_SQUAD = 16
MOST_PURCHASES = 2
FORESIGHT = 2  # seasons
REGULAR_WORTH = 4  # a regular's point of strength is worth so many of a reserve's


# Training


def training_order(club: Club, rules: Rules) -> Order:
    """Trains the regulars first, and among them those whose strength costs the least in wages."""
    if not club.has_played or club.training_points < min(rules.training.cost, rules.training.learn_cost):
        return Order()
    budget = _wage_budget(_closing_balance(club, rules), rules)
    room = budget - sum(_next_wage(player, rules) for player in club.players)
    reserves = {player.id for player in club.players if is_reserve(player, club)}
    prices = {player.id: _price_of_step(player, rules) for player in club.players}
    limit = _highest_price(room, rules)
    learn: dict[str, Line] = {}
    training = []
    # A talent who stays at strength 0 is lost (III.2).
    for player in sorted(club.players, key=lambda p: (p.strength > 0, p.id in reserves, prices[p.id], p.age)):
        lines = learnable_lines(player, rules)
        is_worth_it = prices[player.id] <= (limit // REGULAR_WORTH if player.id in reserves else limit)
        if lines and not learn and not step_fault(club, player, lines[0], rules):
            learn[player.id], cost = lines[0], rules.training.learn_cost
        elif not step_fault(club, player, None, rules) and (is_worth_it or player.strength == 0):
            training.append(player.id)
            cost = training_cost(player, rules)
        else:
            continue
        club = replace(club, training_points=club.training_points - cost)
    return Order(training=tuple(training), learn=learn)


def _price_of_step(player: Player, rules: Rules) -> int:
    """Gives what one more point of strength adds to his wage, as a mean over the coming seasons."""
    if not rules.wages.enabled:
        return 0
    stronger = replace(player, strength=player.strength + 1)
    return (_coming_wages(stronger, rules) - _coming_wages(player, rules)) // FORESIGHT


def _coming_wages(player: Player, rules: Rules) -> int:
    total = 0
    for _season in range(FORESIGHT):
        player = replace(aged(player, rules), wage=_next_wage(player, rules), contract=player.contract - 1)
        total += player.wage
    return total


def _highest_price(room: int, rules: Rules) -> int:
    """Gives the most that he pays for a point: a share of the income, and of what his budget has left."""
    return max(0, _income(rules) // 40 + room // 6)


def is_reserve(player: Player, club: Club) -> bool:
    """Tells whether his position has enough stronger players to fill the regulars' places."""
    line = player.positions[0]
    rivals = [other for other in club.players if other.positions[0] == line]
    return (
        sum((other.strength, -other.number) > (player.strength, -player.number) for other in rivals)
        >= REGULARS[line]
    )


# Contracts and the market


def with_contracts(order: Order, club: Club, rules: Rules) -> Order:
    """Releases the spent, then the worst buys until he can pay the wages, and binds the young."""
    closing = _closing_balance(club, rules)
    kept = [player for player in club.players if not runs_out(player) or can_extend(aged(player, rules))]
    released = []
    for player in sorted(filter(runs_out, kept), key=lambda player: _merit(player, club, rules)):
        is_spent = not aged(aged(player, rules), rules).strength
        excess = sum(_next_wage(other, rules) for other in kept) - _wage_budget(closing, rules)
        is_too_dear = rules.wages.enabled and excess > 0 and _next_wage(player, rules) > 2 * rules.wages.least
        is_surplus = (
            len(kept) >= sum(DEPTH.values()) - 1 and is_reserve(player, club) and not _is_young(player, rules)
        )
        is_last_keeper = player.is_keeper and sum(other.is_keeper for other in kept) == 1
        if (is_spent or is_too_dear or is_surplus) and len(kept) > SMALLEST_SQUAD and not is_last_keeper:
            kept.remove(player)
            released.append(player.id)
    contracts = {
        player.id: _length(aged(player, rules), rules) for player in kept if runs_out(player) and closing >= 0
    }
    if rules.contracts.automatic:
        contracts = {ref: seasons for ref, seasons in contracts.items() if seasons > rules.contracts.shortest}
    return replace(order, contracts=contracts, release=tuple(released))


def with_talents(order: Order, club: Club, rules: Rules) -> Order:
    """Wishes the talents that the squad lacks, with a small bribe for the thinnest lines if he can."""
    settings = rules.talents
    room = min(
        sum(DEPTH.values()) - len(club.players), rules.players.max_squad - len(club.players) - MOST_PURCHASES
    )
    spare = _spare(club, rules, in_winter=False) - (order.max_spend or 0)
    lacking = {
        line: DEPTH[line] - sum(player.positions[0] == line for player in club.players) for line in LINES
    }
    talents = []
    for _ in range(max(settings.least, min(settings.most, room))):
        wishes = tuple(
            sorted(
                (line for line in LINES if lacking[line] > 0), key=lambda line: -lacking[line] / DEPTH[line]
            )
        )
        bribe = min(3, max(0, spare) // (2 * settings.bribe_step)) * settings.bribe_step if wishes else 0
        talents.append(TalentWish(bribe=bribe, wishes=wishes[:2] if bribe else ()))
        spare -= bribe
        if wishes:
            lacking[wishes[0]] -= 1
    return replace(order, talents=tuple(talents))


def with_offers(order: Order, club: Club, rules: Rules, *, in_summer: bool) -> Order:
    """Offers a dear reserve when the wages are more than the income."""
    if wage_bill(club) <= _income(rules) or len(club.players) - len(order.release) <= SMALLEST_SQUAD + 1:
        return order
    reserves = [
        player
        for player in club.players
        if is_reserve(player, club)
        and aged(player, rules).strength > 0
        and not (in_summer and runs_out(player))
    ]
    dearest = sorted(reserves, key=lambda player: (-player.wage, player.number))[:1]
    return replace(order, offer=tuple(player.id for player in dearest))


def with_bids(
    order: Order, club: Club, lots: Sequence[Lot], rules: Rules, dice: Dice, *, in_winter: bool
) -> Order:
    """Bids for those who would be regulars or fill a thin line, up to what he has to spare."""
    spare = _spare(club, rules, in_winter=in_winter)
    room = min(MOST_PURCHASES, rules.players.max_squad - len(club.players))
    bids = []
    for lot in lots:
        player, line = lot.player, lot.player.positions[0]
        own = sorted((other.strength for other in club.players if other.positions[0] == line), reverse=True)
        weakest_regular = own[REGULARS[line] - 1] if len(own) >= REGULARS[line] else 0
        is_wanted = player.strength > weakest_regular or (len(own) < DEPTH[line] - 1 and player.strength > 2)
        worth = lot.floor + value(player, rules) * dice.between(f"bid/{lot.number}", 0, 60) // 100
        if rules.auction.price == "own-bid":  # VI: he pays what he bids, so he bids less
            worth = (worth + lot.floor) // 2
        amount = min(worth, spare - new_wage(player, rules)) // 1000 * 1000
        if is_wanted and lot.seller != club.id and amount >= lot.floor and room > 0:
            bids.append(Bid(str(lot.number), amount, _length(player, rules)))
    if not bids:
        return order
    return replace(order, bids=tuple(bids), max_spend=max(bid.amount for bid in bids), max_players=room)


def _is_young(player: Player, rules: Rules) -> bool:
    return player.age < rules.wages.reset_to_age


def _merit(player: Player, club: Club, rules: Rules) -> tuple[bool, int, int]:
    """Gives the key by which dear reserves are released first."""
    return not is_reserve(player, club), -_next_wage(player, rules), player.number


def _length(player: Player, rules: Rules) -> int:
    """Picks a long contract while his wage would rise, and a short one once it falls."""
    stronger = min(player.strength + 2, ceiling_of(player, rules))
    later = replace(player, age=player.age + 2, strength=stronger)
    return rules.contracts.longest if value(later, rules) > value(player, rules) else rules.contracts.shortest


# What he thinks he can pay


def _income(rules: Rules) -> int:
    return rules.income.per_season if rules.income.enabled else 0


def _closing_balance(club: Club, rules: Rules) -> int:
    """Gives what is left after the rest of this season's wages."""
    due = wage_bill(club) - (winter_wages(club, rules) if club.paid_winter else 0)
    return club.balance - (due if rules.wages.enabled else 0)


def _wage_budget(closing: int, rules: Rules) -> int:
    """Gives next season's wages: the income, and a part of what he has beyond a new club's money."""
    return _income(rules) + rules.cup.prize + (closing - rules.account.opening) // 2


def _next_wage(player: Player, rules: Rules) -> int:
    """Gives his wage after this summer."""
    older = aged(player, rules)
    is_young = rules.wages.reset_from_age <= older.age <= rules.wages.reset_to_age
    return new_wage(older, rules) if runs_out(player) or is_young else player.wage


def _spare(club: Club, rules: Rules, *, in_winter: bool) -> int:
    """Gives what would be left after this season's wages, less a cushion."""
    closing = _closing_balance(club, rules) + (0 if in_winter else _income(rules))
    return closing - rules.account.opening // 4
