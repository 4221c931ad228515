"""The words in which cards are declared. A word joins the vocabulary when a second card needs it."""

from kf_widgets.engine.vocabulary.aember_verbs import *
from kf_widgets.engine.vocabulary.amounts import *
from kf_widgets.engine.vocabulary.constants import *
from kf_widgets.engine.vocabulary.counter_verbs import *
from kf_widgets.engine.vocabulary.creature_verbs import *
from kf_widgets.engine.vocabulary.faces import *
from kf_widgets.engine.vocabulary.flow import *
from kf_widgets.engine.vocabulary.house_words import *
from kf_widgets.engine.vocabulary.icon_words import *
from kf_widgets.engine.vocabulary.instead import *
from kf_widgets.engine.vocabulary.lead_ins import *
from kf_widgets.engine.vocabulary.likeness import *
from kf_widgets.engine.vocabulary.naming import *
from kf_widgets.engine.vocabulary.picks import *
from kf_widgets.engine.vocabulary.play_words import *
from kf_widgets.engine.vocabulary.player_verbs import *
from kf_widgets.engine.vocabulary.remembering import *
from kf_widgets.engine.vocabulary.repeating import *
from kf_widgets.engine.vocabulary.selectors import *
from kf_widgets.engine.vocabulary.triggers import *
from kf_widgets.engine.vocabulary.turns import *
from kf_widgets.engine.vocabulary.use_verbs import *
from kf_widgets.engine.vocabulary.whose import *
from kf_widgets.engine.vocabulary.words import *
from kf_widgets.engine.vocabulary.zone_verbs import *
