"""The form seals and signs in Chromium, keeps the club's key, and tells what has become of an order."""

from base64 import b32encode
from datetime import UTC, datetime
from hashlib import scrypt, sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from generator.league import open_league
from generator.proof import beacon
from generator.proof.sealed_text import envelopes_in
from generator.site.contents import open_site
from generator.site.order_form import form_sealing
from generator.site.order_form_words import SEALING_WORDING
from generator.site.pages.order_form import hints
from tests.proof.sealing.test_envelope import version_1
from tests.site.order_form.stages import stage_of
from tests.site.order_form.using import Thumb, assert_accessible, enter, press, seal, shown, turn_to

BEFORE_THE_DEADLINE = datetime(2030, 1, 4, 12, tzinfo=UTC)


class Manager:
    """The first club's manager, whose key the GM does not know yet."""

    def __init__(self, gm, tab):
        self.gm, self.tab, self.club = gm, tab, gm.clubs[0]
        tab.clock.set_system_time(BEFORE_THE_DEADLINE)

    def opens(self):
        self.tab.goto(stage_of(self.gm.root).url(self.club))
        return self.tab

    def seals(self, effort):
        enter(self.tab, {"effort": effort})
        return seal(self.tab)

    def reads(self):
        return self.opens().locator("[data-fates] li").all_text_contents()


@pytest.fixture
def manager(sealed_gm, phone, crypto_bundle):
    sealed_gm.change("sealing.yaml", keys=None)
    return Manager(sealed_gm, phone)


@pytest.fixture
def other_device(browser):
    with browser.new_context() as context:
        yield context.new_page()


def says(tab, place, code):
    tab.wait_for_selector(f'[data-show="{place}"]:has-text("{SEALING_WORDING[code].text[:20]}")')
    return shown(tab, place)


@pytest.mark.parametrize("disclosure", ["full", "results"])
def test_what_the_form_seals_is_played(manager, disclosure):
    gm = manager.gm
    if disclosure == "results":
        gm.keep_secrets()
    tab = manager.opens()
    assert tab.evaluate("typeof UnitedCrypto") == "undefined"
    assert shown(tab, "key") == SEALING_WORDING["key-none"].text
    first, last = manager.seals(3), manager.seals(7)
    head, code = last.split("\n")[0].split(", key ")
    name = open_league(gm.root).current.state.clubs[manager.club].name
    assert head == f"Sealed order of {name} for Matchday 1"
    assert f"the key {code}. The GM has to accept it" in shown(tab, "key")
    assert "effort" not in last

    gm.paste(last, first, flags=["--accept-keys"])
    gm("lock")
    assert [line.endswith("is in the lock.") for line in manager.reads()] == [True]
    assert shown(tab, "key") == f"This browser has your club's key, {code}."
    assert tab.is_disabled('[data-action="seal"]')
    gm.drand.reach(gm.round())
    gm("play")
    assert gm.efforts() == {manager.club: 7}
    team = open_league(gm.root).current.played[-1].matches[0].home.play.team
    assert (team.club, team.source, team.repairs) == (manager.club, "sent", ())


def test_a_known_order_with_one_change_is_sealed_and_copied_in_five_taps(manager):
    gm, tab = manager.gm, manager.tab
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    manager.opens()
    manager.seals(3)
    says(tab, "seal-status", "sealed-and-copied")
    words = "[b]Wir[/b] gewinnen :) 😀"
    enter(tab, {"effort": 9, "statement": words})
    thumb = Thumb(tab, tab.url)
    thumb.tap("[data-action=repeat]", "[data-line=S] .player >> nth=0", ".reserves .offered >> nth=0")
    thumb.tap(".to-send", "[data-action=seal]")
    says(tab, "seal-status", "sealed-and-copied")
    assert (thumb.taps, thumb.scrolled) == (5, 0)

    gm.paste(tab.evaluate("navigator.clipboard.readText()"), flags=["--accept-keys"])
    gm("lock")
    gm.drand.reach(gm.round())
    gm("play")
    assert gm.efforts() == {manager.club: 3}
    assert open_league(gm.root).season.entries[1].orders[manager.club].statement == words


def test_several_dates_are_sealed_each_to_its_own_round(manager):
    gm = manager.gm
    gm.deadline("league-02", "2030-01-12 18:00")
    enter(manager.opens(), {"effort": 1})
    turn_to(manager.tab, "league-02")
    gm.paste(manager.seals(5), flags=["--accept-keys"])
    for entry in ("league-01", "league-02"):
        gm.drand.time = beacon.time_of(gm.round(entry)) - 60
        gm.lock_and_play(entry)
    assert (gm.efforts()[manager.club], gm.efforts("league-02")[manager.club]) == (1, 5)


def test_it_seals_only_what_is_legal_and_can_stay_secret(manager):
    tab = manager.opens()
    manager.seals(2)
    enter(tab, {"effort_points.S": 9})
    assert tab.is_hidden("#sealed-text")
    assert shown(tab, "seal-status").startswith("Mend the warnings for Matchday 1")
    assert tab.is_disabled('[data-action="seal"]')
    enter(tab, {"effort_points.S": 3})

    tab.clock.set_system_time(datetime.fromtimestamp(beacon.time_of(manager.gm.round()), UTC))
    press(tab, "seal")  # the page has been open since before
    assert shown(tab, "seal-status").startswith("It is too late to seal")
    assert tab.is_hidden("#sealed-text")

    manager.gm.calendar(lambda entries: [entry.pop("deadline", None) for entry in entries])
    assert "has no deadline" in shown(manager.opens(), "seal-status")
    assert tab.is_visible("#order-text")


def test_the_key_is_carried_to_another_device(manager, other_device):
    gm, tab = manager.gm, manager.opens()
    gm.paste(manager.seals(2), flags=["--accept-keys"])
    with tab.expect_download() as download:
        press(tab, "save-key")
    saved = download.value.path().read_text(encoding="utf-8")

    second = Manager(gm, other_device)
    assert shown(second.opens(), "key") == SEALING_WORDING["key-elsewhere"].text
    press(other_device, "seal")  # he is asked for his words, and cancels
    other_device.click("#own-words [name=cancel]")
    assert other_device.is_hidden("#sealed-text")
    for wrong, code in (
        (saved.replace("/END", "a/END"), "key-damaged"),
        (saved.replace(f"/{manager.club}/", f"/{gm.clubs[1]}/"), "key-of-other-club"),
    ):
        other_device.fill("#key-text", wrong)
        press(other_device, "load-key")
        says(other_device, "key-status", code)
    other_device.set_input_files("#key-file", download.value.path())
    says(other_device, "key-status", "key-loaded")
    other_device.clock.set_system_time(datetime(2030, 1, 4, 13, tzinfo=UTC))
    posted = second.seals(9)
    gm.paste(posted)
    gm("lock")

    assert "the lock holds an order of your club" in manager.reads()[0]
    enter(tab, {})
    tab.fill("#posted-text", "> " + posted.replace("\n", "\n> "))
    press(tab, "find-posted")
    tab.wait_for_selector("text=Matchday 1: this order is in the lock.")
    gm.drand.reach(gm.round())
    gm("play")
    assert gm.efforts() == {manager.club: 9}
    enter(manager.opens(), {})
    press(tab, "new-key")
    tab.click("#new-words [type=submit]")
    says(tab, "key-status", "key-made")
    assert "which is not your club's" in shown(tab, "key")


def test_he_learns_that_only_his_earlier_order_is_in_the_lock(manager):
    manager.opens()
    manager.gm.paste(manager.seals(2), flags=["--accept-keys"])
    manager.seals(4)
    assert "Once the GM has locked" in manager.reads()[0]
    manager.gm("lock")
    assert manager.reads()[0].endswith("not the one that you sealed after it.")


def test_a_moved_deadline_tells_him_to_send_again_until_he_has(manager, other_device):
    gm = manager.gm
    manager.opens()
    gm.paste(manager.seals(2), flags=["--accept-keys"])
    gm("gm", "dates", "--entry", "league-01", "--deadline", "2030-01-06 18:00", "--yes")
    assert manager.reads()[0].endswith("Please seal and post it again.")
    assert Manager(gm, other_device).reads()[0].endswith("please send it again.")
    manager.seals(2)
    assert "Once the GM has locked" in manager.reads()[0]


def test_a_build_says_when_the_script_is_missing(sealed_gm, crypto_bundle):
    site = open_site(sealed_gm.root, open_league(sealed_gm.root).history)
    assert list(hints(site)) == []
    del site.theme.static[crypto_bundle.name]
    assert "cannot seal" in next(hints(site)).message.text


def test_without_its_script_or_storage_the_page_says_so(manager):
    manager.tab.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1; } })")
    tab = manager.opens()
    script = manager.gm.root / "pages/static/order-crypto.js"
    script.rename(script.with_suffix(".gone"))
    press(tab, "seal")
    says(tab, "seal-status", "no-script")
    script.with_suffix(".gone").rename(script)
    assert "Z7Z2/" in seal(tab)
    says(tab, "key-status", "key-not-kept")
    enter(tab, {})
    assert_accessible(tab)


def words_of(tab):
    press(tab, "show-words")
    return shown(tab, "key-words")


def type_words(tab, words):
    tab.fill("#own-words [autocomplete=current-password]", words)
    tab.keyboard.press("Enter")


def test_a_fresh_profile_needs_only_the_words_and_the_gm_is_asked_once(manager, other_device):
    gm, tab = manager.gm, manager.opens()
    first = manager.seals(2)
    (envelope,), _ = envelopes_in(first)
    assert first.endswith(envelope.text())
    asked = "gm accept-key"
    assert gm.paste(first).count(asked) == 1
    gm("gm", "accept-key", "--key", first.split("\n")[0].split(", key ")[1].replace(" ", ""), "--yes")
    words = words_of(tab)
    salt = f"united-key-1\n{gm.read('sealing.yaml')['league']}\n{manager.club}\n"
    secret = scrypt(words.encode(), salt=salt.encode(), n=2**15, r=8, p=1, dklen=32, maxmem=2**26)
    assert Ed25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw().hex() == envelope.key

    second = Manager(gm, other_device)
    other_device.clock.set_system_time(datetime(2030, 1, 4, 13, tzinfo=UTC))
    enter(second.opens(), {"effort": 9})
    press(other_device, "seal")
    type_words(other_device, f" {words.title().replace(' ', ', ')} ")
    other_device.wait_for_selector("#sealed-text", timeout=60_000)
    assert shown(other_device, "key").startswith("This browser has your club's key")
    assert asked not in gm.paste(first, other_device.input_value("#sealed-text"))
    gm.lock_and_play("league-01")
    assert gm.efforts() == {manager.club: 9}
    assert len(gm.read("sealing.yaml")["keys"]) == 1


def test_a_password_manager_is_offered_the_words(manager):
    manager.tab.add_init_script(
        "window.PasswordCredential = class { constructor(given) { Object.assign(this, given) } };"
        "navigator.credentials.store = async (given) => { window.offered = [given.id, given.password] }"
    )
    tab = manager.opens()
    press(tab, "seal")
    words, password = tab.inner_text("#new-words .key-words"), "[type=password][autocomplete=new-password]"
    user = tab.input_value("form#new-words [autocomplete=username]")
    assert (tab.input_value(password), len(words.split())) == (words, 8)
    assert_accessible(tab)
    tab.fill(password, "a-strong-one-of-its-own")
    tab.click("#new-words [type=submit]")
    says(tab, "words-status", "words-replaced")
    tab.click("#new-words [type=submit]")
    tab.wait_for_selector("#sealed-text", timeout=60_000)
    assert tab.evaluate("offered") == [user, words]
    assert user.startswith(f"{manager.club}@")
    assert words_of(tab) == words


def test_mistyped_words_make_no_key(manager):
    manager.tab.add_init_script("crypto.getRandomValues = (numbers) => numbers.map((_, n) => 300 * n)")
    manager.gm.change("sealing.yaml", league="fixed")  # one mistake in 2048 would pass the check
    tab = manager.opens()
    press(tab, "seal")
    words = tab.inner_text("#new-words .key-words").split()
    tab.click("#new-words [name=switches]")
    for wrong, said in (
        (words[1:], "you have entered 7"),
        (["abandn", *words[1:]], "“abandn” is not a word"),
        ([words[1], words[0], *words[2:]], "in the wrong place"),
    ):
        type_words(tab, " ".join(wrong))
        assert said in shown(tab, "words-status")
    tab.keyboard.press("Escape")
    tab.wait_for_selector('[data-action="seal"]:enabled')
    assert shown(tab, "key") == SEALING_WORDING["key-none"].text

    tab.goto(stage_of(manager.gm.root).url(manager.gm.clubs[1]))
    enter(tab, {})
    press(tab, "enter-words")
    type_words(tab, " ".join(words))
    assert "another club" in shown(tab, "words-status")


def test_a_key_file_without_words_still_signs(manager):
    secret = bytes(range(32))
    letters = b32encode(secret + sha256(secret).digest()[:4]).decode().rstrip("=").lower()
    enter(tab := manager.opens(), {})
    tab.fill("#key-text", f"UNITED-SECRET-KEY/{manager.club}/{letters}/END")
    press(tab, "load-key")
    says(tab, "key-status", "key-loaded")
    assert tab.is_hidden('[data-action="show-words"]')
    (envelope,), _ = envelopes_in(manager.seals(2))
    assert envelope.key == Ed25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw().hex()


@pytest.mark.parametrize("disclosure", ["full", "results"])
def test_a_newer_order_in_the_lock_is_no_alarm_on_the_first_device(manager, other_device, disclosure):
    gm = manager.gm
    if disclosure == "results":
        gm.keep_secrets()
    tab = manager.opens()
    gm.paste(manager.seals(2), flags=["--accept-keys"])
    second = Manager(gm, other_device)
    other_device.clock.set_system_time(datetime(2030, 1, 4, 13, tzinfo=UTC))
    enter(second.opens(), {})
    press(other_device, "enter-words")
    type_words(other_device, words_of(tab))
    says(other_device, "key-status", "key-loaded")
    gm.paste(newer := second.seals(9))
    gm("lock")

    assert "If you sent a newer one, all is well" in manager.reads()[0]
    assert tab.get_attribute("[data-fates] li", "class") == "hint"
    enter(tab, {})
    tab.fill("#posted-text", version_1(envelopes_in(newer)[0][0]))
    press(tab, "find-posted")
    tab.wait_for_selector("[data-fates] li.fine")
    history = open_league(gm.root).history
    facts = [form_sealing(history, club, ["league-01"])["entries"] for club in gm.clubs[:2]]
    assert (facts[0] == facts[1]) == (disclosure == "results")


def test_a_lock_without_any_order_of_the_club_is_an_alarm(manager):
    manager.opens()
    manager.seals(2)
    manager.gm("lock", "--yes")
    assert "is not in the lock" in manager.reads()[0]
    assert manager.tab.get_attribute("[data-fates] li", "class") == "warning"
