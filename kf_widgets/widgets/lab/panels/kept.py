"""The part of the Share panel that tells how this table is kept, and lists the other kept tables."""

from __future__ import annotations

from kf_widgets.cards.library import LIBRARY
from kf_widgets.lab.keeping import Keeper
from kf_widgets.lab.kept_tables import KeptTable
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.widgets.base.address import asked
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.bench import Bench
from kf_widgets.widgets.lab.panels.base import LabPanel, Message


class KeptPanel(LabPanel):
    """It does nothing until the lab is its page's own, or is visited. `news` stays until it is dismissed."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.news: list[str] = []
        self._keeper: Keeper | None = None
        self._on_its_page = False
        self._others: list[KeptTable] = []
        self._to_delete: str | None = None

    def keep(self, own: bool = False) -> Keeper:
        self._keeper = self._keeper or Keeper(self._bench.branches, self._bench.editor, own)
        self._keeper.on_parted = self._tell_of_parting
        return self._keeper

    def _tell_of_parting(self) -> None:
        with self._bench.action():
            self.news.append(say("lab.kept.parted"))

    def keep_as_the_pages(self, resume: bool) -> None:
        """With `resume`, open the table that the address names, or else the one last worked on at this page."""
        keeper, self._on_its_page = self.keep(own=True), True
        if not resume:
            return
        wanted = asked("lab")
        table = keeper.tables.find(wanted) if wanted else None
        if wanted and not table and not keeper.tables.troubles:
            self.news.append(say("lab.kept.gone"))
        newer_elsewhere = False
        for each in () if table else keeper.tables.newest_first():
            if each.own:
                table = each
                break
            newer_elsewhere = True
        try:
            self.news += keeper.take_up(table) if table else []
        except KeyForgeError as error:
            self.news.append(str(error))
        self.news += [*keeper.tables.troubles, *([say("lab.kept.elsewhere")] if newer_elsewhere else [])]
        keeper.tables.troubles.clear()

    def open(self, table_id: str) -> None:
        keeper = self.keep()
        keeper.tables.troubles.clear()
        table = keeper.tables.find(table_id)
        if table is None:
            raise KeyForgeError(" ".join(keeper.tables.troubles) or say("lab.kept.gone"))
        self.news = keeper.take_up(table)
        if self._on_its_page:
            keeper.touch()

    def save(self) -> bool:
        """Says whether there is anything new to draw."""
        keeper = self._keeper
        if keeper is None:
            return False
        table_id, failure = keeper.id, keeper.failure
        news = keeper.save()
        self.news = [each for each in self.news if keeper.failure or each != failure] + news
        return bool(news) or (table_id, failure) != (keeper.id, keeper.failure)

    def tab_shown(self) -> None:
        self._to_delete = None
        listing = self._keeper and self._on_its_page and self._bench.tab == "share"
        self._others = [each._replace(work=None) for each in self.keep().tables.newest_first()] if listing else []

    def describe(self) -> Parts:
        keeper = self._keeper
        parts: Parts = {"lab/news": list(dict.fromkeys(self.news))} if self.news else {}
        if keeper and keeper.id:
            parts["address"] = {"lab": keeper.id} if self._on_its_page else {"open": f"lab/kept/{keeper.id}"}
        if keeper and self._bench.tab == "share":
            status = keeper.failure or say(f"lab.kept.{'here' if self._on_its_page else 'visited'}")
            tables = [_entry(each) for each in self._others if each.id != keeper.id]
            words = {name: say(f"play.panel.{name}") for name in ("forget", "sure", "keep")}
            parts["lab/kept"] = {"status": status, "tables": tables, "to_delete": self._to_delete, "words": words}
        return parts

    def receive(self, message: Message) -> bool:
        match message:
            case {"do": "open_kept", "id": str(table_id)}:
                with self._bench.action():
                    self.open(table_id)
                    self._bench.show_what_fits()
            case {"do": "ask_to_delete", "id": str() | None as table_id}:
                self._to_delete = table_id
            case {"do": "delete_kept"}:
                for table in [each for each in self._others if each.id == self._to_delete]:
                    self.keep().tables.forget(table)
                self.tab_shown()
            case {"do": "dismiss_news"}:
                self.news = []
            case _:
                return False
        return True


def _entry(table: KeptTable) -> Parts:
    cards = ", ".join(title(LIBRARY[card]) for card in table.cards if card in LIBRARY)
    lines = say("lab.kept.lines", n=table.lines)
    return {"id": table.id, "title": cards or say("lab.kept.name"), "lines": lines, "time": table.time}
