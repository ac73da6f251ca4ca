"""The league of two divisions with long names, and with managers, an auction, a deal and news."""

import re
import shutil

import yaml

from tests.site.pages.showcase import NEWS, write

LONGEST_WORD = 16  # of an ordinary name, in letters
NAMES = {
    "FC Aue": "Borussia Mönchengladbach",
    "FC Bach": "Eintracht Nordhafenmündung 04",
    "Bacher Kickers": "Spielvereinigung Oberweißenbrunn-Untergrombach 1919",
    "FC Dorf": "Wolverhampton Wanderers",
    "FC Eck": "1. FC Kaiserslautern",
    "FC Feld": "Sportfreunde Schwarz-Weiß Wilhelmshaven",
    "FC Grund": "Panathinaikos Αθλητικός Όμιλος",
    "FC Hain": "Turn- und Sportverein Neuharlingersiel",
    "FC Isar": "Ulm",
    "Premier": "Norddeutsche Meisterklasse",
    "Second": "Zweite Verbandsliga Niedersachsen",
    "Summer Trophy": "Internationales Sommerturnier der Stadtwerke",
    "Nerves of ice": "Nervenstärke vom Elfmeterpunkt",
    "Pyramid": "Forumsliga der Fußballfreunde",
    "Season ": "Jubiläumssaison ",
    "Hahn": "Schwarzenbeck",
    "Nolte": "Papastathopoulos",
    "Ott": "Schweinsteiger",
    "Dorn": "Alexander-Arnold",
}
MANAGERS = ("Abseitsfalter", "Kreisklassenheld", "Der Schiedsrichter_1899", "computer")


def write_long_names(two_divisions, root, language):
    shutil.copytree(two_divisions, root)
    old_names = re.compile("|".join(rf"\b{name}\b" for name in NAMES))
    for path in root.rglob("*.yaml"):
        write(root, path, old_names.sub(lambda name: NAMES[name[0]], path.read_text(encoding="utf-8")))
    _add(root, "league.yaml", language=language, waiting_list=list(MANAGERS))
    for index, path in enumerate(sorted(root.glob("seasons/07/clubs/*.yaml"))):
        _add(root, path, manager=MANAGERS[index % len(MANAGERS)])
    write(root, "content/news/2030-08-01-anpfiff.md", NEWS)
    write(root, "content/clubs/aue.md", "# Vereinsgeschichte\n\nDer Verein vom Niederrhein.\n")
    orders = {
        "07/matchdays/preseason/orders/aue": {"talents": [{"name": "Maximilian Oberhuber", "wishes": ["S"]}]},
        "07/matchdays/cup-3/orders/bach": {"offer": [14]},
        "08/matchdays/preseason/orders/aue": {"deals": [{"with": "dorf", "give": [7], "receive": 300000}]},
        "08/matchdays/preseason/orders/dorf": {"deals": [{"with": "aue", "take": [7], "pay": 300000}]},
        "08/matchdays/preseason/orders/hain": {"bids": [{"lot": 1, "amount": 1234567}]},
    }
    for path, order in orders.items():
        write(root, f"seasons/{path}.yaml", order)
    return root


def _add(root, path, **keys):
    write(root, path, yaml.safe_load((root / path).read_text(encoding="utf-8")) | keys)
