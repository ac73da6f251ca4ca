"""What the GM has handed to the box, while he works through it. A pile lives only in the desk's memory."""

from dataclasses import dataclass, field

from flask import abort, url_for
from werkzeug.wrappers import Response

from generator.actions.orders import AddingOrders, Answer
from generator.desk.session import desk, run_task
from generator.desk.tasks import Copy, Task
from generator.i18n.notices import notice_message
from generator.model.message import _, ngettext
from generator.orders.delivery import Reading
from generator.orders.questions import Decisions
from generator.orders.reply import LINE_LABELS, order_lines

SHOWING = {"order_lines": order_lines, "line_labels": LINE_LABELS, "notice_message": notice_message}
PUT_AWAY = Decisions(is_left_out=True)


@dataclass
class Pile:
    adding: AddingOrders  # unpacked; a source that is stored is left out from then on
    has_list: bool = True  # otherwise it is one text, or only sealed ones
    stored: dict[int, Reading] = field(default_factory=dict)  # by place
    replies: dict[int, list[Answer]] = field(default_factory=dict)

    def put_away(self, place: int) -> None:
        self.adding = self.adding.answered(place, PUT_AWAY)


def new_pile(pile: Pile) -> str:
    """Keeps the pile, and gives its key."""
    return desk().drafts.keep(pile)


def pile_of(key: str) -> Pile:
    pile = desk().drafts[key]
    return pile if isinstance(pile, Pile) else abort(404)


def latest_pile() -> str | None:
    """Gives the key of the last pile that has a list."""
    drafts = reversed([*desk().drafts.items.items()])
    return next((key for key, draft in drafts if isinstance(draft, Pile) and draft.has_list), None)


def store(key: str, token: str, place: int | None = None, last_word: Decisions | None = None) -> Response:
    """Stores what is clear, as `AddingOrders.run_as_seen` does, and leads on."""
    root, pile = desk().root, pile_of(key)

    def work(task: Task) -> None:
        stored, answers = pile.adding.run_as_seen(root, token, place, last_word)
        if place is not None and last_word:
            pile.adding = pile.adding.answered(place, last_word)
        for at in stored:
            pile.put_away(at)
        pile.stored |= stored
        if pile.has_list:
            _tell_in_the_list(pile, answers, task)
        else:
            _tell_at_once(answers, task)

    if place is None:
        back = then = url_for("box.show", key=key) if pile.has_list else ""
    else:
        back, then = (url_for(page, key=key, place=place) for page in ("message.show", "message.onward"))
    return run_task(AddingOrders.label, work, then=then, back=back)


def _tell_in_the_list(pile: Pile, answers: list[Answer], task: Task) -> None:
    replies: dict[int, list[Answer]] = {}
    for answer in answers:
        if answer.place is not None and answer.reply:
            replies.setdefault(answer.place, []).append(answer)
        elif answer.place is None:
            task.lines += answer.report
            task.problems += answer.problems
    pile.replies |= replies
    if count := sum(map(len, replies.values())):
        task.lines.insert(0, ngettext("{n} order is stored.", "{n} orders are stored.", count))


def _tell_at_once(answers: list[Answer], task: Task) -> None:
    task.has_failed = all(answer.problems for answer in answers)
    for answer in answers:
        task.lines += answer.report
        task.problems += answer.problems
        task.copies += [Copy(_("Copy the reply"), answer.reply)] if answer.reply else []
