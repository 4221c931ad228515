"""Cards of your own, in the words of the real ones: `from kf_widgets.house_rules import *`.

>>> declare("Gentleman Thief", ELUSIVE, house="Shadows", power=2, play=steal(1)).text
'Elusive.\\nPlay: Steal 1 Æmber.'

`words` lists the vocabulary, and `arguments` checks what each word is given. `declaring` reads the printed facts, has
`sense` and `targets` check the abilities, and has `rehearsal` play the card. `guards` explains what fails later.
"""

from typing import TYPE_CHECKING

from kf_widgets.house_rules.declaring import declare as declare
from kf_widgets.house_rules.own_verbs import verb as verb
from kf_widgets.house_rules.words import WORDS

if TYPE_CHECKING:
    from kf_widgets.engine.vocabulary import *  # noqa: F403
else:
    globals().update(WORDS)
    __all__ = ["declare", "verb", *WORDS]
