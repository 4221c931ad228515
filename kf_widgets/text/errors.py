"""Errors that bad input causes. Their words come from `errors.toml`."""

from __future__ import annotations


class KeyForgeError(Exception):
    """The base of every error that bad input causes. A notebook shows its message without a traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class IllegalMove(KeyForgeError):
    """A move or an answer that the rules forbid. `rule` is the id of the rule. The game has not changed."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message, rule)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[0])

    def _render_traceback_(self) -> list[str]:
        return [f"{self} [{self.rule}]"]


class HouseRuleNeeded(KeyForgeError):
    """What was stored is whole, but needs a house-rule card that isn't declared, or isn't declared as it was."""


class UnknownName(KeyForgeError, KeyError):
    """No card, rule or exercise goes by that name."""

    def __str__(self) -> str:
        return str(self.args[0])
