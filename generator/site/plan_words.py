"""What the scripts of the planner and the training plan say, by code. They fill in the placeholders."""

from generator.i18n.events import REASONS
from generator.i18n.language import BREAK_NAMES, LINE_NAMES
from generator.model.message import _
from generator.model.order import ORDER_KEYS
from generator.site.filters import Wording

REMINDERS = {
    "tp-lapse": _("About {tp:tp} TP will lapse in summer unless you spend them."),
    "tp-lapse-now": _("{tp:tp} TP lapse in this break unless you spend them."),
    "talent-retires": _("{player} retires this summer unless he is trained to strength 1."),
    "position-lapses": _("{player} can learn the {line:line} for {tp:tp} TP, but only until this summer."),
    "position-unpaid": _("{player} can learn the {line:line} for {tp:tp} TP; until then he is weaker there."),
}
KEY_NAMES = {f"key-{key}": about.label for key, about in ORDER_KEYS.items()}
# For static/order-training.js.
FORM_WORDS = {
    **REMINDERS,
    **KEY_NAMES,
    "plan-none": _("none so far"),
    "plan-unknown": _("no change"),
    "plan-in-force": _("in force (players: {count})"),
    "plan-new": _("new (players: {count})"),
    "plan-ends": _("ends with this order"),
    "plan-not-ended": _("the new training plan holds; to have none, empty its list"),
    "plan-step": _("strength {strength} ({when})"),
    "plan-no-step": _("no step in this season"),
    "planned-taken": _("Taken over from the planner: {parts}. Check the order, and send it."),
    "planned-missed": _("Not all of this could be taken over, so check it: {parts}."),
    "planned-clashes": _("Your draft has other entries than the planner under: {parts}."),
    "planned-replace": _("Take the planner's"),
    "planned-keep": _("Keep my draft"),
    "planned-kept": _("Your draft stays as it was under: {parts}."),
    "planned-lost": _("Nothing was taken over from the planner. Open it anew, and try again."),
}
FATES = {
    "frozen": _("freezes"),
    "retired": _("retires"),
    "released": _("is released"),
    "shed": _("is lost to debt"),
    "sold": _("is sold"),
    "correction": _("leaves"),
}
# A season's lines of money in the order in which they fall due: each with its break, and its reason.
LEDGER = (
    *(("preseason", reason) for reason in ("correction", "income", "deal", "sale", "purchase", "bribe")),
    *(("winter", reason) for reason in ("correction", "wages", "deal", "sale", "purchase")),
    *(("", reason) for reason in ("correction", "home-match", "win", "draw", "prize", "rank", "extra")),
    *(("summer", reason) for reason in ("correction", "wages", "interest")),
)
FAULTS = {
    "past": _("its date has passed"),
    "gone": _("he is not there at that time"),
    "unaffordable": _("it would exceed the debt limit"),
    "squad-full": _("the squad is full"),
    "no-deal": _("no direct deal is possible"),
    "no-lot": _("he is no lot in that auction"),
    "below-floor": _("the price is below the minimum bid"),
    "offer-strength": _("a player of strength 0 is never a lot"),
    "deal-frozen": _("a frozen player (x) cannot be sold"),
    "deal-talent": _("a talent at strength 0 cannot be sold"),
    "contract-running": _("his contract does not run out then"),
    "contract-length": _("a contract cannot have this length"),
    "contract-in-debt": _("a club deep in debt signs only the shortest contract"),
    "cannot-extend": _("at strength 0 he cannot extend"),
    "training-unpaid": _("the club has too few TP"),
    "training-too-early": _("TP can be spent only after the club's first match"),
    "training-step-limit": _("too few dates are left"),
    "training-season-limit": _("it would exceed his TP for the season"),
    "training-frozen": _("he is frozen (x)"),
    "training-at-top": _("he has the highest strength already"),
    "position-not-practised": _("he has too little practice"),
}
WORDS = {
    # The forecast
    "season": _("Season"),
    "age": _("Age"),
    "contract": _("Contract"),
    "wage": _("Wage"),
    "value": _("Value"),
    "floor": _("Minimum bid"),
    "formation": _("Formation"),
    "eleven": _("Eleven"),
    "millions": _("€ million"),
    "closing": _("At the season's end"),
    "reason-extra": _("Other income"),
    "due": _("{when}: {amount:money} is due ({reason})."),
    "spendable": _("Can be spent: {when}"),
    "no-limit": _("No limit"),
    "safe": _("{amount:money} before the debt rule bites"),
    "safe-without-rule": _("{amount:money} before you are in debt"),
    "debt-bites": _(
        "{season}: the debt rule bites at {balance:money}, so contracts get the shortest length."
    ),
    "debt-sheds": _("{season}: the debt rule bites at {balance:money}, and you lose {players}."),
    "debt-spares": _("The debt rule does not bite in any of these seasons."),
    "tp-season": _("{season}: {earned:tp} TP to come, {lapsing:tp} lapse"),
    # Controls
    "train-to": _("Train to strength"),
    "afterwards": _("New contract"),
    "automatically": _("Automatically"),
    "one-season": _("1 season"),
    "seasons": _("{count} seasons"),
    "release": _("Release"),
    "learn": _("Learn the {line:line}"),
    "on-plan": _("On the training plan"),
    "sell": _("Sell"),
    "buy": _("Buy"),
    "way": _("Kind of transfer"),
    "auction": _("Auction"),
    "deal": _("Direct deal"),
    "deal-with": _("Deal with {club}"),
    "price": _("Price (€)"),
    "bribe": _("Bribe (€)"),
    "position": _("Position"),
    "lots": _("Up for auction"),
    "no-club": _("Without a club"),
    "up": _("Move {player} up"),
    "remove": _("Remove"),
    "not-money": _("“{value}” is not a sum of whole euros, such as 100.000"),
    # The plan in words
    "wish-train": _("Train {player} to {strength}"),
    "wish-learn": _("{player} learns the {line:line}"),
    "wish-contract": _("Extend with {player}: {length}"),
    "wish-release": _("Release {player}"),
    "wish-buy": _("Buy {player} for {price:money}"),
    "wish-sell": _("Sell {player} for {price:money}"),
    "wish-talents": _("Talents: {count}"),
    "wish-plan": _("Change the training plan"),
    "fails": _("This does not come true: {cause}."),
    "carries": _("For {when}: {parts}."),
    "carries-nothing": _("Nothing in your plan has to be ordered for {when}."),
    "kept": _("Your plan is kept in this browser, and sent nowhere."),
    "not-kept": _("This browser keeps nothing, so the plan is lost when you leave the page."),
    "not-carried": _("This browser keeps nothing, so please enter it in the form yourself."),
    "not-for-sale": _("That player cannot be bought."),
}


def plan_words(words: Wording) -> dict[str, object]:
    """Gives the words by code, and the names of the lines."""
    messages = WORDS | REMINDERS | KEY_NAMES
    messages |= {f"break-{kind}": name for kind, name in BREAK_NAMES.items()}
    messages |= {f"reason-{reason}": message for reason, message in REASONS.items()}
    messages |= {f"fate-{code}": message for code, message in FATES.items()}
    messages |= {f"fault-{code}": message for code, message in FAULTS.items()}
    return {
        "wording": {code: words.say(message) for code, message in messages.items()},
        "lines": {line: words.say(name) for line, name in LINE_NAMES.items()},
        "line_titles": {line: words.say(name).capitalize() for line, name in LINE_NAMES.items()},
    }
