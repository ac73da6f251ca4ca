"""A headline and a short report for every match, in the league's language."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from generator.model.competition import number_of
from generator.model.history import History, Played
from generator.model.match import Match
from generator.site.stories import aftermath
from generator.site.stories.action import action
from generator.site.stories.angles import DRAMATIC, EVERYDAY, angles, trophies
from generator.site.stories.duel import reasons
from generator.site.stories.facts import MUST_TELL, Remark, Scene, days_of
from generator.site.stories.memory import memory_before
from generator.site.stories.wording import Introduced, Writer, phrase_bank

if TYPE_CHECKING:
    from generator.odds.match import Hindsight

MOST_REMARKS = 3  # beside the opening and the action
REPEATS = {
    "first_win": "run_winless_ended",
    "streak": "run_wins",
}  # by opening, the remark that says it again
# A match that decides one of these leads the matchday.
STAKES = {"title": 3, "final": 3, "trophy": 3, "promoted": 2, "relegated": 2, "giant": 1}


class Story(Struct, frozen=True):
    headline: str
    paragraphs: tuple[str, ...]
    stake: int = 0  # how much the match has decided


Stories = Mapping[tuple[str, str], Story]


def hindsight_of(entries: Sequence[Played]) -> dict[str, dict[str, "Hindsight"]]:
    """Gives the odds that the matches had, by entry and home club. Without any play it loads no numpy."""
    if not any(match.home.play for played in entries for match in played.matches):
        return {played.id: {} for played in entries}
    from generator.odds.match import entries_hindsight

    return entries_hindsight(entries)


def stories(
    history: History, season_index: int, hindsight: Mapping[str, Mapping[str, "Hindsight"]] | None = None
) -> dict[tuple[str, str], Story]:
    """Gives the season's reports as plain text, by entry and home club."""
    season, is_open = history.seasons[season_index], history.league.disclosure == "full"
    writer = Writer(phrase_bank(history.league.language), season.id)
    memory = memory_before(history.seasons, season_index)
    if hindsight is None:
        hindsight = hindsight_of(season.played)
    told = {}
    for played, days in days_of(season):
        writer.turn_to_next_entry()
        memory.scorers.note_moves(played.events)
        known = hindsight[played.id] if is_open else {}
        for match in played.matches:
            home = match.home.club
            scene = Scene(
                match if is_open else match.without_play(), days.get(home) or days[""], memory, writer
            )
            odds = (known[home].odds.win, known[home].odds.loss) if home in known else (0.0, 0.0)
            told[played.id, home] = _forfeit(scene) if match.double_forfeit else _tell(scene, odds)
        memory.note_results(played)
    return told


def lead_match(played: Played, told: Stories) -> Match:
    """Gives the entry's main story: a decision, or else clubs near the top, many goals and a close finish."""
    ranks = {row.club: row.rank for row in played.table}

    def interest(match: Match) -> tuple[int, bool, float, str]:
        home, away = match.sides
        standing = sum(1 - ranks.get(side.club, len(ranks)) / len(ranks) for side in match.sides)
        drama = home.goals + away.goals - abs(home.goals - away.goals) / 2 + 2 * (home.shootout is not None)
        return told[played.id, home.club].stake, match.reason is None, 3 * standing + drama, home.club

    return max(played.matches, key=interest)


def _tell(scene: Scene, odds: Sequence[float]) -> Story:
    """Tells one match. What made the headline comes first, and the rest follows as far as there is room."""
    why, recalled = reasons(scene, odds), aftermath.memories(scene)
    found = angles(scene, [remark for remark in (*why, *recalled) if remark.is_news], odds)
    main = _pick(scene.writer, "head", found[:-1]) or found[-1]
    # An everyday opening would only say the headline again.
    others = [angle for angle in found if angle.kind != main.kind or angle.kind not in EVERYDAY]
    opener = _pick(scene.writer, "open", others) or found[-1]

    recalled = [remark for remark in recalled if remark.kind != REPEATS.get(opener.kind)]
    recalled += aftermath.long_injury(scene)
    places = aftermath.places(scene)
    kept = _heaviest([*why, *recalled, *places[:1]], main)
    why, recalled = ([remark for remark in remarks if remark in kept] for remarks in (why, recalled))

    # Players are named in full only once, so the sentences are worded in the order in which they are read.
    lead = [_opening(scene, opener)]
    if scene.match.reason is not None:
        lead.append(scene.say(Remark("entered")))
    if main in why:
        lead += map(scene.say, why)
        middle = [*action(scene, is_the_news=False)]
    else:
        if main in recalled:
            recalled.remove(main)
            lead.append(scene.say(main))
        lead += action(scene, is_the_news=not DRAMATIC.isdisjoint((main.kind, opener.kind)))
        middle = [*map(scene.say, why)]
    end = [*map(scene.say, recalled)]
    if places and places[0] in kept:
        end.append(aftermath.table_sentence(scene, places))
    end += map(scene.say, aftermath.fates(scene))
    if min(len(middle), len(end)) < 2:
        middle, end = middle + end, []
    paragraphs = tuple([scene.writer.paragraph(sentences) for sentences in (lead, middle, end) if sentences])
    return Story(_headline(scene, main), paragraphs, _stake(scene))


def _forfeit(scene: Scene) -> Story:
    forfeit = Remark("forfeit")
    sentences = [_opening(scene, forfeit), *map(scene.say, aftermath.fates(scene))]
    return Story(_headline(scene, forfeit), (scene.writer.paragraph(sentences),))


def _heaviest(remarks: Sequence[Remark], main: Remark) -> list[Remark]:
    """Gives the remarks that there is room for, with all that must be told and the headline's."""
    ranked = sorted(remarks, key=lambda remark: (remark is not main, -remark.weight))
    return ranked[:MOST_REMARKS] + [remark for remark in ranked[MOST_REMARKS:] if remark.weight >= MUST_TELL]


def _pick(writer: Writer, part: str, found: Sequence[Remark]) -> Remark | None:
    """Gives the strongest angle that has a fresh phrase left, or else the least worn everyday one."""
    fresh = [angle for angle in found if writer.has_fresh(f"{part}_{angle.kind}")]
    strong = next((angle for angle in fresh if angle.kind not in EVERYDAY), None)
    return strong or min(fresh, key=lambda angle: writer.wear(f"{part}_{angle.kind}"), default=None)


def _stake(scene: Scene) -> int:
    return max([STAKES.get(angle.kind.partition("_")[0], 0) for angle in trophies(scene)], default=0)


def _headline(scene: Scene, angle: Remark) -> str:
    phrase = scene.writer.choose([f"head_{angle.kind}"])
    return scene.writer.filled(phrase, _result(scene, scene.clubs) | scene.fields(angle))


def _opening(scene: Scene, angle: Remark) -> str:
    """Words the result. Unless the phrase itself names the managers, they stand behind their clubs."""
    phrase, side = scene.writer.choose([f"open_{angle.kind}"]), angle.side
    clubs: list[object] = [*scene.clubs]
    for index in (0, 1):
        if scene.has_manager(index) and "{om" not in phrase:
            clubs[index] = Introduced(scene.clubs[index], scene.managers[index])
    fields = _result(scene, clubs) | scene.fields(angle) | {"club": clubs[side], "other": clubs[1 - side]}
    if scene.day.kind == "cup":
        number = scene.writer.number(number_of(scene.day.id))
        fields["stage"] = scene.writer.part(f"stage_{scene.day.cup_round}", n=number)
    return scene.writer.filled(phrase, fields)


def _result(scene: Scene, clubs: Sequence[object]) -> dict[str, object]:
    writer, first = scene.writer, scene.course.winner or 0
    winner, loser = scene.sides[first], scene.sides[1 - first]
    return {
        "home": clubs[0],
        "away": clubs[1],
        "w": clubs[first],
        "l": clubs[1 - first],
        "score": writer.score(winner.goals, loser.goals),
        "lost": writer.score(loser.goals, winner.goals),
        "kicks": writer.score(winner.shootout or 0, loser.shootout or 0),
    }
