"""A board on which one creature is about to attack another."""

from __future__ import annotations

from kf_widgets.asking.fight import Attack
from kf_widgets.guide import Button, Guide, Paragraph
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.board.board import Board
from kf_widgets.widgets.lab.entrances import lab_name


class FightBoard(Board):
    """Play both sides, or `press` "fight", "again", "swap" (the other way round) and "lab"."""

    def __init__(self, attack: Attack) -> None:
        self.attack = attack
        super().__init__(attack.start(), viewer=0, reveal=True)
        self.guide = self._guide()
        self.on_guide(self._pressed)

    @classmethod
    def named(cls, name: str) -> FightBoard:
        """`name` is what follows "fight/": the attacker's id and the defender's, with a comma between."""
        if name.count(",") != 1:
            raise KeyForgeError(say("sheet.unknown", name=shortened(f"fight/{name}")))
        return cls(Attack(*name.split(",")))

    def _pressed(self, name: str, _value: object) -> None:
        fighters = self.attack.attacker.id, self.attack.defender.id
        if name == "lab":
            self.visit(lab_name(fighters, fighters))
        elif name == "fight":
            self._fight()
        else:
            self.attack = Attack(*reversed(fighters)) if name == "swap" else self.attack
            self.game = self.attack.start()
            self.guide = self._guide()

    def _fight(self) -> None:
        """A forbidden attack shows why."""
        attacker, defender = (player.battleline[0] for player in self.game.players)
        if self.move("fight", attacker) and self.game.choice:
            self.choose(defender)

    def _game_moved(self, _change: object = None) -> None:
        with self.hold_sync():
            super()._game_moved()
            self.guide = self._guide()

    def _language_changed(self, change: object) -> None:
        with self.hold_sync():
            self.guide = self._guide()
            super()._language_changed(change)

    def _guide(self) -> Guide:
        attack, begun = self.attack, self.game.can_undo
        if not begun:
            paragraphs = [Paragraph(say("ask.fight.table"), tone="task")]
        elif self.game.position() == attack.game().position() and not self.game.choice:
            paragraphs = [Paragraph(" ".join([f"**{attack.verdict}**", *attack.aftermath]))]
        else:
            paragraphs = []
        names = ["again" if begun else "fight", *(["swap"] if attack.attacker.id != attack.defender.id else [])]
        buttons = [Button(name, say(f"ask.fight.button.{name}"), primary=name == names[0]) for name in names]
        return Guide(title=attack.title, paragraphs=paragraphs, buttons=[*buttons, Button("lab", say("lab.open"))])
