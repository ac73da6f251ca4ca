"""What the rulebook's placeholders stand for: settings, tables and the results of worked examples."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from hashlib import sha256
from itertools import groupby, zip_longest
from typing import NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import fields

from generator.engine.chances import chance_quarters, count_chances, line_strengths
from generator.engine.dice import Dice
from generator.engine.incidents import away_card_face, table_row
from generator.engine.lineup import effort_budget, field_team, line_sizes, repair_home_points
from generator.engine.money import new_wage
from generator.engine.money import value as market_value
from generator.engine.shots import penalty_value, shot_value
from generator.engine.talents import talent_position
from generator.i18n import formats
from generator.i18n.formats import signed
from generator.i18n.language import LINE_NAMES, listed
from generator.i18n.values import shown
from generator.model.competition import Stage
from generator.model.match import Spell
from generator.model.message import LeagueError, Message, Problem, _, ngettext
from generator.model.player import Player, Who
from generator.model.rules import SETTINGS, Ability, Rules
from generator.model.state import Club
from generator.model.units import FIELD_LINES, LINES, Line, Notation
from generator.site.filters import Wording, quarters
from generator.storage.scalars import suggestion

CONDITION = re.compile(r"(?<!\\)\{\s*(?:if\s+(?P<name>[\w.]+)|(?P<else>else)|end)\s*\}", re.IGNORECASE)

RANGE_DASH = re.compile(r"–(?=\d)")
FACE = _("Face of the die")
LINE = _("Part of the team")
OWN_EFFORT = _("Own effort")

TRAITS = {
    "home_points": _("Home points"),
    "training": _("Training"),
    "training_points": _("Earns TP"),
    "prizes": _("Prize money"),
    "traces": _("Cards and injuries count"),
}

# Blanks, doubled braces and capitals are forgiven. A backslash in front makes it plain text.
PLACEHOLDER = re.compile(
    r"(?P<escape>\\)?(?P<text>\{(?P<double>\{)?\s*(?P<name>[^\W\d][\w.-]*)\s*"
    r"(?P<nouns>(?:\|[^{}|]*)*)\}(?(double)\}))"
)
SWITCHED_OFF = {
    "wages.enabled": _("No wages are paid here; the game master books any by correction."),
    "contracts.automatic": _(
        "Contracts are not extended automatically here. Unless your order extends or releases him, "
        "a player whose contract has run out stays until the game master decides."
    ),
    "income.enabled": _("No income is paid before the season here; the game master books any by correction."),
    "auction.enabled": _("No auction is held here; the game master enters any sales by correction."),
}


class Particulars(NamedTuple):
    full_disclosure: bool = True
    divisions: bool = False
    sealed: bool = False
    exceptional_players: bool = False
    tournaments: Sequence[tuple[Message | str, Stage]] = ()  # by name; not the plain cup or the play-off
    changes: Mapping[str, Sequence[Message]] = {}  # of the settings, by the anchor of their section


def placeholder_values(rules: Rules, language: str, league: Particulars | None = None) -> dict[str, str]:
    """Gives each placeholder's Markdown."""
    figures = Figures(language)
    return {
        **dict(_settings(rules, "", figures)),
        **_tables(rules, figures),
        **_option_tables(rules, league or Particulars(), figures),
        **{f"derived.{name}": text for name, text in _derived(rules, figures).items()},
        **{f"example.{name}": text for name, text in _examples(rules, figures).items()},
    }


def condition_values(rules: Rules, league: Particulars) -> dict[str, bool]:
    """Tells which conditions hold. A setting does unless it is off, 0 or empty."""
    return {
        **{name: bool(setting.value(rules)) for name, setting in SETTINGS.items()},
        **{f"league.{name}": bool(value) for name, value in league._asdict().items()},
        "league.own_bid_is_price": rules.auction.price == "own-bid",
        "example.strengths_fit": rules.players.max_strength >= 7,
        "example.formations_fit": rules.players.max_strength >= 7
        and {"3-5-2", "4-4-2"} <= {*rules.formations},
    }


def filled(
    source: str, values: Mapping[str, str], shown_as: str, conditions: Mapping[str, bool] | None = None
) -> str:
    problems: list[Problem] = []
    by_folded_name = {name.casefold(): value for name, value in values.items()}

    def value_of(found: re.Match[str]) -> str:
        if found["escape"]:
            return found["text"]
        value, nouns = by_folded_name.get(found["name"].casefold()), found["nouns"].split("|")[1:]
        if value is None or len(nouns) not in (0, 2):
            message = _unknown(found["name"], values) if value is None else _needs_two_nouns(found["name"])
            problems.append(Problem(message, shown_as, source.count("\n", 0, start + found.start()) + 1))
            return ""
        return f"{value} {nouns[value != '1'].strip()}" if nouns else value

    pieces = []
    for start, end in _holding(source, conditions or {}, shown_as):
        pieces.append(PLACEHOLDER.sub(value_of, source[start:end]))
    if problems:
        raise LeagueError(*problems)
    return "".join(pieces)


# `{if wages.enabled}…{else}…{end}`: a passage that only some leagues' rulebooks have.


def _holding(source: str, conditions: Mapping[str, bool], shown_as: str) -> Iterator[tuple[int, int]]:
    """Gives the start and end of each stretch of the text whose conditions all hold."""

    def fault(mark: re.Match[str], cause: Message) -> LeagueError:
        return LeagueError(Problem(cause, shown_as, source.count("\n", 0, mark.start()) + 1))

    opened: list[tuple[re.Match[str], bool]] = []
    start = 0
    for mark in CONDITION.finditer(source):
        if all(holds for _mark, holds in opened):
            yield start, mark.start()
        start = mark.end()
        if name := (mark["name"] or "").casefold():
            if name not in conditions:
                hint = suggestion(name, conditions)
                raise fault(mark, _("the rulebook has no condition “{name}”{hint}", name=name, hint=hint))
            opened.append((mark, conditions[name]))
        elif not opened:
            raise fault(mark, _("{mark} has no {{if …}} before it", mark=mark[0]))
        elif mark["else"]:
            opened[-1] = opened[-1][0], not opened[-1][1]
        else:
            opened.pop()
    if opened:
        raise fault(opened[-1][0], _("{mark} has no {{end}} after it", mark=opened[-1][0][0]))
    yield start, len(source)


# Numbers as a reader of each language writes them, and those that follow from the settings.


class Figures(Wording):
    training_points = Wording.tp

    def __init__(self, language: str) -> None:
        super().__init__(language, "UTC")

    def number(self, value: int | Fraction) -> str:
        return formats.number(round(float(value), 2), self.language)

    def percent(self, value: int | Fraction) -> str:
        return formats.with_percent_sign(self.number(value), self.language)


def _span(low: int, high: int) -> str:
    return "–" if high < low else str(low) if low == high else f"{low}–{high}"


def _spans(numbers: Iterable[int]) -> str:
    """Writes numbers as ranges, such as "1–15, 17"."""
    runs = [list(run) for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    return ", ".join(_span(run[0][1], run[-1][1]) for run in runs) or "–"


def _derived(rules: Rules, figures: Figures) -> dict[str, str]:
    def line_size(line: Line) -> str:
        return _spans(sorted({line_sizes(formation)[line] for formation in rules.formations}))

    def share(faces: int, sides: int) -> str:
        return figures.percent(Fraction(100 * faces, sides))

    half_faces, moved_to = 2 * rules.shots.die, rules.cards.away_moved_to
    return {
        "last_squad_number": str(rules.players.first_youth_number - 1),
        "talent_die": str(len(rules.talents.first_roll) + 1),
        "talent_second_die": str(len(rules.talents.second_roll)),
        "defenders": line_size("V"),
        "midfielders": line_size("M"),
        "forwards": line_size("S"),
        "effort_factor": figures.number(Fraction(rules.effort.points_percent, 100)),
        "attack_chances": quarters(rules.chances.attack_quarters),
        "midfield_chances": quarters(rules.chances.midfield_quarters),
        "defence_chances": quarters(rules.chances.defence_quarters),
        "block_percent": share(1, rules.chances.block_die),
        "injury_die": str(len(table_row(rules.tables.injuries, 0))),
        "injury_length_die": str(len(rules.injuries.lengths)),
        "card_die": str(len(table_row(rules.tables.yellow, 0))),
        "away_card_distance": str(rules.cards.away_within if moved_to is None else moved_to),
        "ban_die": str(len(rules.cards.ban_lengths)),
        "shot_percent": share(rules.shots.base, half_faces),
        "penalty_percent": share(rules.penalties.base, half_faces),
        "percent_per_point": share(1, half_faces),
        "award_percent": share(1, rules.penalties.award_die),
        "summer_wage_percent": figures.percent(100 - rules.wages.winter_percent),
        "lot_position_die": str(len(rules.talents.first_roll)),
        "new_squad": str(sum(map(len, rules.new_club.strengths.values()))),
    }


# The rulebook's tables, as Markdown.


def _tables(rules: Rules, figures: Figures) -> dict[str, str]:
    draw, top = Tables(figures), rules.players.max_strength
    efforts = range(rules.effort.max + 1)
    return {
        "talents.first_roll": draw.positions(rules.talents.first_roll, _("roll once more")),
        "talents.second_roll": draw.positions(rules.talents.second_roll),
        "ageing.loss": draw.by_age(rules.ageing.loss, rules.ageing.keeper_delay, _("Strength lost"), str),
        "value.age_percent": draw.by_age(
            rules.value.age_percent, rules.value.keeper_delay, _("Age factor"), figures.percent
        ),
        "cards.ban_lengths": draw.lengths(rules.cards.ban_lengths, _("Matches of ban")),
        "injuries.lengths": draw.lengths(rules.injuries.lengths, _("Matches of injury")),
        "tables.yellow": draw.counts(
            rules.tables.yellow, OWN_EFFORT, rules.effort.max, lambda n: _("{n} × yellow", n=n)
        ),
        "tables.red": draw.counts(
            rules.tables.red, OWN_EFFORT, rules.effort.max, lambda n: _("{n} × red", n=n)
        ),
        "tables.injuries": draw.counts(
            rules.tables.injuries,
            _("Both efforts together"),
            2 * rules.effort.max,
            lambda n: ngettext("{n} player hurt", "{n} players hurt", n),
        ),
        "new_club.strengths": draw.table(
            (LINE, _("Strengths of its players")),
            [
                (draw.line(line), ", ".join(map(str, rules.new_club.strengths.get(line, ()))))
                for line in LINES
            ],
        ),
        "derived.effort_table": draw.table(
            (OWN_EFFORT, *efforts),
            [(_("Points to spread"), *(effort_budget(effort, rules) for effort in efforts))],
        ),
        "derived.shot_table": draw.shots(
            _("Keeper's strength"),
            {str(keeper): shot_value(keeper, rules) for keeper in range(top + 1)},
            rules,
        ),
        "derived.penalty_table": draw.shots(
            _("Taker less keeper"),
            {signed(lead): penalty_value(lead, 0, rules) for lead in range(-top, top + 1)},
            rules,
        ),
    }


def scoring_faces(value: int, rules: Rules) -> tuple[str, str, Fraction]:
    """Gives the faces that score, the one that hits the post, and a goal's chance in percent (IV.9)."""
    sides = rules.shots.die
    scoring = min(value // 2, sides)
    has_post = value % 2 == 1 and scoring < sides
    rebound = Fraction(min(rules.shots.rebound, sides), sides) * has_post
    return _span(1, scoring), str(scoring + 1) if has_post else "–", 100 * (scoring + rebound) / sides


def _faces_showing(row: str, sign: str) -> str:
    return _spans(face for face, shown in enumerate(row, 1) if shown == sign)


class Tables:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def table(self, head: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
        def line(cells: Sequence[object]) -> str:
            texts = (self.figures.say(cell) if isinstance(cell, Message) else str(cell) for cell in cells)
            # A range such as 11–20 must not break on a narrow screen.
            return RANGE_DASH.sub("–\N{WORD JOINER}", f"| {' | '.join(texts)} |\n")

        # The blank lines make it a table wherever the placeholder stands.
        return "\n\n" + "".join(map(line, (head, [":-:"] * len(head), *rows))) + "\n"

    def line(self, line: Line) -> str:
        return f"{self.figures.say(LINE_NAMES[line])} ({line})"

    def positions(self, faces: str, on_last_face: Message | None = None) -> str:
        rows: list[Sequence[object]] = [
            (_faces_showing(faces, line), self.line(line)) for line in LINES if line in faces
        ]
        if on_last_face:
            rows.append((len(faces) + 1, on_last_face))
        return self.table((FACE, LINE), rows)

    def lengths(self, digits: str, title: Message) -> str:
        return self.table(
            (FACE, title), [(_faces_showing(digits, digit), digit) for digit in sorted(set(digits))]
        )

    def counts(
        self, rows: Mapping[int, str], title: Message, top: int, name: Callable[[int], Message]
    ) -> str:
        """Draws the table of the faces that give each count, for each run of efforts with one row."""
        digits = sorted(set("".join(rows.values())))
        starts = [next(run) for _row, run in groupby(sorted(rows), rows.get)]
        return self.table(
            (title, *(name(int(digit)) for digit in digits)),
            [
                (label, *(_faces_showing(rows[key], digit) for digit in digits))
                for key, label in _steps_of(starts, top=top).items()
            ],
        )

    def by_age(self, steps: Mapping[int, int], delay: int, title: Message, show: Callable[[int], str]) -> str:
        outfielders, keepers = _steps_of(steps), _steps_of(steps, shift=delay)
        return self.table(
            (_("Outfielder's age"), _("Keeper's age"), title),
            [(outfielders[age], keepers[age], show(steps[age])) for age in outfielders],
        )

    def shots(self, title: Message, values: Mapping[str, int], rules: Rules) -> str:
        rows = []
        for label, value in values.items():
            scoring, post, percent = scoring_faces(value, rules)
            rows.append((label, scoring, post, self.figures.percent(percent)))
        return self.table((title, _("Goal on"), _("Post on"), _("Chance of a goal")), rows)


def _steps_of(steps: Iterable[int], shift: int = 0, top: int | None = None) -> dict[int, object]:
    """Labels what each step covers, when it holds until the next. No value is higher than `top`."""
    starts = sorted(steps)
    labels: dict[int, object] = {}
    for start, following in zip(starts, [*starts[1:], None], strict=True) if starts else ():
        if following is None:
            is_open = top is None or start < top
            labels[start] = _("{number} and over", number=start + shift) if is_open else start
        elif start == 0 and top is None:
            labels[start] = _("{number} and under", number=following + shift - 1)
        else:
            labels[start] = _span(start + shift, following + shift - 1)
    return labels


# The results of the worked examples, from the engine. The rulebook's text states their inputs.


class LoadedDice(Dice):
    """Every die shows the same face, or its highest."""

    def __init__(self, face: int) -> None:
        self.face = face

    def roll(self, what: str, sides: int) -> int:
        return min(self.face, sides)


def _examples(rules: Rules, figures: Figures) -> dict[str, str]:
    forward, keeper = _player("S", 7, age=24), _player("T", 6, age=29)
    scoring, post, percent = scoring_faces(penalty_value(7, 6, rules), rules)
    too_many = rules.effort.home_points + max(1, rules.effort.home_points // 2)
    written = too_many * 4 // 15, too_many // 5, too_many - too_many * 4 // 15 - too_many // 5
    return {
        **_die(),
        **_talent(rules, figures),
        **_line(rules),
        **_chances(rules),
        **_card_rolls(rules),
        "home_points_written": "/".join(map(str, written)),
        "home_points_played": _home_points(rules, written),
        # These two have fixed inputs, which a league's own text may state.
        "home_points": _home_points(rules, (4, 3, 8)),
        "away_card_roll": str(away_card_face(5, 14, rules)),
        "penalty_goal": scoring,
        "penalty_post": post,
        "penalty_percent": figures.percent(percent),
        "forward_value": figures.money(market_value(forward, rules)),
        "forward_wage": figures.money(new_wage(forward, rules)),
        "keeper_value": figures.money(market_value(keeper, rules)),
    }


def _player(line: Line, strength: int, age: int = 25) -> Player:
    return Player("example", "", 1, (line,), strength, age)


def _die() -> dict[str, str]:
    seed = "flutlicht"
    dice = Dice(seed, "01", "league-03", "nordstern")
    face = dice.roll("cards", 20)
    text = f"{seed}/{dice.rolled[0].name}"
    digits = sha256(text.encode("utf-8")).hexdigest()[:12]
    return {"die_text": text, "die_hex": digits, "die_number": str(int(digits, 16)), "die_face": str(face)}


def _talent(rules: Rules, figures: Figures) -> dict[str, str]:
    """Works out wishes for attack, then defence, with a bribe of two steps and a roll in the middle."""
    face, bribe = (len(rules.talents.first_roll) + 2) // 2, 2 * rules.talents.bribe_step
    position = talent_position(("S", "V"), bribe, "talent/1", LoadedDice(face), rules)
    return {
        "talent_roll": str(face),
        "talent_bribe": figures.money(bribe),
        "talent_position": figures.say(LINE_NAMES[position]),
    }


def _line(rules: Rules) -> dict[str, str]:
    """Works out forwards of 7, 5 and 4. After a third of the match the 7 is replaced by a 3, or sent off."""
    minute, end = max(1, rules.minutes // 3), rules.minutes
    without_points = field_team(Club("example", ""), None, rules, at_home=False)
    spells = [
        Spell(Who(None, "", None), 11, "S", strength, strength, False, on, off)
        for strength, on, off in ((5, 0, end), (4, 0, end), (7, 0, minute), (3, minute, end))
    ]
    return {
        "line_minute": str(minute),
        "line_substituted": str(line_strengths(spells, without_points, rules)["S"]),
        "line_sent_off": str(line_strengths(spells[:3], without_points, rules)["S"]),
    }


def _chances(rules: Rules) -> dict[str, str]:
    """Works out 21/29/17 in 3-5-2 against 14/24/20 in 4-4-2; the dice for leftovers fail."""
    earned = chance_quarters({"V": 21, "M": 29, "S": 17}, {"V": 14, "M": 24, "S": 20}, rules)
    count = count_chances(earned, {"M": 5, "S": 2}, {"M": 4, "S": 2}, LoadedDice(2), rules)
    return {
        "chances_attack": quarters(earned[0]),
        "chances_midfield": quarters(earned[1]),
        "chances_defence": quarters(earned[2]),
        "chances_sum": quarters(sum(earned)),
        "chances_rolled": str(count.rolled),
        "chances_with_forwards": str(count.rolled + count.forwards),
        "chances_total": str(count.total),
    }


def _card_rolls(rules: Rules) -> dict[str, str]:
    sides = len(table_row(rules.tables.yellow, 0))
    home = max(1, sides // 4)
    away = min(sides, max(sides * 7 // 10, home + rules.cards.away_within + 1))
    counted = away_card_face(home, away, rules)
    return {"card_roll_home": str(home), "card_roll_away": str(away), "card_roll_counted": str(counted)}


def _home_points(rules: Rules, written: tuple[int, int, int]) -> str:
    """Repairs the written home points for lines of 19, 26 and 13."""
    eleven = {line: [_player(line, total)] for line, total in zip(FIELD_LINES, (19, 26, 13), strict=True)}
    spread, _ = repair_home_points(
        dict(zip(FIELD_LINES, written, strict=True)), True, eleven, "example", rules
    )
    return "/".join(str(spread[line]) for line in FIELD_LINES)


# The options of part VI as Markdown. Each stands in the rulebook only while it is on.


def _option_tables(rules: Rules, league: Particulars, figures: Figures) -> dict[str, str]:
    draw, lasting, by_rank = Tables(figures), rules.injuries.lasting, rules.income.by_rank
    rank_titles = [_("Division {level}", level=level) if league.divisions else _("Sum") for level in by_rank]
    rank_rows = []
    for rank, sums in enumerate(zip_longest(*by_rank.values()), 1):
        rank_rows.append((rank, *("–" if amount is None else figures.money(amount) for amount in sums)))
    tournaments = [
        _as_text(name if isinstance(name, str) else figures.say(name)) for name, _ in league.tournaments
    ]
    return {
        "league.tournaments": draw.table(
            (_("Tournament"), *tournaments),
            [
                (label, *(shown(getattr(stage, trait)) for _name, stage in league.tournaments))
                for trait, label in TRAITS.items()
            ],
        ),
        "abilities": draw.table(
            (_("Ability"), _("Effect")),
            [
                (_as_text(ability.name), listed([*_effects(ability)], "; "))
                for ability in rules.abilities.values()
            ],
        ),
        "injuries.lasting": draw.table(
            (_("Matches of injury"), _("Strength lost")),
            [(label, lasting[length]) for length, label in _steps_of(lasting).items()],
        ),
        "value.by_strength": draw.table(
            (_("Strength"), _("Value")),
            [(strength, figures.money(worth)) for strength, worth in enumerate(rules.value.by_strength, 1)],
        ),
        "income.by_rank": draw.table((_("Rank"), *rank_titles), rank_rows),
        "building.least_in_line": ", ".join(
            f"{n} {line}" for line, n in rules.building.least_in_line.items()
        ),
    }


def _effects(ability: Ability) -> Iterator[Message]:
    for line, amount in ability.strength.items():
        yield _("{amount} strength {line:in}", amount=signed(amount), line=line)
    if ability.penalties:
        yield _("{amount} strength at penalties", amount=signed(ability.penalties))
    if n := ability.later_ageing:
        yield ngettext("ages {n} year later", "ages {n} years later", n)
    if n := ability.shorter_injuries:
        yield ngettext(
            "injuries are {n} match shorter, down to 1", "injuries are {n} matches shorter, down to 1", n
        )
    if ability.value_percent:
        yield _("{amount}% on his value", amount=signed(ability.value_percent))


def _as_text(name: str) -> str:
    """Escapes a name that the GM chose, so that it stays text in Markdown."""
    return re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", name)


# `{points.win}` and `{points.win|point|points}`: a name is looked up, and nothing is ever evaluated.


def _settings(group: Struct, prefix: str, figures: Figures) -> Iterator[tuple[str, str]]:
    """Words the settings that are a single value; the tables have the rest."""
    for field in fields(group):
        name, value = prefix + field.name, getattr(group, field.name)
        if isinstance(value, Struct):
            yield from _settings(value, f"{name}.", figures)
        elif isinstance(value, bool):
            off = _("**Switched off in this league.** {consequence}", consequence=SWITCHED_OFF.get(name, ""))
            yield name, "" if value else f"> {figures.say(off)}"
        elif isinstance(value, int):
            if Notation("money") in get_args(field.type):
                yield name, figures.money(value)
            elif Notation("tp") in get_args(field.type):
                yield name, figures.training_points(value)
            else:
                yield name, figures.percent(value) if name.endswith("percent") else figures.number(value)
        elif isinstance(value, tuple):
            yield name, ", ".join(map(str, value))


def _unknown(name: str, values: Mapping[str, str]) -> Message:
    known = {key.casefold(): f"{{{key}}}" for key in values}
    written = f"{{{name}}}"
    if close := get_close_matches(name.casefold(), known, n=1):
        return _(
            "the rulebook has no placeholder {name}; did you mean {suggestion}?",
            name=written,
            suggestion=known[close[0]],
        )
    return _(
        "the rulebook has no placeholder {name}; to show the braces, put a backslash in front of them",
        name=written,
    )


def _needs_two_nouns(name: str) -> Message:
    return _(
        "give a placeholder both the singular and the plural, as in {example}",
        example=_("{{{name}|match|matches}}", name=name),
    )
