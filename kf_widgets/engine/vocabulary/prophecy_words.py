"""Words for prophecies. A card's "Fate:" ability is `fate=`, in which "you" is the active player."""

from __future__ import annotations

from kf_widgets.engine.rules import prophecies
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary.words import verb


@verb
def fulfill(context: Context) -> None:
    """This prophecy."""
    prophecies.fulfill(context.run, context.card)


@verb
def flip_prophecy(context: Context) -> None:
    """This prophecy's other side becomes the active one."""
    prophecies.flip(context.run, context.card)
