"""The words for each of the engine's notices."""

from generator.model.events import Notice
from generator.model.message import Message, Step, _

WORDING = {
    # The lineup
    "unknown-in-lineup": _("{player} is not in the squad and is struck from the lineup"),
    "injured": _("{player} is injured and is struck from the lineup"),
    "banned": _("{player} is banned and is struck from the lineup"),
    "keeper-in-field": _("{player} is a keeper and is struck from the {line:line}"),
    "outfielder-in-goal": _("{player} is no keeper and is struck from the goal"),
    "named-twice": _("{player} is already in the lineup and is struck from the {line:line}"),
    "youth-not-needed": _("youth player {player} is struck, since the squad has enough fit players"),
    "no-room": _("{player} is dropped: a {formation} has no more room in the {line:line}"),
    "added": _("{player} fills a gap in the {line:line} of a {formation}"),
    "youth-added": _("youth player {player} fills a gap in the {line:line} of a {formation}"),
    "unknown-player": _("{player} is not in the squad; this entry is skipped"),
    "ambiguous-player": _("“{player}” fits several players: {options}; use the number"),
    "player-key-twice": _("{player} is named twice here"),
    "key-out-of-season": _("“{key}” has no effect on this date and is skipped"),
    "key-switched-off": _("“{key}” has no effect under this league's rules and is skipped"),
    "key-without-lineup": _("“{key}” has no effect without a lineup"),
    # Effort and points
    "effort-range": _("an effort of {written} counts as {effort}"),
    "negative-points": _("negative points for the {line:line} count as 0"),
    "keeper-points": _("the keeper's effort points are cut to {allowed}"),
    "effort-points-excess": _(
        "the effort points exceed the budget of {budget}; the {line:line} loses {struck}"
    ),
    "home-points-excess": _("the home points exceed the budget of {budget}; the {line:line} loses {struck}"),
    "home-points-away": _("this match gives the club no home points, so they are ignored"),
    "home-points-keeper": _("home points for the keeper are ignored"),
    # Training
    "amateurs-do-not-train": _("{player} does not train: amateur clubs have no training"),
    "training-too-early": _("{player} does not train: TP can be spent only after the club's first match"),
    "training-frozen": _("{player} does not train: he is frozen (x)"),
    "training-at-top": _("{player} does not train: he has the highest strength already"),
    "training-season-limit": _("{player} does not train: it would exceed his TP for the season"),
    "training-step-limit": _("{player} does not train again: he has had his step for this date"),
    "training-unpaid": _("{player} does not train: the club has too few TP"),
    "position-known": _("{player} has the position {line} already"),
    "position-not-practised": _("{player} has played too few matches in the {line:line} to learn it"),
    # Names and numbers
    "name-for-life": _("{player} keeps his name: only a generated name may be replaced, and only once"),
    "number-not-free": _("{player} keeps his number: {number} is not a free squad number"),
    "number-range": _("{player}: squad numbers run from 1 to {highest}"),
    "number-twice": _("{player}: another player of the club has this number"),
    "strength-range": _("{player}: strength runs from 0 to {highest}"),
    "too-young": _("{player}: a player is at least {age} years old"),
    "keeper-and-outfielder": _("{player}: a keeper plays only in goal, and only keepers play there"),
    "ability-unknown": _("{player}: the league has no ability “{ability}”, or he has it twice"),
    # A built squad
    "build-not-new": _("the built squad is refused: only a new club builds one, in its first preseason"),
    "build-size": _("the built squad is refused: it has {count} players, and needs {size}"),
    "build-over-budget": _(
        "the built squad is refused: it costs {points} points, and the budget is {budget}"
    ),
    "build-line": _("the built squad is refused: it has {count} {line:in}, and needs at least {least}"),
    "build-strength": _("the built squad is refused: {player} needs a strength from {least} to {most}"),
    "build-name-twice": _("the built squad is refused: two players are called {player}"),
    "budget-unspent": _("the built squad leaves {left} of its points unspent, and they lapse"),
    # Talents
    "one-bribe": _("one bribe for all talents is refused; name a bribe for each talent"),
    "too-many-talents": _("this talent is skipped: a club takes on at most {most}"),
    "bribe-rounded": _("a bribe counts in steps of {step:money}; {bribe:money} is paid"),
    "bribe-unaffordable": _("the bribe would exceed the debt limit; the talent joins without it"),
    "squad-full": _("this entry is skipped: the squad is full"),
    # Contracts
    "contract-running": _("the contract of {player} does not run out now; this entry is skipped"),
    "contract-length": _("a contract cannot have this length; this entry for {player} is skipped"),
    "contract-in-debt": _("{player} gets the shortest contract, since the club is deep in debt"),
    "cannot-extend": _("{player} has strength 0 and cannot extend"),
    "extended-and-released": _("{player} is released, so his contract is not extended"),
    # The auction
    "offer-without-auction": _("the offer of {player} is skipped: no auction follows this date"),
    "offer-strength": _("the offer of {player} is skipped: a player of strength 0 is never a lot"),
    "bid-unknown-lot": _("the bid is skipped: the auction has no lot “{player}”"),
    "bid-lapsed": _("the bid for {player} lapses: he has moved in a deal"),
    "bid-own-lot": _("the bid for {player} does not count: he is the club's own player"),
    "bid-twice": _("the second bid for {player} does not count"),
    "bid-below-floor": _("the bid for {player} does not count: the floor is {floor:money}"),
    "bid-contract": _("the bid for {player} does not count: a contract cannot have this length"),
    "bid-unaffordable": _("the bid for {player} does not count: it would exceed the debt limit"),
    "bid-over-spending-cap": _(
        "the bid for {player} does not count: it would exceed the club's cap on spending"
    ),
    "bid-over-player-cap": _("the bid for {player} does not count: the club has bought as many as it wanted"),
    # Deals
    "deal-partner": _("the deal is skipped: “{partner}” is no other club of the league"),
    "deal-unanswered": _("the deal with {partner} is skipped: their order does not give the same terms"),
    "deal-vetoed": _("the deal with {partner} is vetoed by the GM"),
    "deal-lapsed": _("the deal with {partner} lapses: one of its players has already moved"),
    "deal-player-unknown": _("the deal with {partner} is skipped: one of its players is not in that squad"),
    "deal-frozen": _("the deal with {partner} is skipped: a frozen player (x) cannot be sold"),
    "deal-talent": _("the deal with {partner} is skipped: a talent at strength 0 cannot be sold"),
    "deal-unaffordable": _("the deal with {partner} is skipped: it would exceed the debt limit"),
    "deal-squad-full": _("the deal with {partner} is skipped: a squad would be too large"),
    # Warnings before an entry is played
    "deal-differs": _("{club} and {partner} give different terms for their deal, so it will not be made"),
    "deal-one-sided": _(
        "{club} has sent a deal with {partner}, who have not; as it stands it will not be made"
    ),
    "debt-strips": _(
        "{club} is heading for debt above the limit; as things stand it loses players in summer"
    ),
    # The GM's own files
    "has-books": _("{club} has a squad and accounts already; change them by other corrections"),
    "lot-impossible": _("{player} cannot be a lot: that needs an auction, and a strength of 1 or more"),
    "not-one-group": _("{home} and {away} are not in one group"),
    "no-such-group": _("{club} is in no group of {competition}"),
    "mention-unknown": _("“{player}” fits no single player of the squad, so this card or injury bans nobody"),
    "cards-counted": _("a bare number of cards counts for fair play only; for player 4, write [4]"),
    "correction-player-unknown": _(
        "there is no player “{player}” in this club, or without a club among the released"
    ),
    "correction-without-books": _("{club} has no such account to correct"),
    "settings-conflict": _("these settings do not fit together: {settings}"),
    "no-squad": _("{club} needs a squad first: add its players, or run {step}", step=Step("import squads")),
    "squad-typed-again": _(
        "this club's squad and accounts come from last season; change them by a correction"
    ),
    "cup-not-drawn": _("no seed can draw this cup round: give its matches here, or a seed in season.yaml"),
    "no-such-match": _("this date has no match {home} – {away}"),
    "plays-twice": _("{club} plays twice on this date"),
}


def notice_message(notice: Notice) -> Message:
    args: dict[str, object] = dict(notice.args)
    if "talent" in args:
        talent = _("Talent {number}", number=args.pop("talent"))
        args["player"] = Message("{name} ({shirt})", {"name": talent, "shirt": args.pop("shirt")})
    return worded(notice.code, **args)


def worded(code: str, **args: object) -> Message:
    return Message(WORDING[code].text, WORDING[code].args | args)
