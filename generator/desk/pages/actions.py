"""Each action of the GM as a form, made from its description. Its effect is shown before it is written."""

from collections import defaultdict
from hashlib import sha256
from typing import Any, NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.actions.action import MOST_FILE_BYTES, Action, Attachment, Text
from generator.actions.balance import BASIS, NOT_COUNTED, balance_tables
from generator.actions.catalogue import ACTIONS, ALL_ACTIONS, GROUPS
from generator.actions.form import Field, Form, Typed, fill, ticked_by_default
from generator.actions.offers import Offers, offers_now
from generator.actions.plan import tried
from generator.actions.preview import perform, preview
from generator.actions.settings import NewSetting, NewTable
from generator.actions.upgrade import Upgrading
from generator.desk.session import desk, go, language, run_task, uploads, words
from generator.desk.tasks import Task
from generator.i18n.events import PlainNames, decision_lines, holds_from
from generator.i18n.values import DICE_TABLES, differing_rows, setting_shown, table_lines
from generator.league import open_verified
from generator.model.message import LeagueError, Message, _
from generator.model.rules import SETTINGS, Setting
from generator.stats.decisions import coming_decisions
from generator.stats.ledgers import latest_state

pages = Blueprint("actions", __name__)
USUAL_FIELDS = ("reason", "from", "entry")  # so many actions have these that they tell none apart
IS_WRITTEN = _("This is written already. To do the same once more, fill in the form anew.")


class ShownSetting(NamedTuple):
    setting: Setting
    value: Text
    rows: list[str]  # of a die's table
    coming: list[tuple[Message, Text]]  # from when on, and the value then


@pages.get("/actions")
def index() -> str:
    try:
        offers = offers_now(open_verified(desk().root))
    except LeagueError:  # this page also leads to what mends such a league
        offers = Offers({}, {})
    return render_template(
        "actions.html",
        actions=ALL_ACTIONS,
        groups=GROUPS,
        ungrouped=[action for name, action in ALL_ACTIONS.items() if name not in ACTIONS],
        offers=offers,
        words_of=_words_of,
        settings=SETTINGS.values(),
        address_of=_address_of,
        upgrading=Upgrading,
    )


@pages.get("/settings")
def settings() -> str:
    season = open_verified(desk().root).current
    state, next_entry = latest_state(season), season.upcoming and season.upcoming.id
    pending, coming = [], defaultdict(list)
    for decision in coming_decisions(season):
        if decision.changes:
            pending.append((holds_from(decision), decision_lines(decision, PlainNames(state.clubs))))
        for setting, old, new in decision.changes if not next_entry or decision.entry != next_entry else ():
            value = differing_rows(old, new)[1] if setting.by_row else new
            coming[setting.name].append((holds_from(decision), setting_shown(setting, value)))
    sections = defaultdict(list)
    for name, setting in SETTINGS.items():
        value = setting.value(state.rules)
        rows = table_lines(value) if name in DICE_TABLES else []
        sections[words(setting.group)].append(
            ShownSetting(setting, setting_shown(setting, value), rows, coming[name])
        )
    return render_template("settings.html", sections=sections, pending=pending, address_of=_address_of)


def _address_of(setting: Setting) -> str:
    if setting.name == "abilities":
        return url_for(".form", name="ability")
    return (
        url_for(".form", name="table" if setting.name in DICE_TABLES else "setting") + f"?name={setting.name}"
    )


def _words_of(action: Action) -> list[Message]:
    """Gives what the search finds an action by, beside its label."""
    labels = [parameter.label for parameter in action.parameters if parameter.name not in USUAL_FIELDS]
    return [action.help, *labels, *filter(None, [action.keywords])]


@pages.get("/actions/<name>")
def form(name: str) -> str:
    """Shows the form. The address may hold first answers, such as the setting to change."""
    typed = request.args.to_dict(flat=False)
    return _page(name, fill(_action(name), open_verified(desk().root), typed), typed)


@pages.post("/actions/<name>/fields")
def fields(name: str) -> str:
    """Gives the fields again for the page's script, since an answer may change the later fields."""
    typed = _typed(_action(name))
    return _page(name, fill(_action(name), open_verified(desk().root), typed), typed)


@pages.post("/actions/<name>")
def propose(name: str) -> ResponseReturnValue:
    return go(".effect", name=name, key=desk().drafts.keep(_typed(_action(name))), _anchor="effect")


@pages.get("/actions/<name>/<key>")
def effect(name: str, key: str) -> str:
    action, typed = _action(name), _draft(key)
    if key in desk().written:
        raise LeagueError(IS_WRITTEN)
    filled = fill(action, open_verified(desk().root), typed)
    if not filled.is_complete:
        return _page(name, filled, typed, key=key)
    answers, league, tables = filled.answers, filled.answers.league, []
    try:
        proposed = preview(league, answers.plan())
    except LeagueError as error:
        return _page(name, filled, typed, key=key, problems=error.problems)
    if isinstance(answers, NewSetting | NewTable) and not proposed.changes_nothing:
        before, after = answers.rules_of(league), answers.rules_of(tried(league, proposed.plan))
        tables = balance_tables(before, after, language())
    return _page(name, filled, typed, key=key, effect=proposed, balance=tables)


@pages.post("/actions/<name>/<key>")
def write(name: str, key: str) -> ResponseReturnValue:
    root, action, typed, token = desk().root, _action(name), _draft(key), request.form["token"]
    written = desk().written

    def work(task: Task) -> None:
        if key in written:
            raise LeagueError(IS_WRITTEN)
        done = perform(root, action, typed, token)
        written.add(key)
        task.lines += [*done.lines, *done.notes, _("Written: {files}", files=", ".join(done.files))]
        task.lines.append(done.next_step)

    return run_task(action.label, work, back=url_for(".effect", name=name, key=key))


def _action(name: str) -> Action:
    return ALL_ACTIONS.get(name) or abort(404)


def _draft(key: str) -> Typed:
    typed = desk().drafts[key]
    return typed if isinstance(typed, dict) else abort(404)


def _typed(action: Action) -> Typed:
    """Reads the form. A file that was chosen before comes from the draft, since no browser keeps it."""
    earlier = _draft(request.form["draft"]) if request.form.get("draft") else {}
    typed: dict[str, list[str | Attachment]] = {}
    for parameter in action.parameters:
        texts = [text.replace("\r\n", "\n") for text in request.form.getlist(parameter.name)]
        if parameter.kind == "file":
            kept = earlier.get(parameter.name, ()) if texts else ()
            typed[parameter.name] = [*(uploads(parameter.name, MOST_FILE_BYTES) or kept)]
        elif parameter.repeats and parameter.kind != "lines":
            typed[parameter.name] = [line for line in "\n".join(texts).split("\n") if line.strip()]
        else:
            typed[parameter.name] = [text for text in texts if text.strip()]
    return typed


def _page(name: str, filled: Form, typed: Typed, **more: Any) -> str:
    values: dict[str, Any] = {"key": None, "problems": (), "effect": None, "balance": ()} | more
    helpers = {"shape_of": _shape, "grouped": _grouped, "balance_notes": (BASIS, NOT_COUNTED)}
    values["ticked_by_default"] = ticked_by_default
    return render_template("action.html", action=_action(name), form=filled, typed=typed, **helpers, **values)


def _shape(field: Field) -> str:
    """Gives a field's digest. The script replaces a field only if that changes, so that nothing jumps."""
    facts = field.choices, field.default, field.current, field.waits, field.explanation
    return sha256(repr(facts).encode("utf-8")).hexdigest()[:12]


def _grouped(field: Field) -> dict[str, dict[str, Text]]:
    groups: dict[str, dict[str, Text]] = defaultdict(dict)
    for key, label in (field.choices or {}).items():
        groups[words(field.parameter.section(key)) if field.parameter.section else ""][key] = label
    return groups
