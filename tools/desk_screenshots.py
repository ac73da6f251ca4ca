"""Makes the guides' pictures of the desk, in each language: `python -m tools.desk_screenshots`."""

from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from generator.actions.new_league import Founding, init_league
from generator.actions.orders import AddingOrders
from generator.actions.play import play
from generator.desk.application import opened_desk
from generator.i18n.catalogues import languages
from generator.i18n.language import say
from generator.league import League, open_league
from generator.model.message import Message
from generator.model.units import LINES
from generator.orders.intake import Source
from generator.orders.reply import LABELS
from generator.seasons.clubs import named
from tools.browser import launch

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WIDTH, COLOURS = 1100, 64
CLUBS = (
    "FC Nebelhorst; Anna",
    "SV Dachsgrün; Ben",
    "TSV Aalbrück; Cem",
    "Eintracht Moosbach; Dora",
    "VfL Eulenfeld; Emil",
    "Union Kieselau; Frieda",
)
FORMATION = dict(zip(LINES, (1, 4, 4, 2), strict=True))


def message(league: League, club: str, language: str, *, misspelt: bool = False) -> str:
    squad, lines = league.current.state.clubs[club].players, []
    players = [player for player in squad if not (player.injured or player.red_ban)]
    for line, count in FORMATION.items():
        names = [player.name.split()[-1] for player in players if player.positions[0] == line][:count]
        names[-1] += "e" * (misspelt and line == "S")
        lines.append(f"{say(LABELS[line], language)}: {', '.join(names)}")
    return "\n".join([*lines, f"{say(LABELS['effort'], language)}: 2"])


def league_in_its_second_week(root: Path, language: str) -> League:
    founding = Founding(
        seed="desk",
        language=language,
        title="Flutlicht-Liga",
        start=date.today() - timedelta(10),
        named=tuple(map(named, CLUBS)),
        building=False,
    )
    init_league(root, founding)
    play(root, "preseason")
    league = play(root, "first")
    for club in [*league.current.state.clubs][2:]:
        source = Source("", message(league, club, language).encode("utf-8"))
        AddingOrders((source,), club, yes=True).run(root)
    return open_league(root)


def shoot(page: Page, name: str, language: str, height: int) -> None:
    page.set_viewport_size({"width": WIDTH, "height": height})
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    small = picture.quantize(COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(IMAGES / f"desk-{name}-{language}.png", optimize=True)


def shoot_all(page: Page, root: Path, language: str) -> None:
    def press(label: str) -> None:
        with page.expect_navigation():
            page.get_by_role("button", name=label, exact=True).click()

    with opened_desk(root) as desk:
        page.goto(desk.address)
        page.locator(".standfirst").evaluate(
            "(text, folder) => { text.textContent = text.textContent.replace(folder, 'C:\\\\Liga') }",
            str(root),
        )
        shoot(page, "start", language, 920)
        league = league_in_its_second_week(root, language)
        club = next(iter(league.current.state.clubs.values()))
        page.goto(desk.address)
        shoot(page, "week", language, 860)
        page.fill("#pasted", message(league, club.id, language, misspelt=True))
        press(club.name)
        page.wait_for_selector("#finish button:enabled")
        shoot(page, "order", language, 1080)
        page.goto(f"{desk.address}actions/setting?name=shots.base&value=18")
        page.fill("#f-reason", say(Message("Goals"), language))
        press(say(Message("Show the effect"), language))
        shoot(page, "action", language, 860)


def main() -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        for language in languages():
            with TemporaryDirectory() as folder, browser.new_context(locale=language) as context:
                context.set_default_timeout(120_000)
                shoot_all(context.new_page(), Path(folder).resolve(), language)


if __name__ == "__main__":
    main()
