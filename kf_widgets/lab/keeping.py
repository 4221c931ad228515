"""Saving one lab's lines of play as they change, and taking them up again."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Hashable
from functools import partial

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.history import Moment
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading import gathering_losses
from kf_widgets.game.saving.lines import LinesWriter, read_lines
from kf_widgets.lab.branches import Branches, is_unused
from kf_widgets.lab.editing import FOLLOWERS, Editor
from kf_widgets.lab.kept_tables import KeptTable, KeptTables
from kf_widgets.storage.game_files import new_id
from kf_widgets.text.errors import HouseRuleNeeded, KeyForgeError
from kf_widgets.text.language import say

CARDS_NAMED = 4


def cards_to_know_by(moments: list[Moment]) -> tuple[str, ...]:
    sides = [side for moment in moments for side in moment.state.sides]
    cards = (card for side in sides for card in side.hand[:1] + side.battleline + side.artifacts + side.discard)
    return tuple(dict.fromkeys(card.id for card in cards if card.id in LIBRARY))[:CARDS_NAMED]


class Keeper:
    """Nothing is saved until the lines change, so a table that was only looked at takes no other's place.

    `id` names the table's file, once it has one. `failure` says why the latest change is not in it.
    """

    def __init__(self, branches: Branches, editor: Editor, own: bool) -> None:
        self.tables = KeptTables()
        self.own = own
        self.id: str | None = None
        self.failure: str | None = None
        self.on_parted: Callable[[], None] = lambda: None
        self._branches, self._editor = branches, editor
        self._writer = LinesWriter()
        self._stamp = ""
        self._next_id = new_id()
        self._saved = self._standing()

    def _standing(self) -> Hashable:
        branches = self._branches
        return (*branches.tips, *((branches.line, branches.game.moment) if self.id else ()))

    def take_up(self, table: KeptTable) -> list[str]:
        """Put a kept table in this one's place, and say what a correction has cost it. Unsaved lines stay as well."""
        name = say("lab.kept.name")
        try:
            with gathering_losses() as losses:
                work = Field(table.work, name)
                games = read_lines(work)
                lines = work["lines"].items(len(games))
                line = work["line"].number(None, least=1, most=len(games))
                follows = [{each.one_of(FOLLOWERS) for each in entry["follows"]} for entry in lines]
        except KeyForgeError as error:
            path = self.tables.document(table.id).where
            if isinstance(error, HouseRuleNeeded):
                raise HouseRuleNeeded(say("house_rules.left_as_it_is", need=error, path=path)) from None
            raise KeyForgeError(say("lab.kept.cannot_open", cause=error, path=path)) from None
        ends = [game.moment for game in games]
        self._editor.following |= {end.lineage()[0]: each for end, each in zip(ends, follows, strict=True)}
        moment = ends[line - 1]
        # A moment in view short of its line's end is stored as one more line, and stays one if it has been cut loose.
        if line < len(ends) and lines[-1]["in_view"].value:
            moment = ends[-1]
            if moment in ends[line - 1].lineage():
                ends.pop()
            else:
                line = len(ends)
        unsaved = [tip for tip in self._branches.tips if not is_unused(tip)] if self.failure else []
        self._branches.game.seating = games[0].seating._replace(viewer=0, reveal=True, editable=True)
        self._branches.resume([*ends, *unsaved], line, moment)
        self.id, self._stamp = table.id, table.stamp
        self._saved = self._standing()
        self.own |= table.own
        return losses

    def touch(self) -> None:
        """Have the next `save` write even if nothing has changed, which makes this table the newest."""
        self._saved = None

    def save(self) -> list[str]:
        """Write whatever has changed, and give any news of that."""
        if self._saved == self._standing():
            return []
        news: list[str] = []
        table, failed_before = self._table(), self.failure
        self.tables.unsaved.pop(self.id or self._next_id, None)
        if not self.id or not self._write(self.id, table, news):
            had_a_file = self.id
            self._write(new_id() if had_a_file else self._next_id, table, news)
            news += [say("lab.kept.parted")] if had_a_file and not self.failure else []
        if self.failure:
            self.tables.unsaved[self.id or self._next_id] = table._replace(time=time.time())
        self._saved = self._standing()
        return news + ([self.failure] if self.failure and not failed_before else [])

    def _write(self, table_id: str, table: KeptTable, news: list[str]) -> bool:
        """False if another tab has changed that file, which is then left as it is."""
        is_ours = True

        def change(now: KeptTable | None) -> KeptTable | None:
            nonlocal is_ours
            is_ours = now is None or now.stamp == self._stamp
            return table if is_ours else now

        document = self.tables.document(table_id)
        written = document.change(change, redo=partial(self._part, table_id, table))
        troubles = document.take_troubles()
        news += [trouble.text for trouble in troubles if trouble.kind == "damaged"]
        self.failure = None if written else troubles[-1].text
        if written and is_ours:
            self.id, self._stamp = table_id, table.stamp
        return is_ours

    def _part(self, table_id: str, table: KeptTable) -> None:
        """Another tab's write to that file came first after all. Unless it deleted the file, ours gets a new one."""
        was_deleted = self.tables.document(table_id).peek() is None
        its_id = table_id if was_deleted else new_id()
        self.tables.document(its_id).change(lambda _: table, redo=partial(self._part, its_id, table))
        if self.id == table_id != its_id:
            self.id = its_id
            self.on_parted()

    def _table(self) -> KeptTable:
        branches = self._branches
        tip, moment = branches.tips[branches.line - 1], branches.game.moment
        ends = [*branches.tips, *([] if moment is tip else [moment])]
        work = self._writer.write(ends, branches.game.seating)
        work["line"] = branches.line
        for end, entry in zip(ends, work["lines"], strict=True):
            following = self._editor.following.get(end.lineage()[0], ())
            entry["follows"] = [each for each in FOLLOWERS if each in following]
        if moment is not tip:
            work["lines"][-1]["in_view"] = True
        cards = cards_to_know_by([tip, *reversed(branches.tips)])
        return KeptTable(secrets.token_hex(8), self.own, cards, len(branches), work)
