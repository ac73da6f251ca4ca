"""From the instructions for one entry to an order, on top of the one that they refer to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from generator.engine.lineup import OUTFIELDERS, effort_budget, line_sizes
from generator.engine.orders import EMPTY, MATCH_KEYS, given_keys, label
from generator.i18n.language import listed
from generator.model.message import Message, _, ngettext
from generator.model.order import ORDER_KEYS, Order
from generator.model.units import FIELD_LINES, LINES, Line
from generator.orders.messages.context import MessageContext
from generator.orders.messages.instruction import (
    BASE,
    ELEVEN,
    FORMATION,
    GROUP,
    MODEL,
    NEWCOMER,
    SWAP,
    TRAINED,
    Doubt,
    Instruction,
    mentions,
    quoted,
    stating,
)
from generator.orders.messages.lookup import kind_of_key
from generator.orders.messages.points import REST, SHARE, TOTAL
from generator.orders.messages.tokens import any_is, kinds_of

SIZE = OUTFIELDERS + 1
_Lines = dict[Line, list[str]]
_AS_WRITTEN = _("Store it as it is written")
_GROUPS_EXAMPLE = "1 / 2, 3, 4, 5 / 6, 7, 8, 10 / 9, 11"


class Assembly:
    """One entry's order. `values` are the keys that the message sets, `above` is its section before this."""

    def __init__(
        self,
        instructions: Sequence[Instruction],
        context: MessageContext,
        entry: str | None,
        above: Order | None,
    ) -> None:
        self.context, self.above = context, above
        self.eleven = Eleven(instructions, context)
        self.instructions = [
            instruction for instruction in instructions if instruction not in self.eleven.dropped
        ]
        self.stored = context.stored(entry) if entry else None
        self.values: dict[str, Any] = {}
        self.doubts: list[Doubt] = [
            doubt for instruction in self.instructions for doubt in instruction.doubts
        ]
        self.notes: list[Message] = [note for instruction in self.instructions for note in instruction.notes]
        self.is_whole = self.eleven.is_whole
        self.base = self._base()
        self._copy_parts()
        if (lineup := self.eleven.on_top_of(self.base.lineup)) is not None:
            self.values["lineup"] = lineup
        for key in ORDER_KEYS:
            if key != "lineup":
                self._set(key)
                self._swap_in_list(key)
        self._fit_carried_points()
        self._check_bench()
        self._settle_replacing()
        doubts = self.doubts + self.eleven.doubts
        self.doubts = [doubt for doubt in doubts if not self._is_settled(doubt, entry)]

    @property
    def order(self) -> Order:
        return replace(self.base, **self.values)

    def _ask(self, doubt: Doubt) -> int | None:
        """Adds the doubt, and gives the place of the answer if the GM has already chosen one."""
        self.doubts.append(doubt)
        return doubt.answer_in(self.context.accepted)

    def _base(self) -> Order:
        """Gives the order that the message starts from."""
        whole = [
            (instruction, fact) for instruction, fact in stating(self.instructions, BASE) if not fact.part
        ]
        if not whole:
            swaps = [
                instruction for instruction, fact in stating(self.instructions, SWAP) if fact.part == "lineup"
            ]
            if swaps and not self.is_whole and not (self.stored and self.stored.lineup):
                return self._source("as_before" if self.above else "as_sent", swaps[0])
            plans = _about(self.instructions, *MATCH_KEYS)
            if plans and self.above and not self.stored and not self.eleven.lines:
                message = _("“{value}” has no eleven to go with it", value=quoted(plans[0].tokens))
                doubt = Doubt(message, plans[0].tokens, acceptances=[_("Take the eleven above")])
                if self._ask(doubt) is not None:
                    return self._copied(self.above)
            return EMPTY if self.is_whole else self.stored or EMPTY
        sources = {fact.value for _instruction, fact in whole}
        source = "as_last" if "as_last" in sources else "as_sent" if "as_sent" in sources else "as_before"
        if self.is_whole and source != "as_last" and (not self.stored or source == "as_before"):
            return EMPTY
        self.is_whole = False
        return self._source(source, whole[0][0])

    def _source(self, source: str, instruction: Instruction) -> Order:
        """Finds the order that words such as "wie letzte Woche" mean."""
        if self.above and (source == "as_before" or (source == "as_sent" and not self.stored)):
            return self._copied(self.above)
        model = next((fact.value for _instruction, fact in stating([instruction], MODEL)), None)
        if source == "as_before" and (model or not self.stored) and (first := self.context.next_match):
            # "Dasselbe im Pokal" may mean the order that waits for the league.
            waiting = self.context.stored(model or first)
            if waiting and waiting.lineup:
                self.notes.append(
                    _("The starting point is your order for {entry:entry}", entry=model or first)
                )
                return self._copied(waiting)
            source = "as_sent" if model else source
        if source != "as_last" and self.stored and not model:
            return self.stored
        last = self.context.last
        if source == "as_sent":
            options = [_("Start from the order for {entry:entry}", entry=last.entry)] if last else []
            if self._ask(_nothing_stored(instruction)._replace(acceptances=options)) is None:
                return last.order if last else EMPTY
        if last is None:
            message = _(
                "“{value}” needs an earlier order with a lineup, and this club has played none",
                value=quoted(instruction.tokens),
            )
            self.doubts.append(Doubt(message, instruction.tokens))
            return EMPTY
        self.notes.append(_("The starting point is your order for {entry:entry}", entry=last.entry))
        return self._copied(last.order)

    def _copied(self, order: Order) -> Order:
        """Takes over another match's plan, without its training."""
        self.values |= {key: getattr(order, key) for key in MATCH_KEYS}
        return Order(**self.values)

    def _copy_parts(self) -> None:
        """Copies single lines and keys: "Abwehr wie letzte Woche", "Training bleibt"."""
        for instruction, fact in stating(self.instructions, BASE):
            if not fact.part:
                continue
            if fact.value == "as_sent" or (fact.value == "as_before" and self.stored):
                source = self.stored
            else:
                source = self.context.last.order if self.context.last else None
            source = source or (self.base if self.base != EMPTY else None)
            if source is None or (fact.part in LINES and not source.lineup):
                self.doubts.append(_nothing_stored(instruction))
            elif fact.part in LINES:
                self.eleven.lines.setdefault(fact.part, [*(source.lineup or {}).get(fact.part, ())])
            else:
                self.values[fact.part] = getattr(source, fact.part)

    def _set(self, key: str) -> None:
        """Gives a key the value that the instructions about it add up to."""
        said, kind = stating(self.instructions, key), kind_of_key(key)
        are_records = kind == "records_key" and all(not fact.part for _instruction, fact in said)
        values: dict[str, Any] = {}  # by part
        first: dict[str, Instruction] = {}
        for instruction, fact in said:
            old = values.get(fact.part)
            # "1 TP auf Zunder. Gneis trainiert auch" adds up, but two labelled lists contradict each other.
            is_second_list = _is_labelled(instruction) and _is_labelled(first.get("", instruction))
            adds_players = kind == "players_key" and (
                not is_second_list or mentions(instruction.tokens, "also")
            )
            if old and fact.value and (are_records or adds_players):
                values[""] = (*old, *(item for item in fact.value if key == "talents" or item not in old))
            elif fact.part in values and old != fact.value:
                self.doubts.append(_contradiction(instruction, first[fact.part]))
            else:
                values[fact.part] = fact.value
                first.setdefault(fact.part, instruction)
        if said and values.get("", ...) is None:
            self.values[key] = getattr(EMPTY, key)
            if len(values) > 1:
                self.doubts.append(_contradiction(said[-1][0], said[0][0]))
        elif said:
            new = self._spread(key, values, said[0][0]) if kind == "spread_key" else values.get("", values)
            is_collection = kind in ("players_key", "records_key", "pairs_key")
            self.values[key] = self._added(key, new, said[0][0]) if is_collection else new

    def _swap_in_list(self, key: str) -> None:
        """Carries out the substitutions in a list such as the bench."""
        for instruction, fact in stating(self.instructions, SWAP):
            if fact.part == key:
                old, (pairs, is_certain, _line) = getattr(self.order, key), fact.value
                comes = {going: coming for coming, going in pairs}
                if not is_certain or (old and not set(comes) <= set(old)):
                    self.doubts.append(_unclear_change(instruction))
                self.values[key] = tuple(comes.get(ref, ref) for ref in old or comes)

    def _added(self, key: str, new: Any, instruction: Instruction) -> Any:
        """Gives the new value, with the stored one before it if the GM says that "also" means so."""
        old = getattr(self.base, key)
        if key == "training_plan" and not old:
            old = self.context.club.training_plan
        if not old or not mentions(instruction.tokens, "also", "another"):
            return new
        message = _(
            "does “{value}” add to what is stored under {key}, or replace it?",
            value=quoted(instruction.tokens),
            key=ORDER_KEYS[key].label,
        )
        if self._ask(Doubt(message, instruction.tokens, acceptances=[_("Add"), _("Replace")])):
            return new
        return old | new if isinstance(new, dict) else (*old, *(item for item in new if item not in old))

    def _spread(self, key: str, amounts: dict[str, Any], instruction: Instruction) -> dict[str, int]:
        """Works out each line's points, where some are a rest or a share."""
        is_more = any(token.is_a("number") and token.follows("more", "also") for token in instruction.tokens)
        if is_more and getattr(self.base, key):  # "Noch 2 Punkte in die Abwehr" leaves the others open
            self.doubts.append(_unclear_change(instruction))
        rules, total = self.context.state.rules, amounts.pop(TOTAL, None)
        budgets = {
            "effort_points": effort_budget(self.order.effort, rules),
            "home_points": rules.effort.home_points,
        }
        fixed = {line: amount for line, amount in amounts.items() if amount not in (REST, SHARE)}
        open_lines, budget = [line for line in amounts if line not in fixed], budgets.get(key, 0)
        left = budget - sum(fixed.values())
        if open_lines:
            are_shares = len(open_lines) == 1 or all(amounts[line] == SHARE for line in open_lines)
            is_wrong_half = [amounts[line] for line in open_lines] == [SHARE] and left * 2 != budget
            divides = budget != 0 and left >= 0 and left % len(open_lines) == 0
            works_out = divides and are_shares and not is_wrong_half and total in (None, budget)
        else:
            works_out = total in (None, budget, sum(fixed.values()))
        if not works_out:
            message = _(
                "“{value}” does not work out: there are {n} points to spread",
                value=quoted(instruction.tokens),
                n=budget,
            )
            self.doubts.append(Doubt(message, instruction.tokens))
        spread = fixed | {line: max(0, left) // len(open_lines) for line in open_lines}
        return {line: spread[line] for line in LINES if spread.get(line)}

    def _fit_carried_points(self) -> None:
        """Shrinks the points of an earlier order to a lower effort, each line keeping its share."""
        carried = self.order.effort_points
        budget = effort_budget(self.order.effort, self.context.state.rules)
        spent = sum(carried.values())
        is_typed = stating(self.instructions, "effort_points")
        if is_typed or not stating(self.instructions, "effort") or not 0 <= budget < spent:
            return
        points = {line: amount * budget // spent for line, amount in carried.items()}
        by_remainder = sorted(
            carried, key=lambda line: (-(carried[line] * budget % spent), LINES.index(line))
        )
        for line in by_remainder[: budget - sum(points.values())]:
            points[line] += 1
        self.values["effort_points"] = {line: amount for line, amount in points.items() if amount}
        self.notes.append(
            _("Your earlier effort points are cut to the {n} that the new effort gives", n=budget)
        )

    def _check_bench(self) -> None:
        starters = {ref for refs in (self.order.lineup or {}).values() for ref in refs}
        for instruction, fact in stating(self.instructions, "bench"):
            for ref in sorted(starters & set(fact.value or ()))[:1]:
                message = _(
                    "{player} is on the bench and in the eleven", player=label(ref, self.context.club)
                )
                self.doubts.append(Doubt(message, instruction.tokens, acceptances=[_AS_WRITTEN]))

    def _settle_replacing(self) -> None:
        """Asks whether a copied plan replaces the stored order, whose training its sender may count on."""
        has_whole_plan = set(MATCH_KEYS) <= set(self.values)
        if self.is_whole or self.base is self.stored or not self.stored or not has_whole_plan:
            return
        if others := [key for key in given_keys(self.stored) if key not in self.values]:
            keys = listed([ORDER_KEYS[key].label for key in others])
            message = _(
                "the stored order also has these, and this message does not: {keys}. Do they still count?",
                keys=keys,
            )
            doubt = Doubt(
                message,
                self.instructions[0].tokens,
                acceptances=[_("They still count"), _("They no longer count")],
                may_be_struck=False,
            )
            self.is_whole = bool(self._ask(doubt))

    def _is_settled(self, doubt: Doubt, entry: str | None) -> bool:
        if doubt.unless == ELEVEN:
            return self.eleven.is_legal
        if doubt.unless == NEWCOMER:
            return self.context.may_grow_before(entry)
        if doubt.unless.startswith(TRAINED):
            return doubt.unless.removeprefix(TRAINED) in self.order.training
        return (
            bool(doubt.unless and getattr(self.order, doubt.unless))
            or doubt.answer_in(self.context.accepted) is not None
        )


class Eleven:
    """The lineup that a message's instructions add up to. Eleven different players vouch for a reading."""

    def __init__(self, instructions: Sequence[Instruction], context: MessageContext) -> None:
        self.context = context
        self.doubts: list[Doubt] = []
        sure = [instruction for instruction in instructions if not instruction.is_loose]
        labelled = [said for said in instructions if not (said.is_loose and stating([said], GROUP))]
        # A reading that passes over unknown words counts only where the eleven needs it.
        for chosen in (sure, labelled, instructions, sure):
            self.instructions, self.doubts = chosen, []
            self.lines = self._lines()
            if self.is_legal or (self.is_whole and chosen is sure):
                break
        kept = [*self.instructions]
        kept += [said for said, fact in stating(instructions, FORMATION) if fact.value == _shape(self.lines)]
        self.dropped = [instruction for instruction in instructions if instruction not in kept]
        if self.doubts and not self.lines:  # a lone name or number
            self.dropped += _about(self.instructions, GROUP)
            self.doubts = []

    @property
    def count(self) -> int:
        """Counts the players named, or gives 0 if one stands twice."""
        refs = [ref for refs in self.lines.values() for ref in refs]
        return len(refs) if len(set(refs)) == len(refs) else 0

    @property
    def is_legal(self) -> bool:
        return self.is_whole and _shape(self.lines) in self.context.state.rules.formations

    @property
    def is_whole(self) -> bool:
        return self.count == SIZE

    def on_top_of(self, base: Mapping[Line, Sequence[str]] | None) -> dict[Line, tuple[str, ...]] | None:
        """Gives the base with the message's lines and substitutions, or None if the message has neither."""
        lineup: _Lines = {line: [*refs] for line, refs in {**(base or {}), **self.lines}.items()}
        swaps = [
            (instruction, fact)
            for instruction, fact in stating(self.instructions, SWAP)
            if fact.part == "lineup"
        ]
        for instruction, fact in swaps if lineup else ():
            pairs, is_certain, line = fact.value
            for coming, going in pairs:
                self._swap(lineup, coming, going, instruction, is_certain, line)
        self._check(lineup, base)
        if not self.lines and not swaps:
            return None
        return {line: tuple(lineup[line]) for line in LINES if lineup.get(line)}

    def _lines(self) -> _Lines:
        lines: _Lines = {}
        first: dict[Line, Instruction] = {}
        for instruction, fact in stating(self.instructions, "lineup"):
            line = LINES[LINES.index(fact.part)]
            old = lines.setdefault(line, [])
            earlier = first.setdefault(line, instruction)
            if old and [*fact.value] != old:
                is_a_list = any_is(instruction.tokens[:2], ":") or not any_is(instruction.tokens, "player")
                is_repeated = is_a_list and not set(old).isdisjoint(fact.value)
                doubt = _contradiction(instruction, earlier)
                self.doubts.append(doubt if is_repeated else doubt._replace(unless=ELEVEN))
            old += [ref for ref in fact.value if ref not in [*old]]
        if groups := stating(self.instructions, GROUP):
            placed = self._placed([[*fact.value] for _instruction, fact in groups], lines)
            if placed is None or len({ref for refs in (lines | placed).values() for ref in refs}) != SIZE:
                tokens = [token for instruction, _fact in groups for token in instruction.tokens]
                message = _(
                    "“{value}” is not understood; write it like “{example}”",
                    value=quoted(tokens),
                    example=_GROUPS_EXAMPLE,
                )
                self.doubts.append(Doubt(message, tokens))
            else:
                lines |= placed
        return {line: lines[line] for line in LINES if line in lines}

    def _placed(self, groups: list[list[str]], lines: _Lines) -> _Lines | None:
        """Gives groups their lines: by their order, by the formation, or by the players' own positions."""
        missing, club = [line for line in LINES if line not in lines], self.context.club
        refs = [ref for group in groups for ref in group]
        positions = [player.positions if (player := club.player(ref)) else () for ref in refs]
        if len(missing) == len(LINES) and positions[-1] == ("T",) != positions[0]:
            missing.reverse()
        if len(groups) == len(missing):
            placed = dict(zip(missing, groups, strict=True))
            if len(missing) < len(LINES):
                for line, group in placed.items():
                    if not any(line in player.positions for ref in group if (player := club.player(ref))):
                        return None
            return placed if _shape(lines | placed) in self.context.state.rules.formations else None
        if lines or len(refs) != SIZE:
            return None
        formations = [fact.value for _instruction, fact in stating(self.instructions, FORMATION)]
        by_position: _Lines = {line: [] for line in LINES}
        for ref, own in zip(refs, positions, strict=True):
            if len(own) == 1:
                by_position[own[0]].append(ref)
        is_plain = sum(map(len, by_position.values())) == SIZE and len(by_position["T"]) == 1
        if is_plain and _shape(by_position) in (formations or self.context.state.rules.formations):
            is_sorted = [ref for line in missing for ref in by_position[line]] == refs
            return by_position if is_sorted or not formations else None
        if formations:
            sizes = line_sizes(formations[0])
            return {line: [refs.pop(0) for _slot in range(sizes[line])] for line in missing}
        return None

    def _swap(
        self,
        lineup: _Lines,
        coming: str,
        going: str,
        instruction: Instruction,
        is_certain: bool,
        line: Line | None,
    ) -> None:
        slots = {ref: (own, at) for own, refs in lineup.items() for at, ref in enumerate(refs)}
        if not is_certain and going not in slots:
            coming, going = going, coming
        if coming in slots and going not in slots and slots[coming][0] in self.lines:
            return  # the lines show it already
        names = {"player": label(going, self.context.club), "other": label(coming, self.context.club)}
        if going not in slots:
            message = _("{player} is not in the eleven, so {other} cannot take his place", **names)
        elif coming in slots and is_certain:
            message = _("{other} is in the eleven already, so he cannot take the place of {player}", **names)
        elif line not in (None, slots[going][0]):
            message = _("{player} does not play {line:in}", line=line, **names)
        else:
            for leaver, newcomer in ((going, coming), (coming, going)):
                if leaver in slots:
                    lineup[slots[leaver][0]][slots[leaver][1]] = newcomer
            return
        self.doubts.append(Doubt(message, instruction.tokens))

    def _check(self, lineup: _Lines, base: Mapping[Line, Sequence[str]] | None) -> None:
        """Doubts a lineup that is not what its sender can have meant."""
        said = _about(self.instructions, "lineup", GROUP)
        distinct = {id(instruction): instruction for instruction in said}.values()
        tokens = [token for instruction in distinct for token in instruction.tokens]
        refs = [ref for players in lineup.values() for ref in players]
        twice = [ref for ref, count in Counter(refs).items() if count > 1]
        was_whole = sum(map(len, (base or {}).values())) == SIZE
        is_prose = any(token.soft for token in tokens) and not any_is(tokens, ":")
        message: Message | None = None
        # An illegal lineup that is plainly written is the rules' to repair (IV.2).
        is_plain = not base and len(said) == len(self.lines) and all(map(_is_plain, said))
        if twice and not is_plain:
            message = _("{player} stands in the lineup twice", player=label(twice[0], self.context.club))
            for instruction in said:  # the last that names him
                if twice[0] in instruction.facts[0].value:
                    tokens = [*instruction.tokens]
        elif (len(refs) > SIZE and not is_plain) or (len(refs) < SIZE and (was_whole or is_prose)):
            message = ngettext(
                "this makes a lineup of {n} player", "this makes a lineup of {n} players", len(refs)
            )
        elif len(refs) == SIZE and (empty := [line for line in LINES if not lineup.get(line)]):
            message = _("nobody plays {line:in}", line=empty[0])
        if message and tokens and all(doubt.unless for doubt in self.doubts):
            self.doubts.append(
                Doubt(message, tokens, acceptances=[_AS_WRITTEN], may_be_struck=not self.lines or was_whole)
            )
        for instruction, fact in stating(self.instructions, FORMATION):
            if fact.value != _shape(lineup) and not message:
                message = _(
                    "the formation is {formation}, but the players named make a {counts}",
                    formation=fact.value,
                    counts=_shape(lineup),
                )
                self.doubts.append(Doubt(message, instruction.tokens))


def _is_plain(instruction: Instruction) -> bool:
    """Tells whether it is a label with either numbers or names in the same row."""
    kinds = kinds_of(instruction.tokens)
    is_unmixed = kinds.count("player") in (0, len(instruction.facts[0].value))
    return kinds[:2] == ("line", ":") and "newline" not in kinds and is_unmixed


def _shape(lines: Mapping[Line, Sequence[str]]) -> str:
    return "-".join(str(len(lines.get(line, ()))) for line in FIELD_LINES)


def _is_labelled(instruction: Instruction) -> bool:
    return kinds_of(instruction.tokens[:2]) == ("players_key", ":")


def _about(instructions: Sequence[Instruction], *keys: str) -> list[Instruction]:
    """Gives the instruction of each fact about these keys, key by key."""
    return [instruction for key in keys for instruction, _fact in stating(instructions, key)]


def _contradiction(instruction: Instruction, earlier: Instruction) -> Doubt:
    message = _(
        "“{text}” contradicts line {line}; keep only one of the two",
        text=quoted(instruction.tokens),
        line=earlier.tokens[0].line,
    )
    return Doubt(message, instruction.tokens, rival=earlier.tokens)


def _nothing_stored(instruction: Instruction) -> Doubt:
    message = _(
        "“{value}” changes an order, but none is stored for this entry", value=quoted(instruction.tokens)
    )
    return Doubt(message, instruction.tokens)


def _unclear_change(instruction: Instruction) -> Doubt:
    return Doubt(
        _("it is not clear what “{value}” changes", value=quoted(instruction.tokens)), instruction.tokens
    )
