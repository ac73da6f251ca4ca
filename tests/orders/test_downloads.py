"""The formats of downloads and pasted threads, apart from any league."""

import pytest

from generator.i18n.language import describe
from generator.model.message import LeagueError
from generator.orders import downloads
from generator.orders.downloads import is_download, received_letters
from generator.orders.posts import thread_in
from generator.orders.questions import Decisions, together
from tests.fixtures.downloads import ELEVEN, FORMATS, GM, Mail, phpbb, vbulletin_csv, vbulletin_xml

ORDER = Mail("Jörg & Co", "2027-03-08 18:42", 'Los 1: 500.000 €, "sicher" 😀\n\nT: 1', 'Gebot "1" & mehr')
ANSWER = Mail(GM, "2027-03-08 19:00", "SECRET", to="Jörg & Co")


def letters(data, gm=None, managers=("Jörg & Co",)):
    assert is_download(data)
    return received_letters(data, "pm", "Europe/Berlin", gm, managers)


def refusal(data):
    with pytest.raises(LeagueError) as error:
        letters(data)
    text = describe(error.value.problems[0], "en")
    assert "SECRET" not in text
    return text


@pytest.mark.parametrize("write", FORMATS)
def test_each_format_gives_the_received_messages_as_typed_and_oldest_first(write):
    same_minute = [ORDER._replace(sent="2027-03-09 07:00", text=text) for text in ("first", "second")]
    found = letters(write(*same_minute, ANSWER, ORDER))
    assert [letter.text for letter in found] == [ORDER.text, "first", "second"]
    assert (found[0].sender, found[0].subject) == (ORDER.sender, ORDER.subject)
    assert found[0].sent.isoformat() == "2027-03-08T18:42:00+01:00"


@pytest.mark.parametrize("write", [vbulletin_xml, vbulletin_csv])
@pytest.mark.parametrize(
    ("mails", "gm", "managers"),
    [
        ([ORDER._replace(folder="Ricevuti"), ANSWER._replace(folder="Inviati")], None, [ORDER.sender]),
        ([ORDER._replace(folder="Liga"), ANSWER._replace(folder="Liga")], GM, [ORDER.sender, GM]),
        ([ORDER, ANSWER._replace(folder="Liga")], None, [ORDER.sender, GM]),
        ([ORDER._replace(folder="Liga"), ANSWER._replace(to="Ben, Cem")], None, [ORDER.sender, GM]),
    ],
)
def test_the_owners_mail_is_known_in_any_folder_even_if_he_manages_a_club(write, mails, gm, managers):
    assert [letter.sender for letter in letters(write(*mails), gm, managers)] == [ORDER.sender]


def test_the_gm_may_send_his_own_order_to_himself():
    own = Mail(GM, "2027-03-08 10:00", "Effort: 2")
    found = letters(vbulletin_xml(own, own._replace(folder="Sent Items"), ORDER), GM, [GM])
    assert [letter.sender for letter in found] == [GM, ORDER.sender]


@pytest.mark.parametrize(
    "data",
    [
        vbulletin_csv(ORDER, headings="Datum,Verzeichnis,Titel,Von,An,Nachricht"),
        vbulletin_csv(ORDER, headings="Data,Cartella,Titolo,Da,A,Messaggio"),
        vbulletin_csv(ORDER._replace(sent="08.03.2027 18:42")).replace(b'","', b'";"').replace(b"e,", b"e;")
        .replace(b"r,", b"r;").replace(b"m,", b"m;").replace(b"To,", b"To;"),
        vbulletin_csv(ORDER).decode("cp1252").encode("utf-16"),
        vbulletin_xml(ORDER._replace(text=ORDER.text + "\x1b")),
    ],
)  # fmt: skip
def test_a_translated_or_saved_download_reads_the_same(data):
    assert letters(data) == letters(phpbb(ORDER))


ENTITIES = b'<!DOCTYPE phpbb [<!ENTITY a "SECRET"><!ENTITY b "&a;&a;&a;">]>'
RULE = "=" * 80


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ENTITIES + b"<phpbb><privmsg><message>&b;</message></privmsg></phpbb>", "entities"),
        (b"<!--" + b" " * 30_000 + b"-->" + ENTITIES + b"<x>&b;</x>", "entities"),
        (phpbb(ORDER._replace(text="SECRET"))[:-20], "pm:7: is cut off"),
        (vbulletin_csv(ORDER, ANSWER)[:-4], "pm:5: is cut off"),
        (vbulletin_csv(ORDER._replace(sent="03/08/2027 18:42")), "pm:2: message 1 has no time"),
        (vbulletin_xml(ORDER._replace(sent="SECRET")), "message 1 has no time"),
        (vbulletin_csv(ORDER._replace(sender="")), "message 1 has no sender"),
        (b"Hello,Ben,2027-03-08T18:42:07+01:00,,SECRET,\r\n", "download them as XML"),
        (b"'A; b';Ben;2027-03-08T18:42:07+01:00;;'SECRET\nT: 1';\n", "download them as XML"),
        (f"{RULE}\nFrom:\tBen\nTo:\tGM\nDate:\t1\nTitle:\tx\n{'-' * 80}\nSECRET".encode(), "as XML"),
    ],
)
def test_a_refusal_says_why_and_quotes_nothing(data, cause):
    assert cause in refusal(data)


def test_the_limits_act_before_the_parser(monkeypatch):
    monkeypatch.setattr("defusedxml.ElementTree.fromstring", None)
    assert "the limit is 10000 KB" in refusal(phpbb(ORDER) + b" " * downloads.MOST_DOWNLOAD_BYTES)
    assert "too many messages" in refusal(b"<phpbb><privmsg>" + b"<a>" * 300_000)


@pytest.mark.parametrize(
    "text",
    [
        ELEVEN,
        "Pos\tNr\tName\nT\t1\tWeitarm",
        "08.03.2027 18:42 Uhr\n" + ELEVEN,
        "I like <phpbb> a lot",
        "08.03.2027 18:42 - Ben: 1, 3, 4, 5, 6, 9",
    ],
)
def test_a_message_is_no_download(text):
    assert not is_download(text.encode())


def posts(text):
    thread = thread_in(text, "Europe/Berlin", ["Anna", "Ben B."])
    return thread and [
        (post.sender, post.sent and f"{post.sent:%d. %H:%M}", post.text) for post in thread.posts
    ]


@pytest.mark.parametrize(
    ("head", "when"),
    [
        ("{} schrieb:\n", None),
        ("[b]{}[/b] hat geschrieben:\n\n", None),
        ("**{} wrote:** ", None),
        ("{} schrieb am 08.03.2027, 18:42:\n", "08. 18:42"),
        ("Am Mo., 08.03.2027 um 18:42 Uhr schrieb {}:\n", "08. 18:42"),
        ("On 2027-03-08 18:42, {} wrote:\n", "08. 18:42"),
        ("On Monday, March 8, 2027 at 6:42 PM, {} wrote:\n", None),
    ],
)
def test_a_thread_is_split_at_its_heads(head, when):
    text = f"Page 2\n{head.format('Anna')}Effort: 2\n\n{head.format('Ben B.')}Effort: 3\n"
    assert posts(text) == [("Anna", when, "Effort: 2"), ("Ben B.", when, "Effort: 3")]


@pytest.mark.parametrize(
    "quote",
    [
        "[quote]\nAnna schrieb:\nEffort: 8\n[/quote]",
        "> Anna schrieb:\n> Effort: 8",
        "Anna schrieb:\nEffort: 8",
        "Hm.\nAnna schrieb:\nEffort: 2",
        "Die Zeitung schrieb: ein Skandal",
    ],
)
def test_a_quote_stays_in_its_post(quote):
    own = f"{quote}\n\nEffort: 3"
    found = posts(f"Anna schrieb:\nEffort: 2\n\nBen B. schrieb:\n{own}")
    assert found == [("Anna", None, "Effort: 2"), ("Ben B.", None, own)]


@pytest.mark.parametrize(
    "text",
    [
        "Anna schrieb:\nEffort: 8\n\nEffort: 2",
        "Anna schrieb:\n> Effort: 8\n\nBen B. schrieb:\n> Effort: 7\n\nEffort: 2",
        f"{ELEVEN}\nAnna schrieb:\nHa\n\nBen B. schrieb:\nHo",
    ],
)
def test_one_message_that_quotes_is_no_thread(text):
    assert posts(text) is None


def test_answers_about_one_line_are_joined_unless_they_touch_the_same_words():
    line = "V: Rosss, Quand, 5, Jansn"
    answers = [line.replace("Rosss", "3"), line.replace("Jansn", "16"), "", line.replace("Quand", "4")]
    joined = together([Decisions({1: text}, accepted=(text,)) for text in answers], [line])
    assert joined.lines == {1: "V: 3, 4, 5, 16"} and "" not in joined.accepted
