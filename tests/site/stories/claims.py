"""What makes each kind of phrase true, worked out afresh from the history for every match."""

from functools import cached_property

from generator.model.events import Move
from generator.odds.match import hindsight

IN = ("goal", "rebound")


class Record:
    """One match, and all that was played before it."""

    def __init__(self, history, index, played, match):
        self.history, self.season, self.played, self.match = history, history.seasons[index], played, match
        self.sides, self.minutes = match.sides, played.rules.minutes
        self.club_names = [self.season.club_name(side.club, played.id) for side in self.sides]
        self.place = [entry.id for entry in self.season.played].index(played.id)
        self.entries = [(past, entry) for past in history.seasons[:index] for entry in past.played]
        self.entries += [(self.season, entry) for entry in self.season.played[: self.place]]

    @cached_property
    def earlier(self):
        return [(past, entry, match) for past, entry in self.entries for match in entry.matches]

    @cached_property
    def moves(self):
        entries = [entry for _past, entry in self.entries] + [self.played]
        openings = [past.opening for past in self.history.seasons if past.id <= self.season.id]
        return [event for part in (*openings, *entries) for event in part.events if isinstance(event, Move)]

    @cached_property
    def odds(self):
        found = hindsight([self.match], self.played.rules, knockout=False)[self.match.home.club].odds
        return found.win, found.loss

    @cached_property
    def goals(self):
        """(side, goal, the score afterwards), in order"""
        timed = [(index, goal) for index, side in enumerate(self.sides) for goal in side.scorers or ()]
        score, found = [0, 0], []
        for index, goal in sorted(timed, key=lambda item: item[1].minute):
            score[index] += 1
            found.append((index, goal, tuple(score)))
        return found


class View:
    """A phrase's fields as attributes, and the match as the side that it is about sees it."""

    def __init__(self, record, side, kind, fields, players, claim):
        self.record, self.side, self.kind, self.fields = record, side, kind, fields
        self.players, self.claim, self.told = players, claim, set()
        self.match, self.stage = record.match, record.played.stage
        self.us, self.them = record.sides[side], record.sides[1 - side]
        self.margin, self.total = self.us.goals - self.them.goals, self.us.goals + self.them.goals
        self.won = self.match.winner == self.us.club
        self.drawn = self.match.winner is None and not self.match.double_forfeit
        self.in_league = self.stage.form == "table"

    def holds(self):
        side, us, them = self.side, self.us, self.them
        places = {"club": side, "m": side, "w": side, "other": 1 - side, "om": 1 - side, "l": 1 - side}
        if not self.says(home=0, away=1, **places) or (self.fields.keys() & {"w", "l"} and not self.won):
            return False
        if self.kind.startswith(("head_", "open_")):
            if not self.says(
                lost=(min(us.goals, them.goals), max(us.goals, them.goals)),
                kicks=(us.shootout, them.shootout),
            ):
                return False
            if sorted(self.fields.get("score", (us.goals, them.goals))) != sorted((us.goals, them.goals)):
                return False
        if "stage" in self.fields and not self.part(self.fields["stage"]):
            return False
        try:
            return self.claim(self)
        except (AttributeError, TypeError, KeyError):  # the record lacks the play or the minute
            return False

    def says(self, **true):
        """Whether the phrase has these values, as far as it has the fields."""
        return all(self.fields.get(field, value) == value for field, value in true.items())

    def part(self, reading, side=None):
        kind, fields = reading
        side = fields.get("club", self.side) if side is None else side
        return View(self.record, side, kind, fields, self.players, CLAIMS[kind]).holds()

    def is_named(self, who, token=None):
        token = token or self.fields.get("player")
        return token is None or (self.side, who) in self.players[token]

    # The match

    def scorers(self):
        """Each named scorer with his number of goals."""
        people = [goal.who for goal in self.us.scorers]
        return [(who, people.count(who)) for who in set(people) if self.is_named(who)]

    def scored(self, count):
        return any(goals == count for _who, goals in self.scorers())

    def leads(self):
        return [score[self.side] - score[1 - self.side] for *_goal, score in self.record.goals]

    def deficit(self):
        return -min([0, *self.leads()])

    def struck_late(self):
        side, goal, _score = self.record.goals[-1]
        return side == self.side and goal.minute >= 80 and self.is_named(goal.who)

    def at(self, minute, before=None):
        kind, fields = self.fields["when"]
        half, gap = self.record.minutes // 2, before and minute - before
        fits = {
            "when_first": minute == 1,
            "when_early": minute <= 10,
            "when_same": gap == 0,
            "when_soon": gap is not None and 0 < gap == fields.get("n", gap) <= 5,
            "when_before_break": half - 5 <= minute <= half,
            "when_after_break": half < minute <= half + 5,
            "when_late": minute >= self.record.minutes - 5,
        }
        return fields["minute"] == minute and fits.get(kind, True)

    def goal(self, fits):
        """Whether he scored then, and `fits(lead afterwards, leads before, is the last goal)`."""
        goals, leads = self.record.goals, self.leads()
        for place, (side, goal, score) in enumerate(goals):
            own = sum(other[:1] == (side,) and other[1].who == goal.who for other in goals[: place + 1])
            written = score if self.record.history.league.language == "de" else (max(score), min(score))
            if (
                side == self.side
                and self.is_named(goal.who)
                and self.at(goal.minute, goals[place - 1][1].minute if place else None)
                and bool(self.fields["how"]) == goal.penalty
                and self.says(running=written, n=own)
                and fits(leads[place], leads[:place], place == len(goals) - 1)
                and (own > 1 or self.kind != "goal_again")
            ):
                self.told.add((side, goal))
                return True
        return False

    def lists(self, field="scorers", side=None, is_whole=True):
        side = self.side if side is None else side
        left = list(self.record.sides[side].scorers)
        for token, notes in self.fields[field]:
            for note in notes:
                own = [goal for goal in left if (side, goal.who) in self.players[token]]
                goal = next((goal for goal in own if (goal.minute, goal.penalty) == note), None)
                if goal is None:
                    return False
                left.remove(goal)
                self.told.add((side, goal))
        return (
            not left and (len(self.record.sides[side].scorers) == self.record.sides[side].goals) == is_whole
        )

    def red(self, fits=lambda _red: True):
        found = [red for red in self.us.red if self.is_named(red.who) and fits(red)]
        found = [red for red in found if "when" not in self.fields or self.at(red.minute)]
        self.told |= {(self.side, red) for red in found}
        return bool(found)

    def missed(self, fits):
        misses = [shot for shot in self.us.play.attempts if shot.outcome not in IN and shot.minute]
        return any(fits(shot) and self.is_named(shot.who) and self.at(shot.minute) for shot in misses)

    def last_kick(self, scores):
        kicks = [
            (kick.index, index, kick)
            for index, side in enumerate(self.record.sides)
            for kick in side.play.attempts
            if kick.kind == "shootout"
        ]
        _index, side, kick = max(kicks)
        return side == self.side and self.is_named(kick.who) and (kick.outcome in IN) == scores == self.won

    # The orders

    def line(self, line, side=None):
        return (side or self.us).play.strength[line]

    def put(self, line, side=None):
        team = (side or self.us).play.team
        return sum(team.home_points[name] + team.effort_points[name] for name in line)

    def bet(self, line, side=None):
        put = self.put(line, side)
        kind, fields = self.fields.get("points", ("points_some", {"n": put}))
        return fields["n"] == put >= 4 and (kind == "points_some" or put == self.put("TVMS", side))

    def attacked(self, side, other):
        return self.says(attack=self.line("S", side), defence=self.line("V", other))

    def got_through(self):
        lead = self.line("S") - self.line("V", self.them)
        return lead > 1 and self.says(n=lead) and self.attacked(self.us, self.them)

    def midfield_lead(self):
        own, theirs = self.line("M"), self.line("M", self.them)
        return own - theirs if self.says(own=own, theirs=theirs, n=(own - theirs) // 2) else None

    def stronger(self):
        own, theirs = (
            sum(spell.strength for spell in side.play.spells[:11]) for side in (self.us, self.them)
        )
        return own >= theirs + 8 and self.says(own=own, theirs=theirs)

    def unspent(self):
        at_home = self.side == 0 and self.stage.home_points
        return self.us.play.team.effort * 3 // 2 + 10 * at_home - self.put("TVMS")

    def effort(self, least=0, most=10):
        return least <= self.us.play.team.effort <= most and self.says(effort=self.us.play.team.effort)

    def penalties(self):
        return sum(shot.kind == "penalty" for shot in self.them.play.attempts)

    def without_penalties(self):
        """The margin without the goals that the effort gave away."""
        conceded = sum(goal.penalty for goal in self.them.scorers)
        return self.margin + conceded if self.effort(4) and self.says(n=conceded) else None

    def edge(self):
        own, theirs = self.record.odds[self.side], self.record.odds[1 - self.side]
        for field, chance in (("odds", own), ("against", theirs)):
            said = self.fields.get(field, 100 * chance)
            if not {"<1": chance < 0.01, ">99": chance > 0.99}.get(said) and abs(said - 100 * chance) > 0.5:
                return None
        return own - theirs

    def more_chances(self):
        own, theirs = self.chances(self.us), self.chances(self.them)
        return own - theirs if self.says(own=own, theirs=theirs) else None

    def chances(self, side):
        return sum(shot.kind == "chance" for shot in side.play.attempts)

    # What came before

    def sides_of(self, club):
        return [side for *_when, match in self.record.earlier for side in match.sides if side.club == club]

    def meetings(self):
        clubs = {self.us.club, self.them.club}
        return [past for past in self.record.earlier if {side.club for side in past[2].sides} == clubs]

    def series(self, fits):
        """How many of their latest meetings in a row had such a winner."""
        flags = "".join("x" if fits(match.winner) else " " for *_when, match in self.meetings())
        return len(flags.rpartition(" ")[2])

    def avenged(self, *, first_leg):
        if not self.meetings():
            return False
        season, entry, match = self.meetings()[-1]
        goals = {side.club: side.goals for side in match.sides}
        ours, theirs = goals[self.us.club], goals[self.them.club]
        is_return = match.home.club == self.match.away.club and season is self.record.season
        is_return = is_return and self.in_league and entry.kind == "league"
        is_said = self.kind.startswith("head_") or self.says(score=(theirs, ours), lost=(ours, theirs))
        return self.won and ours < theirs and is_said and (is_return or not first_leg)

    def duel(self):
        wins = {self.us.manager: int(self.won), self.them.manager: 0}
        for *_when, match in self.record.earlier:
            if {side.manager for side in match.sides} == wins.keys() and not match.double_forfeit:
                for side in match.sides:
                    wins[side.manager] += side.club == match.winner
        own, theirs = wins.values()
        return own - theirs if self.won and self.says(own=own, theirs=theirs) else None

    def is_debut(self):
        managers = [side.manager for side in self.sides_of(self.us.club)]
        return bool(managers) and self.us.manager not in managers

    def goals_before(self, who, counts):
        return sum(
            goal.who.id == who.id
            for season, entry, match in self.record.earlier
            for side in match.sides
            for goal in side.scorers or ()
            if counts(season, entry, side)
        )

    def first_goal(self, *, as_talent):
        for who, goals in self.scorers():
            came = [
                move for move in self.record.moves if move.player.id == who.id and move.target == self.us.club
            ]
            before = self.goals_before(
                who,
                lambda _season, entry, side: entry.stage.traces and (as_talent or side.club == self.us.club),
            )
            if came and (came[0].reason == "talent") == as_talent and not before and self.stage.traces:
                return self.says(n=goals) or (not as_talent and goals > self.fields["n"] == 2)
        return False

    def league_goals(self, who):
        return self.goals_before(
            who, lambda season, day, _side: season is self.record.season and day.kind == "league"
        )

    def form(self):
        days = [entry for entry in self.record.season.played[: self.record.place] if entry.kind == "league"]
        own = [
            match
            for day in days
            for match in day.matches
            if self.us.club in (match.home.club, match.away.club)
        ]
        return "".join(self._letter(match) for match in own)

    def _letter(self, match):
        return "W" if match.winner == self.us.club else "L" if match.winner or match.double_forfeit else "D"

    def run(self, results, *, goes_on):
        form, today = self.form(), self._letter(self.match)
        length = len(form) - len(form.rstrip(results)) + goes_on
        return self.in_league and (today in results) == goes_on and length >= 3 and self.says(n=length)

    # The table and the cup

    def table(self, back=0):
        tables = self.record.season.played[self.record.place - back].tables
        return next(table.rows for table in tables if table.group is None and self.us.club in table.clubs)

    def rank(self, back=0, club=None):
        return next(row.rank for row in self.table(back) if row.club == (club or self.us.club))

    def placed(self, fits):
        return (
            self.in_league
            and self.says(rank=self.rank())
            and fits(self.rank(1), self.rank(), len(self.table()))
        )

    def is_top(self):
        first, second = self.table()[:2]
        return first.club == self.us.club and second.rank > 1 and self.says(n=first.points - second.points)

    def is_last_day(self):
        return self.in_league and all(row.played == 2 * len(self.table()) - 2 for row in self.table())

    def is_champion(self):
        ours, *others = self.table()
        matches = 2 * len(others)
        is_safe = all(row.points + 3 * (matches - row.played) < ours.points for row in others)
        is_top_division = self.us.club in self.record.played.tables[0].clubs
        return ours.club == self.us.club and is_top_division and (is_safe or self.is_last_day())

    def direction(self):
        """How many divisions the club rises at the season's end."""
        season = self.record.season
        moves = [move for move in season.moves if move.club == self.us.club]
        return sum(
            season.competition(move.source).level - season.competition(move.target).level for move in moves
        )

    def rounds_left(self):
        rounds = self.record.season.competition(self.stage.competition).rounds
        own = next(own for own in rounds if any(tie.entry == self.record.played.id for tie in own.ties))
        return own.left if len(own.ties) == 2**own.left else None

    def in_cup(self, left="any", *, shootout=False):
        is_won = self.won and self.stage.competition == "cup" and (self.margin == 0) == shootout
        return is_won and left in ("any", self.rounds_left())

    def amateurs(self):
        return [self.record.season.state.clubs[side.club].amateur for side in (self.us, self.them)]

    def advances(self):
        rounds = self.record.season.competition(self.stage.competition).rounds
        return (
            any(self.us.club in (tie.home, tie.away) for tie in rounds[0].ties)
            or self.us.club in rounds[0].byes
        )


def _led_last(leads):
    return next((lead > 0 for lead in reversed(leads) if lead), None)


RESULTS = {
    "win": lambda v: v.margin > 0,
    "draw": lambda v: v.drawn,
    "managers": lambda v: v.margin > 0 and v.us.manager and v.them.manager,
    "managers_draw": lambda v: v.drawn and v.side == 0 and v.us.manager and v.them.manager,
    "shootout": lambda v: v.won and v.margin == 0 and v.us.shootout > v.them.shootout,
    "forfeit": lambda v: v.match.double_forfeit,
    "entered": lambda v: v.match.reason is not None,
    "narrow": lambda v: v.margin == 1,
    "clear": lambda v: v.margin >= 3,
    "rout": lambda v: v.margin >= 4,
    "thriller": lambda v: v.margin > 0 and v.total >= 6 and v.says(n=v.total),
    "goal_feast": lambda v: v.drawn and v.total >= 6 and v.says(n=v.total),
    "goalless": lambda v: v.drawn and not v.total,
    "points_shared": lambda v: v.drawn and v.in_league,
    "home_win": lambda v: v.margin > 0 and v.in_league and v.side == 0,
    "away_win": lambda v: v.margin > 0 and v.in_league and v.side == 1,
    "friendly": lambda v: v.margin > 0 and v.stage.form == "friendly",
    "comeback": lambda v: v.margin > 0 and v.deficit() > 0,
    "comeback_big": lambda v: v.margin > 0 and v.deficit() > 1 and v.says(n=v.deficit()),
    "fightback": lambda v: v.drawn and v.deficit() > 1 and v.says(n=v.deficit()),
    "late_winner": lambda v: v.margin == 1 and v.struck_late(),
    "late_leveller": lambda v: v.drawn and v.struck_late(),
    "ten_men": lambda v: v.margin > 0 and len(v.us.red) == 1 and not v.them.red,
    "only_goal": lambda v: v.margin == v.total == 1 and v.scored(1),
    "brace": lambda v: v.margin > 0 and v.scored(2),
    "hat_trick": lambda v: v.margin > 0 and v.scored(3),
    "haul": lambda v: v.margin > 0 and any(goals > 3 and v.says(n=goals) for _who, goals in v.scorers()),
}
STAKES = {
    "title_win": lambda v: v.is_champion() and v.won,
    "title_draw": lambda v: v.is_champion() and v.drawn,
    "title_loss": lambda v: v.is_champion() and v.margin < 0,
    "final": lambda v: v.in_cup(0),
    "final_shootout": lambda v: v.in_cup(0, shootout=True),
    "semi": lambda v: v.in_cup(1),
    "semi_shootout": lambda v: v.in_cup(1, shootout=True),
    "cup": lambda v: v.in_cup() and v.rounds_left() != 0,
    "duty": lambda v: v.in_cup() and v.amateurs() == [False, True],
    "giant_killing": lambda v: v.in_cup() and v.amateurs() == [True, False],
    "giant_killing_shootout": lambda v: v.in_cup(shootout=True) and v.amateurs() == [True, False],
    "trophy": lambda v: v.won and v.rounds_left() == 0,
    "next_round": lambda v: v.won and v.stage.knockout and v.rounds_left() != 0,
    "stage_early": lambda v: v.record.played.id.startswith(f"cup-{v.fields['n']}"),
    "stage_quarter": lambda v: v.rounds_left() == 2,
    "stage_semi": lambda v: v.rounds_left() == 1,
    "stage_final": lambda v: v.rounds_left() == 0,
    **dict.fromkeys(("promoted", "fate_promoted"), lambda v: v.direction() > 0),
    **dict.fromkeys(("relegated", "fate_relegated"), lambda v: v.direction() < 0),
    **dict.fromkeys(("stays", "fate_stays"), lambda v: v.won and v.direction() == 0),
    **dict.fromkeys(("through", "fate_through"), lambda v: v.advances()),
    "fate_out": lambda v: v.stage.form == "groups" and not v.advances(),
}
TABLE = {
    "upset": lambda v: v.margin > 0 and v.rank(1) >= v.rank(1, v.them.club) + len(v.table()) / 2,
    "summit": lambda v: v.margin > 0 and v.in_league and {v.rank(1), v.rank(1, v.them.club)} == {1, 2},
    "top": lambda v: v.margin > 0 and v.is_top() and v.rank(1) > 1,
    "table": lambda v: v.part(v.fields["first"]) and v.part(v.fields["second"]),
    "table_one": lambda v: v.part(v.fields["first"]),
    "place_champion": lambda v: v.is_last_day() and v.is_champion(),
    "place_final": lambda v: v.is_last_day() and v.says(rank=v.rank()),
    "place_top_new": lambda v: v.is_top() and v.rank(1) > 1,
    "place_top": lambda v: v.is_top() and v.rank(1) == 1,
    "place_top_clear": lambda v: v.is_top(),
    "place_bottom": lambda v: v.placed(lambda was, now, last: was == now == last),
    "place_bottom_new": lambda v: v.placed(lambda was, now, last: was < now == last),
    "place_is": lambda v: v.says(rank=v.rank()),
    "place_same": lambda v: v.placed(lambda was, now, _last: now == was),
    "place_up": lambda v: v.placed(lambda was, now, _last: now < was),
    "place_down": lambda v: v.placed(lambda was, now, _last: now > was),
}
ACTION = {
    "goal_only": lambda v: v.goal(lambda _lead, before, last: last and not before),
    "goal_opener": lambda v: v.goal(lambda _lead, before, _last: not before),
    "goal_level": lambda v: v.goal(lambda lead, _before, _last: lead == 0),
    "goal_level_last": lambda v: v.goal(lambda lead, _before, last: lead == 0 and last),
    "goal_ahead_again": lambda v: v.goal(lambda lead, before, _last: lead == 1 and _led_last(before)),
    "goal_turn": lambda v: v.goal(lambda lead, before, _last: lead == 1 and _led_last(before) is False),
    "goal_winner": lambda v: v.goal(lambda lead, _before, last: lead == 1 and last),
    **dict.fromkeys(("goal_extend", "goal_again"), lambda v: v.goal(lambda lead, _before, _last: lead > 1)),
    "goal_last": lambda v: v.goal(lambda lead, _before, last: lead > 1 and last),
    "goal_close": lambda v: v.goal(lambda lead, _before, _last: lead == -1),
    "goal_close_last": lambda v: v.goal(lambda lead, _before, last: lead == -1 and last),
    "goal_reduce": lambda v: v.goal(lambda lead, _before, _last: lead < 0),
    "goal_consolation": lambda v: v.goal(lambda lead, _before, last: lead < -1 and last),
    "scorer": lambda v: v.margin == v.total == 1 and v.lists(),
    "scorers": lambda v: v.margin == v.total > 1 and v.lists(),
    "scorers_both": lambda v: v.lists() and v.lists("replies", 1 - v.side),
    "scorers_of_one": lambda v: v.lists(),
    "scorers_some": lambda v: v.lists(is_whole=False),
    "red": lambda v: v.red(lambda red: red.ban > 1),
    "yellow_red": lambda v: v.red(lambda red: red.ban == 1),
    "red_early": lambda v: v.red(lambda red: red.minute < 40) and not v.them.red,
    **dict.fromkeys(("sent_off", "red_untimed"), lambda v: v.red()),
    "penalty_missed": lambda v: v.missed(lambda shot: shot.kind == "penalty"),
    "post": lambda v: v.missed(lambda shot: shot.outcome == "post"),
    "kick_scored": lambda v: v.last_kick(True),
    "kick_missed": lambda v: v.last_kick(False),
    "injury": lambda v: any(v.is_named(hurt.who) and v.says(n=hurt.length) for hurt in v.us.injured),
}
# These need the play, which `disclosure: results` keeps secret.
DUEL = {
    "outguessed": lambda v: (
        v.bet("S", v.them)
        and v.line("V") - v.put("V") < v.line("S", v.them) <= v.line("V")
        and v.says(n=v.put("V"))
        and v.attacked(v.them, v.us)
    ),
    "attack_wasted": lambda v: v.bet("S") and v.line("S") <= v.line("V", v.them) and v.attacked(v.us, v.them),
    "attack_edge": lambda v: v.got_through(),
    "attack_paid": lambda v: v.bet("S") and v.got_through(),
    "back_door": lambda v: v.bet("S") and v.got_through() and v.put("V", v.them) == 0 < v.put("MS", v.them),
    "midfield_won": lambda v: v.bet("M") and v.midfield_lead() >= 4,
    "midfield_edge": lambda v: v.midfield_lead() >= 4,
    "midfield_lost": lambda v: v.bet("M") and v.midfield_lead() <= 0,
    "defence_idle": lambda v: (
        v.bet("V") and v.line("S", v.them) <= v.line("V") - v.put("V") and v.put("S", v.them) < 5
    ),
    "defence_held": lambda v: (
        v.line("V") > v.line("S", v.them) and v.attacked(v.them, v.us) and v.says(n=v.chances(v.them))
    ),
    "outnumbered": lambda v: (
        len(v.us.play.team.eleven["M"]) > sum(not player.youth for player in v.them.play.team.eleven["M"])
        and v.says(n=v.chances(v.us) - v.us.play.chances.rolled - v.us.play.chances.forwards)
    ),
    "stronger": lambda v: v.stronger(),
    "unspent": lambda v: v.unspent() > 0 and v.says(n=v.unspent()),
    "absent": lambda v: v.us.play.team.source in ("last", "none") and v.effort(0, 0) and not v.put("TVMS"),
    "absent_both": lambda v: all(side.play.team.source in ("last", "none") for side in (v.us, v.them)),
    "absent_won": lambda v: v.us.play.team.source in ("last", "none") and v.won,
    "won_anyway": lambda v: v.margin > 0 and bool(v.us.play),
    "effort_cost_match": lambda v: v.margin < 0 <= v.without_penalties(),
    "effort_cost_win": lambda v: not v.won and v.margin == 0 < v.without_penalties(),
    "effort_bill": lambda v: v.effort(4) and all(map(v.part, v.fields["bill"])),
    "bill_yellows": lambda v: v.says(n=len(v.us.yellow)),
    "bill_reds": lambda v: v.says(n=len(v.us.red)),
    "bill_penalties": lambda v: v.says(n=v.penalties()),
    "effort_unpunished": lambda v: v.effort(6) and not (v.penalties() or v.us.red or v.us.injured),
    "effort_saved": lambda v: v.won and v.effort(0, 3) and v.fields["theirs"] == v.them.play.team.effort >= 6,
    "lucky": lambda v: v.margin > 0 and v.edge() < -0.1 and v.more_chances() < 0,
    "against_the_odds": lambda v: v.margin > 0 and v.edge() < -0.1 and v.more_chances() >= 0,
    "toss_up": lambda v: v.margin > 0 and abs(v.edge()) < 0.2,
    "fewer_but_better": lambda v: v.margin > 0 and v.edge() > 0.1 and v.more_chances() < 0,
    "deserved": lambda v: v.margin > 0 and v.record.odds[v.side] > 0.5 and v.edge() and v.more_chances() > 0,
    "expected": lambda v: v.margin > 0 and v.edge() > 0.1,
    "blank": lambda v: not v.us.goals and v.says(n=v.chances(v.us)),
    "favourite_at_the_spot": lambda v: v.margin == 0 and not v.drawn and v.edge() > 0.2,
    "favourite_held": lambda v: v.drawn and v.edge() > 0.2,
    "fair_draw": lambda v: v.drawn and abs(v.edge()) < 0.2 and abs(v.more_chances()) <= 2,
}
MEMORY = {
    "debut": lambda v: v.is_debut(),
    "debut_won": lambda v: v.is_debut() and v.won,
    "old_club_beaten": lambda v: v.won and v.us.manager in [side.manager for side in v.sides_of(v.them.club)],
    "old_club_scorer": lambda v: any(
        move.source == v.them.club and move.player.id == who.id
        for who, _goals in v.scorers()
        for move in v.record.moves
    ),
    "talent_scored": lambda v: v.first_goal(as_talent=True),
    "arrival_scored": lambda v: v.first_goal(as_talent=False),
    "tally": lambda v: (
        v.in_league and any(v.says(n=v.league_goals(who) + goals) for who, goals in v.scorers())
    ),
    "bogey": lambda v: v.won and (n := v.series(lambda club: club == v.us.club)) >= 2 and v.says(n=n + 1),
    "spell_broken": lambda v: v.won and (n := v.series(lambda club: club != v.us.club)) >= 3 and v.says(n=n),
    "drawn_again": lambda v: v.drawn and v.says(n=v.series(lambda club: club is None) + 1),
    "revenge": lambda v: v.avenged(first_leg=False),
    "revenge_first_leg": lambda v: v.avenged(first_leg=True),
    "duel_ahead": lambda v: v.duel() > 0,
    "duel_level": lambda v: v.duel() == 0,
    "duel_behind": lambda v: v.duel() < 0,
    "first_win": lambda v: v.won and v.in_league and len(v.form()) >= 3 and "W" not in v.form(),
    **dict.fromkeys(("streak", "run_wins"), lambda v: v.run("W", goes_on=True)),
    "run_losses": lambda v: v.run("L", goes_on=True),
    "run_unbeaten": lambda v: v.run("WD", goes_on=True),
    "run_winless": lambda v: v.run("DL", goes_on=True),
    "run_wins_ended": lambda v: v.run("W", goes_on=False) and v.drawn,
    "run_unbeaten_ended": lambda v: v.run("WD", goes_on=False),
    "run_winless_ended": lambda v: v.run("DL", goes_on=False),
}
CLAIMS = RESULTS | STAKES | TABLE | ACTION | DUEL | MEMORY
