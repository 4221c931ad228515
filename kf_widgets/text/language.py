"""The language in which everything is shown, and `say`, which speaks it."""

from __future__ import annotations

import locale
import os
import plistlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from traitlets import Bunch, Enum, HasTraits, default

from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, render
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.folding import fold

LANGUAGE_VARIABLE = "KF_WIDGETS_LANG"

Arguments = ParamSpec("Arguments")
Worded = TypeVar("Worded")


def _desktop_language() -> str:
    """Windows and macOS keep the user's language outside the environment."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, LookupError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return ""


def system_language() -> str:
    """The language that the user's system asks for, or English where we don't have it."""
    names = (LANGUAGE_VARIABLE, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    codes = (os.environ.get(name, "") for name in names)
    wanted = next((code for code in codes if code.partition(".")[0] not in ("", "C", "POSIX")), _desktop_language())
    offered = (code[:2].lower() for code in wanted.split(":"))
    return next((code for code in offered if code in LANGUAGES), FALLBACK)


class Settings(HasTraits):
    """Observable, so that widgets can redraw when the language changes."""

    language: Enum[str] = Enum(LANGUAGES)
    _is_trying = False

    @default("language")
    def _from_system(self) -> str:
        return system_language()

    @contextmanager
    def trying(self, language: str) -> Iterator[None]:
        """To see whether something can be said in a language. No observer hears of it, so no widget redraws."""
        self._is_trying = True
        try:
            with speaking(language):
                yield
        finally:
            self._is_trying = False

    def notify_change(self, change: Bunch) -> None:
        if not self._is_trying:
            super().notify_change(change)


settings = Settings()


def say(key: str, /, **values: object) -> str:
    """The catalogue's text for `key` in the current language, with the values filled in."""
    return render(key, settings.language, values)


def once_for_each_language(word: Callable[Arguments, Worded]) -> Callable[Arguments, Worded]:
    """Remembers what a function of the catalogue alone has worded. Its callers share the result, so none changes it."""
    remembered: dict[object, Worded] = {}

    @wraps(word)
    def recall(*arguments: Arguments.args, **named: Arguments.kwargs) -> Worded:
        key = (settings.language, arguments, *named.items())
        if key not in remembered:
            remembered[key] = word(*arguments, **named)
        return remembered[key]

    return recall


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For a program that serves pages in several languages. It is not for a kernel, whose widgets would redraw."""
    before, settings.language = settings.language, language
    try:
        yield
    finally:
        settings.language = before


def set_language(language: str) -> None:
    """Show everything from now on in this language: "en" or "pl"."""
    for code in LANGUAGES:
        if fold(str(language).replace("-", "_").partition("_")[0]) in (code, fold(render("language.name", code, {}))):
            settings.language = code
            return
    raise KeyForgeError(say("errors.unknown_language", name=language, languages=", ".join(map(repr, LANGUAGES))))
