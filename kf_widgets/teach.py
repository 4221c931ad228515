"""The words in which a teacher writes a lesson: `from kf_widgets.teach import *`."""

from kf_widgets.lessons.vocabulary import *  # noqa: F403
from kf_widgets.lessons.vocabulary import __all__ as __all__
