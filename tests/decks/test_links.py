"""Fetching a deck by its link, from a stand-in for the Master Vault on this computer."""

import gzip
import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

import kf_widgets as kf
from kf_widgets.decks import fetching, links
from kf_widgets.text.catalogue import reworded
from kf_widgets.text.language import speaking
from tests.decks.samples import DECK, FORMATS

ID = "0a1b2c3d-1111-4222-8333-abcdefabcdef"
LINK = f"https://decksofkeyforge.com/decks/{ID}"
PATH = f"/api/decks/{ID}/?links=cards"
REPLY = FORMATS["Master Vault"].encode()


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, body, *headers = self.server.replies.pop(0)
        if status is None:
            return
        with suppress(OSError):
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            while body is None and not self.server.ended.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def vault(monkeypatch):
    """A reply is a status, a body and headers. A status of None hangs up, and a body of None drips without end."""
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.asked, server.replies, server.ended = [], [(200, REPLY)], Event()
        monkeypatch.setattr(links, "API", f"http://127.0.0.1:{server.server_port}/api/decks")
        monkeypatch.setenv("no_proxy", "*")
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


@pytest.mark.parametrize(
    "link",
    [
        f" {ID.upper()}\n",
        f"https://www.keyforgegame.com/deck-details/{ID}",
        f"keyforgegame.com/api/decks/{ID}/?links=cards,notes",
        f"<{LINK}?from=me#cards>",
        f"{LINK.upper()}/\n",
        f"https://www.keyforgegame.com/pl-pl/deck-details/{ID}/",
        f"Look at my deck!\n[Ann]({LINK}), also at keyforgegame.com/deck-details/{ID}.",
    ],
)
def test_only_the_id_is_taken_from_a_link(vault, link):
    assert kf.load_decks(link) == [DECK]
    assert vault.asked == [PATH]


@pytest.mark.parametrize(
    "link", [LINK.replace("/decks/", "/alliance-decks/"), LINK.replace(".com", ".example"), LINK[:-1]]
)
def test_another_link_is_refused_unasked(vault, link):
    with pytest.raises(kf.KeyForgeError, match="isn't that of a deck"):
        kf.load_decks(link)
    assert vault.asked == []


def test_nothing_is_fetched_for_a_file_or_for_two_links(vault, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ID).write_text(f"{LINK}\n{FORMATS['typed']}", "utf-8")
    assert kf.load_decks(ID) == [DECK]
    for path in (f"{ID[:-1]}0/deck.json", f"saved/decksofkeyforge.com/decks/{ID}"):
        with pytest.raises(kf.KeyForgeError, match="There is no file"):
            kf.load_decks(path)
    with pytest.raises(kf.KeyForgeError, match="one at a time"):
        kf.load_decks(f"{LINK}\n{LINK[:-1]}0")
    assert vault.asked == []


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((404, b"{}"), "has no deck with this id"),
        ((429, b"<html>"), "too many requests"),
        ((200, json.dumps({"code": 429, "detail": "Wait."}).encode()), "too many requests"),
        ((500, b'{"code": 0}'), "answered with an error"),
        ((200, b"<html>Sign in"), "isn't a deck"),
        ((200, b'{"data": []}'), "isn't a deck"),
        ((200, REPLY[:500]), "isn't a deck"),
        ((200, b" " * 1_000_001 + REPLY), "far larger"),
        ((200, gzip.compress(b" " * 2_000_000 + REPLY), ("Content-Encoding", "gzip")), "isn't a deck"),
        ((429, None), "too many requests"),
        ((None, b""), "can't be reached"),
    ],
    ids=range(11),
)
def test_a_reply_that_is_no_deck_is_explained(vault, reply, said):
    vault.replies = [reply]
    with pytest.raises(kf.KeyForgeError, match=said):
        kf.load_decks(LINK)


def test_a_redirect_is_followed_only_on_the_same_host_and_not_for_ever(vault):
    vault.replies.insert(0, (301, b"", ("Location", "/moved")))
    assert kf.load_decks(LINK) == [DECK]
    assert vault.asked == [PATH, "/moved"]
    # The stand-in itself under another name, so that following would be seen.
    for target, requests in ((f"http://localhost:{vault.server_port}/", 1), (PATH, 4)):
        vault.asked, vault.replies = [], [(302, b"", ("Location", target))] * 9
        with pytest.raises(kf.KeyForgeError, match="wasn't followed"):
            kf.load_decks(LINK)
        assert len(vault.asked) == requests


def test_the_time_limit_is_on_the_whole_request(vault, monkeypatch):
    monkeypatch.setattr(fetching, "MOST_SECONDS", 0.3)
    vault.replies = [(200, None)]
    with pytest.raises(kf.KeyForgeError, match="didn't give the deck within"):
        kf.load_decks(LINK)


def test_with_no_connection_the_address_is_given(vault):
    vault.shutdown()
    vault.server_close()
    with pytest.raises(kf.KeyForgeError, match="can't be reached") as refusal:
        kf.load_decks(LINK)
    assert str(refusal.value).endswith(PATH)


def test_the_picker_connects_only_when_its_button_is_pressed(vault, new_picker):
    picker = new_picker()
    assert picker.press("paste", text=LINK)["link"]["fetch"] == "Fetch from www.keyforgegame.com"
    assert not picker.read_box() and "hasn't been fetched" in picker.message
    assert vault.asked == []
    picker.press("fetch")
    picker.press("fetch")
    while "work" in picker.press("work"):
        pass
    assert (picker.deck, picker.decks, vault.asked) == (DECK, [DECK], [PATH])


def test_the_picker_answers_while_it_waits_and_can_be_stopped(vault, new_picker):
    vault.replies = [(200, None)]
    picker = new_picker()
    picker.press("type", text=LINK)
    picker.press("fetch")
    assert "Waiting" in picker.press("work")["work"]["text"]
    assert "work" not in picker.press("stop_work")
    assert (picker.deck, picker.message) == (None, "")


@pytest.mark.parametrize(("language", "promise"), [("en", "paste it to see how"), ("pl", "zobaczysz, jak")])
def test_the_static_site_promises_only_instructions_for_a_link(new_picker, language, promise):
    with speaking(language), reworded("in_browser"):
        assert promise in new_picker().describe()["words"]["formats"]


def test_in_a_browser_the_address_is_given_and_nothing_is_fetched(vault, new_picker, monkeypatch):
    monkeypatch.setattr(links, "can_fetch", lambda: False)
    picker = new_picker()
    link = picker.press("type", text=LINK)["link"]
    assert link["address"].endswith(PATH) and "fetch" not in link
    shows, copy, paste, read = link["steps"]
    assert "raw text" in shows and "Copy all" in copy and "delete the link" in paste and "“Read the deck”" in read
    assert "work" not in picker.press("fetch")
    with pytest.raises(kf.KeyForgeError, match="save it as a file"):
        kf.load_decks(LINK)
    assert vault.asked == []
