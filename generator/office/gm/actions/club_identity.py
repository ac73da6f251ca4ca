"""A club's name, colours and crest, and its withdrawal."""

from generator.files import scalars
from generator.files.scalars import BadValueError
from generator.i18n.values import shown
from generator.model.message import _
from generator.office.gm.actions.common import CLUB, FROM, REASON, club_among, corrected
from generator.office.gm.crest_picture import crest_path, crest_png
from generator.office.gm.description import Action, Answers, Parameter
from generator.office.gm.proposed import Plan, merged
from generator.office.season.new_clubs import colours_in


def _free_name(typed: str, answers: Answers) -> str:
    name = scalars.text(typed)
    others = (
        club for club in answers.state.clubs.values() if club.id != answers["club"] or club.name == name
    )
    if any(club.name.casefold() == name.casefold() for club in others):
        raise BadValueError(_("the league has a club “{club}” already", club=name))
    return name


def _crest(a: Answers) -> Plan:
    path = crest_path(a["club"], a["picture"])
    return merged(corrected(a, crest=path), Plan({path: a["picture"]}))


NAME = Parameter("name", _("New name of the club"), _("Earlier pages keep the old name."), read=_free_name)
RENAME = Action(
    "rename-club",
    _("Rename a club"),
    _("Give a club a new name from an entry on."),
    (CLUB, NAME, FROM, REASON),
    lambda answers: corrected(answers, name=answers["name"]),
)
COLOUR_LIST = Parameter(
    "colours",
    _("Colours"),
    _("One or two, such as green-white or '#1b5e20 #ffffff'."),
    current=lambda answers: shown(answers.state.clubs[answers["club"]].colours),
    read=lambda typed, _answers: colours_in(typed),
)
COLOURS = Action(
    "colours",
    _("Change a club's colours"),
    _("Give a club new colours from an entry on."),
    (CLUB, COLOUR_LIST, FROM, REASON),
    lambda answers: corrected(answers, colours=answers["colours"]),
)
PICTURE = Parameter(
    "picture",
    _("A picture"),
    _("PNG, JPEG, GIF, WebP or BMP. It is scaled, and only its pixels are kept."),
    "file",
    read=lambda file, _answers: crest_png(file.data),
)
CREST = Action(
    "crest",
    _("Set a club's crest"),
    _("Make a picture a club's crest."),
    (CLUB, PICTURE, FROM, REASON),
    _crest,
)
WITHDRAW = Action(
    "withdraw",
    _("Withdraw a club"),
    _("Withdraw a club from an entry on. Its open matches are awarded, and it leaves after the season."),
    (club_among(lambda a: [club for club in a.state.clubs.values() if not club.withdrawn]), FROM, REASON),
    lambda answers: corrected(answers, withdraw=True),
)
