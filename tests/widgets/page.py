"""The browser's side of a widget, without a browser: it keeps what it is sent, and clicks."""

import json

import kf_widgets as kf
from kf_widgets.cards.sets import FIRST_SETS, first_set


class Page:
    def __init__(self, widget):
        self.widget = widget
        self.received = [json.dumps(widget.get_state())]
        self.parts = json.loads(self.received[0])["_parts"]
        widget.comm.send = self._receive

    def _receive(self, data, buffers=None):
        self.received.append(json.dumps(data))
        data = json.loads(self.received[-1])
        self.parts = data.get("state", {}).get("_parts", self.parts)
        patch = data.get("content", {})
        if "changed" in patch:
            assert patch["serial"] == self.parts["serial"] + 1
            kept = {name: part for name, part in self.parts.items() if name not in patch["gone"]}
            self.parts = kept | patch["changed"] | {"serial": patch["serial"]}

    @property
    def revision(self):
        return self.parts["status"]["revision"]

    @property
    def log(self):
        lines = (part for name, part in self.parts.items() if name.startswith("log/"))
        return [line["text"] for line in sorted(lines, key=lambda line: line["number"])]

    def handle(self, card_id):
        faces = {name: part for name, part in self.parts.items() if name.startswith("face/")}
        return next(int(name.removeprefix("face/")) for name, face in faces.items() if face["id"] == card_id)

    def card(self, card_id):
        return self.parts[f"card/{self.handle(card_id)}"]

    def tokens(self, card_id):
        return {name: token["value"] for name, token in self.card(card_id)["tokens"].items()}

    def click(self, do, **fields):
        content = {"do": do, "revision": self.revision, **fields}
        self.widget._handle_msg({"content": {"data": {"method": "custom", "content": content}}, "buffers": []})

    def click_anything(self, chance):
        """One of the legal moves or answers that the page shows."""
        if "choice" in self.parts:
            return self.click("choose", option=chance.choice(self.parts["choice"]["options"])["index"])
        moves = [(move, move["subject"]) for move in self.parts.get("buttons", [])]
        for name, menu in self.parts.items():
            moves += [(move, int(name.removeprefix("moves/"))) for move in menu] if name.startswith("moves/") else []
        move, subject = chance.choice([(move, subject) for move, subject in moves if not move["refusals"]])
        return self.click("move", kind=move["kind"], subject=subject)


def fight():
    return kf.scenario(you=["Sir Marrows", "Groke"], opponent=["Redlock"])


def real_game(seed):
    """A game in which the two decks share no card."""

    first_cards = [card for card in kf.CARDS.values() if first_set(card.id).code in FIRST_SETS]

    def deck(*houses):
        by_house = ([card.id for card in first_cards if card.house == house] for house in houses)
        return kf.Deck([card for cards in by_house for card in (cards * 2)[:12]])

    return kf.Game(deck("brobnar", "logos", "sanctum"), deck("dis", "mars", "shadows"), seed)
