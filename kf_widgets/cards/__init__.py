"""One declaration for each card, in a folder for each house. Importing a module declares its cards."""

import importlib
import pkgutil

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.cards import HOUSES

__all__ = ["LIBRARY"]

for _house in HOUSES:
    _package = importlib.import_module(f"{__name__}.{_house}")
    for _module in pkgutil.iter_modules(_package.__path__):
        importlib.import_module(f"{_package.__name__}.{_module.name}")
