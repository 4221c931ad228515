"""A board on which one creature is about to attack another."""

from __future__ import annotations

from kf_widgets.asking.fight import Attack
from kf_widgets.guide import Button, Guide, Paragraph
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.board.board import Board
from kf_widgets.widgets.lab.entrances import lab_name
from kf_widgets.widgets.lab.widget import Lab


class FightBoard(Board):
    """Play both sides, or `press` "fight", "again", "swap" (the other way round) and "lab"."""

    def __init__(self, attack: Attack) -> None:
        self.attack = attack
        super().__init__(attack.start(), viewer=0, reveal=True)
        self.guide = self._guide()
        self.on_guide(self._pressed)

    @classmethod
    def named(cls, name: str) -> FightBoard:
        """`name` is what follows "fight/": the names of the attacker's `NamedCard` and the defender's, and a comma."""
        if name.count(",") != 1:
            raise KeyForgeError(say("sheet.unknown", name=shortened(f"fight/{name}")))
        return cls(Attack(*name.split(",")))

    def _pressed(self, name: str, _value: object) -> None:
        attacker, defender = self.attack.pieces
        if name == "lab":
            self.visit(Lab(self.game) if self.game.can_undo else lab_name([attacker], [defender]))
        elif name == "fight":
            self._fight()
        else:
            self.attack = Attack(defender.name, attacker.name) if name == "swap" else self.attack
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
            paragraphs = [Paragraph(attack.table, tone="task")]
        elif self.game.position() == attack.game().position() and not self.game.choice:
            paragraphs = [Paragraph(" ".join([f"**{attack.verdict}**", *attack.aftermath]))]
        else:
            paragraphs = []
        names = ["again" if begun else "fight", *(["swap"] if attack.pieces[0] != attack.pieces[1] else [])]
        buttons = [Button(name, say(f"ask.fight.button.{name}"), primary=name == names[0]) for name in names]
        return Guide(title=attack.title, paragraphs=paragraphs, buttons=[*buttons, Button("lab", say("lab.open"))])
