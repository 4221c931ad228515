"""Reading what earlier versions of the position format said differently."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _version_1_clauses() -> Mapping[str, str]:
    return tomllib.loads(Path(__file__).with_name("version_1_clauses.toml").read_text("utf-8"))


def current_clause_name(stored: str) -> str:
    """Version 1 numbered a card's clauses. Its names also stand, with no version, in users' `so_far=` arguments."""
    return _version_1_clauses().get(stored, stored)


def current_answer(stored: Any) -> Any:
    """Version 1 picked among rescues by their abilities, and not by the upgrades that give them."""
    if isinstance(stored, dict) and stored.get("on") == "instead_of_destruction":
        return {"card": str(stored.get("ability")).partition("/")[0], "at": stored.get("from")}
    return stored
