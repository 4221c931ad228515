"""What several of these lessons aim at."""

from kf_widgets.lessons.vocabulary import keys, turn_ended

NO_KEY_FOR_THEM = turn_ended() & keys("opponent").equals(0)
