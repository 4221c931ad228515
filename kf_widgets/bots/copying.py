"""Copies of a user's bot, so that no game of a simulation depends on those that its process played before."""

from __future__ import annotations

import copy
import importlib
import io
import marshal
import pickle
import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import CodeType
from typing import Any

from kf_widgets.bots.base import Bot
from kf_widgets.bots.entrants import Entrant, reseeded

CHANCE_MODULES = ("random", "numpy.random")


class BotSupply:
    """A bot as it was when the simulation began, with what its code refers to in a notebook or a script."""

    def __init__(self, entrant: Entrant) -> None:
        self.name = entrant.name
        self._packed = None if entrant.is_built_in and isinstance(entrant.given, type) else _packed(entrant.given)
        self._given = None if self._packed else entrant.given
        self.can_travel = bool(self._packed) or entrant.is_built_in

    def fresh(self, seed: int) -> Bot:
        given = self.unpacked()
        return Entrant(self.name, given if isinstance(given, type) else reseeded(given, seed)).seated(seed)

    def unpacked(self) -> Any:
        if self._packed:
            return pickle.loads(self._packed)
        # Copying runs the user's code, which may raise anything.
        with suppress(Exception):
            return copy.deepcopy(self._given)
        return _copied_in_part(self._given)


def _packed(given: object) -> bytes | None:
    """None if it holds something that can't be written down, such as an open file."""
    with suppress(Exception):
        import cloudpickle  # type: ignore[import-untyped]

        class BotPacker(cloudpickle.Pickler):  # type: ignore[misc]
            def reducer_override(self, each: object) -> Any:
                if isinstance(each, CodeType):
                    # With its file's name, which a traceback needs.
                    return marshal.loads, (marshal.dumps(each),)
                # `from random import choice` holds on to the generator that each game seeds.
                for name in CHANCE_MODULES:
                    if name in sys.modules and each is shared_generator(name):
                        return shared_generator, (name,)
                reduced = super().reducer_override(each)
                # A class goes without its tracking id, by which loading would find the user's own and overwrite it.
                if isinstance(each, type) and isinstance(reduced, tuple) and len(reduced) > 2:
                    make, (*arguments, _tracking_id, extra), *rest = reduced
                    return (make, (*arguments, None, extra), *rest)
                return reduced

        file = io.BytesIO()
        BotPacker(file).dump(given)
        pickle.loads(file.getvalue())
        return file.getvalue()
    return None


def shared_generator(module: str) -> object:
    return importlib.import_module(module).choice.__self__


def _copied_in_part(given: Any) -> Any:
    """The copies share the attributes that can't be copied."""
    with suppress(Exception):
        twin = copy.copy(given)
        for name, value in vars(given).items():
            with suppress(Exception):
                vars(twin)[name] = copy.deepcopy(value)
        return twin
    return given


@contextmanager
def seeded_chance(seed: int) -> Iterator[None]:
    """For bots that draw on `random` or `numpy.random`. The caller's own sequences go on afterwards."""
    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            afterwards.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(seed % 2**32)
        yield
