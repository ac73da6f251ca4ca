"""What the form's scripts say, by code. The scripts fill in the placeholders."""

import re
from functools import cache

from generator.i18n.language import say
from generator.i18n.notices import WORDING
from generator.model.message import Message, _
from generator.site.plan_words import FORM_WORDS

OWN_WORDING = {
    # Entries that cannot be written down
    "not-whole": _("“{value}” is not a whole number"),
    "not-money": _("“{value}” is not a sum of whole euros, such as 100.000"),
    "bid-without-amount": _("the bid for {player} needs an amount"),
    "deal-without-partner": _("a deal needs the other club"),
    "name-missing": _("each player needs a name"),
    "statement-too-long": _("the statement has {used} characters, and may have {budget}"),
    # Hints on a match
    "effort-points-left": _("effort points not yet spread: {left}; they would be lost"),
    "home-points-left": _("home points not yet spread: {left}; they would be lost"),
    "no-lineup": _("without a lineup, your standing order or else your last eleven plays"),
    "no-lineup-or-standing": _("without a lineup, your last eleven plays, with no effort and no points"),
    "cannot-play": _("{player} cannot play in this match, and is passed over here"),
    "starter-on-bench": _("{player} starts, so he cannot come on from the bench"),
    "reserve-twice": _("{player} is named twice in this list; only his first place counts"),
    "taker-not-playing": _("{player} is not in the eleven, so he takes a penalty only if he has come on"),
    "training-together": _(
        "your orders together spend more TP than you have today; unpaid training is skipped"
    ),
    "built-and-ahead": _(
        "your later orders name players whom the built squad replaces; send those after the preseason"
    ),
    # Hints on the market
    "bids-beyond-means": _("if you win at your full bids, the money will not reach for all of this order"),
    "bids-over-spending-cap": _(
        "your bids come to {total:money}, above your cap of {cap:money}; "
        "if you win the earlier lots, a later bid may not count"
    ),
    "bids-over-player-cap": _(
        "you bid for {count} players and buy at most {cap}; once you have them, the later bids do not count"
    ),
    "wish-taken": _("number {number} is taken by {other}, so {player} would get {gets}"),
    "wish-not-needed": _(
        "{player} would keep his own number {gets}, since it is free; {number} is not needed"
    ),
    "wish-no-number": _("{number} is no squad number, so {player} would get {gets}"),
    "wish-may-be-bought": _("if you buy {other}, he could get number {number} before {player} does"),
    "number-freed-later": _(
        "talents join before numbers change, so {other} still wears {number} then; "
        "the talent can have it in the next preseason"
    ),
    # Drafts and repeated plans
    "dropped": _("Dropped out since then: {list}."),
    "dropped-gone": _("{player} (no longer there)"),
    "dropped-injured": _("{player} (injured)"),
    "dropped-banned": _("{player} (banned)"),
    "draft-kept": _("Your draft is kept in this browser."),
    "draft-not-kept": _("This browser keeps no draft, so copy the order before you leave."),
    "old-draft": _("This is an old draft that you never copied. Check all of it before you send it."),
    "old-draft-cleared": _("The rest of your old draft, such as training or a standing order, is cleared."),
    "earlier-home-points": _("The home points are those of your last home match."),
    # The pitch
    "absent": _("Cannot play: {list}."),
    "gap": _("Free place"),
    "youth-short": _("Youth"),
    "out-of-position": _("out of position"),
    "booked": _("one yellow from a ban"),
    "picked": _("{player} is picked. Now choose his new place."),
    "move-here": _("Put {player} here (strength {strength})"),
    "move-out": _("Take {player} out of the eleven"),
    "now-plays": _("{player} plays {line:in}."),
    "now-out": _("{player} leaves the eleven."),
    # The coach
    "facing": _("against {line} {strength}"),
    "duel": _("Chances {chances}"),
    "through": _("Chance to go through"),
    "expected-points": _("Expected points"),
    "chance-to-win": _("Chance to win"),
    "booked-starters": _("One yellow from a ban: {list}."),
    "rival-plays": _("How does {name} play?"),
    "rival-undrawn": _("How does your opponent play?"),
    "rival-unknown": _("The opponent's squad is not known, so a new club's stands in."),
    "rival-guess": _("As the preview guesses"),
    "rival-guess-note": _("The average over several orders, among them its latest."),
    "rival-typical": _("With typical orders"),
    "rival-typical-note": _("The average over several typical orders, since none of its own is published."),
    "rival-published": _("{when}: {formation}, effort {effort}"),
    "rival-published-note": _("That order, mended for today's squad and this ground."),
    "rival-custom": _("As I set it"),
    "rival-custom-note": _("Its strongest eleven plays in the formation that you set."),
    "searching": _("The coach is thinking …"),
    "nothing-better": _("The coach finds nothing better at this effort."),
    "gain": _("{name}: {before} → {after}"),
    "change-formation": _("{after} in place of {before}."),
    "change-move": _("{player} moves, and plays {line:in}."),
    "change-points": _("Points {line:in}: {after} in place of {before}."),
    "change-no-penalties": _("Your list of penalty takers is cleared, so the strongest shoots."),
    "change-no-bench": _("Your bench is cleared, so the strongest comes on."),
    "proposal-taken": _("The proposal is now your order."),
    # The order in words
    "said-nothing": _("This order is empty."),
    "said-yes": _("yes"),
    "said-give": _("you give {value}"),
    "said-take": _("you get {value}"),
    "said-pay": _("you pay {value}"),
    "said-receive": _("you receive {value}"),
    "said-bid": _("you bid {value}"),
    "said-seasons": _("seasons: {value}"),
    "said-number": _("number {value}"),
    "said-name": _("named {value}"),
    "said-bribe": _("bribe {value}"),
    "said-wishes": _("wishes: {value}"),
    "shared": _("Handed over. Check in that app that it has gone out."),
    "not-shared": _("This browser could not share the text. Copy it instead."),
    # The rest of the page
    "effort-choice": _("Effort {effort} (Effort points: {budget})"),
    "talent": _("Talent {number}"),
    "youth": _("Youth player {n}"),
    "budget": _("{used} of {budget}"),
    "legal": _("The order is legal."),
    "illegal": _("Warnings: {count}"),
    "unreadable": _("Mend the marked entries first."),
    "copied": _("Copied. Now paste it into a private message to the GM."),
    "not-copied": _("The text is selected; copy it by hand."),
}
SEALING_WORDING = {
    "seal-no-deadline": _("{title} has no deadline, so its order cannot be sealed. Send it unsealed."),
    "seal-locked": _("{title} is locked already."),
    "seal-too-late": _("It is too late to seal for {title}: anyone could read the order now."),
    "seal-illegal": _("Mend the warnings for {title} first: the GM cannot check a sealed order for you."),
    "sealing": _("Sealing …"),
    "sealed": _("Sealed. Copy the text, and post it in the forum thread."),
    "sealed-and-copied": _("Sealed and copied. Now post it in the forum thread."),
    "sealed-long": _(
        "Sealed. The text may be too long for one post. If the forum refuses it, post each order on its own; "
        "an empty line stands between them."
    ),
    "sealed-copied": _("Copied. Now post it in the forum thread."),
    "sealed-head": _("Sealed order of {club} for {title}, key {code}"),
    "seal-failed": _("This did not work ({cause}). You can still send the order unsealed."),
    "no-script": _("The script for sealing could not be loaded. Check your connection and try again."),
    "too-long": _("This order is too long to be sealed. Send it unsealed."),
    # The club's key
    "key-none": _("Your club has no key yet. This browser makes one when you first seal."),
    "key-elsewhere": _("Your club's key is not in this browser. You need its words or its file to seal."),
    "key-waiting": _("This browser has the key {code}. The GM has to accept it once; tell him this code."),
    "key-differs": _(
        "This browser has the key {code}, which is not your club's. "
        "Load your club's key, or ask the GM to accept this one."
    ),
    "key-accepted": _("This browser has your club's key, {code}."),
    # A theme that was copied from release 1.1 asks this.
    "key-make-new": _(
        "Your club has a key, but not in this browser. Make a new one? "
        "Your order then counts only once the GM has accepted it."
    ),
    "key-replace": _("Replace the key {code} in this browser? It is lost unless you have saved it."),
    "key-made": _("A new key is made. Keep its words safe."),
    "key-not-kept": _("This browser cannot keep the key. You need its words or its file next time."),
    "key-loaded": _("The key is loaded."),
    "key-copied": _("The key is copied. Keep it to yourself."),
    "key-file": _("The secret key of {club}. Load this file in the order form, and never post it."),
    "key-damaged": _("This is not a whole key. It begins with UNITED-SECRET-KEY and ends with END."),
    "key-of-other-club": _("This is another club's key."),
    # Its words
    "new-words-title": _("The words of your new key"),
    "new-words-help": _(
        "These words bring your key to any device. Let your browser keep them as a password, "
        "and write them down too. Never post them. The GM has to accept a new key once."
    ),
    "new-words-submit": _("Keep the words and go on"),
    "new-words-switch": _("I have words already"),
    "own-words-title": _("Enter your words"),
    "own-words-help": _(
        "Type the words of your key, or let your password manager fill them in. "
        "If you have a key file instead, cancel and load it under “Your club's key”."
    ),
    "own-words-submit": _("Use these words"),
    "own-words-switch": _("Make a new key"),
    "words-user": _("Name in your password manager"),
    "words-password": _("Your words"),
    "words-cancel": _("Cancel"),
    "words-count": _("A key has {needed} words, and you have entered {count}."),
    "words-unknown": _("“{word}” is not a word of a key. Check its spelling."),
    "words-wrong": _("A word is wrong or in the wrong place, or these words belong to another club."),
    "words-replaced": _("Only the words above work as the password. They are filled in again."),
    # What has become of an order
    "awaits-lock": _(
        "{title}: you sealed an order on {when}. Once the GM has locked, you see here if it is in."
    ),
    "in-lock": _("{title}: your order of {when} is in the lock."),
    "earlier-in-lock": _(
        "{title}: your order of {when} is in the lock, not the one that you sealed after it."
    ),
    "not-in-lock": _(
        "{title}: your order of {when} is not in the lock. If you posted it in time, tell the GM."
    ),
    "other-in-lock": _(
        "{title}: the lock holds an order of your club, other than the one sealed here on {when}. "
        "If you sent a newer one, all is well; if not, tell the GM."
    ),
    "maybe-other-in-lock": _(
        "{title} is locked, without the order sealed here on {when}. If you sent a newer one, all is well, "
        "and you can look up its sealed text below. If not, tell the GM."
    ),
    "send-again": _("{title}: plans have changed since your order of {when}. Please seal and post it again."),
    "send-again-if-sent": _(
        "{title}: plans have changed. If you posted an order before that, please send it again."
    ),
    "posted-in-lock": _("{title}: this order is in the lock."),
    "posted-not-in-lock": _("{title}: this order is not in the lock."),
    "posted-awaits-lock": _("{title} is not locked yet."),
    "posted-over": _("{title} is no coming date of your club."),
    "posted-none": _("This text holds no whole sealed order of your club."),
}


@cache
def script_words(language: str) -> dict[str, str]:
    return {
        code: say(_with_gaps(message), language)
        for code, message in (WORDING | OWN_WORDING | FORM_WORDS).items()
    }


def sealing_words(language: str) -> dict[str, str]:
    return {code: say(message, language) for code, message in SEALING_WORDING.items()}


def _with_gaps(message: Message) -> Message:
    """Keeps the placeholders that a message with some arguments of its own leaves to the scripts."""
    if not message.args:
        return message
    gaps = {found[1]: found[0] for found in re.finditer(r"{(\w+)}", message.text)}
    return Message(message.text, gaps | message.args)
