"""What the lessons on playing well aim at. Each is read from the table alone."""

from kf_widgets.engine.stats import KEYS_TO_WIN
from kf_widgets.lessons.vocabulary import at_check, keys

FORGED = keys() >= 1
NOT_LOST = keys("opponent") < KEYS_TO_WIN
KEY_STOPPED = keys("opponent").equals(0) & ~at_check("opponent")
