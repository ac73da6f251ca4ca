"""Writes a random legal order in a random mix of styles, one instruction to a line."""

from generator.engine.lineup import line_sizes
from generator.model.order import Order
from tests.orders.messages.squad import OWN, STATE

WORDS = {
    "de": {
        "T": ["Tor", "TW", "Torwart"],
        "V": ["Abwehr", "V", "Verteidigung"],
        "M": ["Mittelfeld", "MF"],
        "S": ["Angriff", "Stürmer"],
        "and": "und",
        "rest": "Rest",
        "all": "alles",
        "prose": {
            "T": "Im Tor steht {}.",
            "V": "{} verteidigen.",
            "M": "Im Mittelfeld spielen {}.",
            "S": "Vorne stürmen {}.",
        },
        "effort": ["Einsatz: {}", "Einsatz {}", "Wir spielen mit Einsatz {}."],
        "effort_points": ["Einsatzpunkte: {}", "EP {}"],
        "home_points": ["Heimvorteil: {}", "Heimpunkte {}"],
        "penalties": ["Elfmeter: {}", "Die Elfer schießen {}"],
        "bench": ["Bank: {}", "Auf der Bank sitzen {}."],
        "training": ["Training: {}", "Bitte {} trainieren.", "Trainiert werden {}"],
        "chat": [
            "Moin zusammen!",
            "Das war ein schönes Spiel.",
            "Training war gut",
            "Was hat Vogt da nur versiebt!",
            "Bis bald",
        ],
    },
    "en": {
        "T": ["Goal", "GK"],
        "V": ["Defence", "DEF"],
        "M": ["Midfield", "MID"],
        "S": ["Attack", "Forwards"],
        "and": "and",
        "rest": "rest",
        "all": "everything",
        "prose": {
            "T": "{} is in goal.",
            "V": "At the back we have {}.",
            "M": "{} play in midfield.",
            "S": "{} start up front.",
        },
        "effort": ["Effort: {}", "We play with effort {}."],
        "effort_points": ["Effort points: {}"],
        "home_points": ["Home advantage: {}"],
        "penalties": ["Penalties: {}", "{} take the penalties."],
        "bench": ["Subs: {}", "{} are on the bench."],
        "training": ["Training: {}", "Please train {}."],
        "chat": [
            "Hi all,",
            "What a match that was!",
            "Vogt was awful last week.",
            "Good luck everyone",
            "Cheers",
        ],
    },
}
PLAYER_STYLES = [
    "{number}",
    "{short}",
    "{name}",
    "{short} ({strength})",
    "{number} {short} {strength}",
    "#{number} {short}",
]


def random_order(chance):
    """With the number of points that it may spread."""
    keepers, field = ([each for each in OWN if each.is_keeper == wanted] for wanted in (True, False))
    eleven = {"T": [chance.choice(keepers)]}
    for line, size in [*line_sizes(chance.choice(STATE.rules.formations)).items()][1:]:
        field.sort(key=lambda each, line=line: chance.random() - 0.8 * (line in each.positions))
        eleven[line], field = field[:size], field[size:]
    effort, outfield = chance.randint(0, 10), [*eleven["V"], *eleven["M"], *eleven["S"]]

    def some(players):
        return tuple(each.id for each in chance.sample(players, chance.choice([0, 1, 2, 2])))

    def spread(points):
        lines = chance.choices(chance.sample("VMS", chance.randint(1, 3)), k=points)
        return {line: lines.count(line) for line in "VMS" if line in lines}

    return Order(
        lineup={line: tuple(each.id for each in players) for line, players in eleven.items()},
        effort=effort,
        effort_points=spread(effort * 3 // 2),
        home_points=spread(chance.choice([0, 10])),
        penalties=some(outfield),
        bench=some(field),
        training=some(OWN),
    )


def written(order, chance):
    """Each line with the key that it is about, or None for chat."""
    words, style = WORDS[chance.choice(["de", "en"])], chance.choice(PLAYER_STYLES)

    def named(refs, style=style):
        players = [STATE.clubs["own"].player(ref) for ref in refs]
        return [
            style.format(
                number=p.number,
                name=p.name,
                strength=p.strength,
                short=p.name if p.number in (6, 13, 14) else p.name.split()[-1],
            )
            for p in players
        ]

    def listed(refs, style=style):
        *first, last = named(refs, style)
        return chance.choice([", ", f" {words['and']} "]).join(filter(None, [", ".join(first), last]))

    def points(spread):
        pairs = [(chance.choice(words[line]), number) for line, number in spread.items()]
        forms = [[f"{line} {n}" for line, n in pairs], [f"{n} {line}" for line, n in pairs]]
        forms.append([*forms[1][:-1], f"{words['rest' if len(pairs) > 1 else 'all']} {pairs[-1][0]}"])
        return chance.choice([*map(", ".join, forms), "/".join(str(spread.get(line, 0)) for line in "VMS")])

    layout = chance.choice(["labels", "labels", "rows", "headings", "dashes"])
    team = (
        [" - ".join(", ".join(named(refs)) for refs in order.lineup.values())] if layout == "dashes" else []
    )
    for line, refs in order.lineup.items() if not team else ():
        label = chance.choice(words[line])
        if layout == "rows":
            team += [f"{each}\t{line}" for each in named(refs, "{number}\t{short}")]
        elif layout == "headings":
            team += [f"[b]{label}[/b]", *named(refs)]
        else:
            team.append(
                chance.choice(
                    [f"{label}: {listed(refs)}", words["prose"][line].format(listed(refs, "{short}"))]
                )
            )
    values = {"effort": order.effort}
    values |= {
        key: points(spread) for key in ("effort_points", "home_points") if (spread := getattr(order, key))
    }
    values |= {
        key: listed(refs, chance.choice(PLAYER_STYLES[:3]))
        for key in ("penalties", "bench", "training")
        if (refs := getattr(order, key))
    }
    parts = [[(key, chance.choice(words[key]).format(value))] for key, value in values.items()]
    parts += [
        [("lineup", line) for line in team],
        *([(None, chat)] for chat in chance.sample(words["chat"], 2)),
    ]
    chance.shuffle(parts)
    return [line for part in parts for line in part]
