from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("aerialist", as_long_as(has_key("yellow"), gets(SELF, reap=capture(1))))
card("balaenora", playable_only_if(THEIR_AEMBER >= 7), play=capture(THEIR_AEMBER), fight=take_control(SELF, OPPONENT))
card("captain-pella", enhance("aember", "draw"), reap=make_token())
card("corsair", as_long_as(has_key("red"), gets(SELF, SKIRMISH, power=1)))
card("fierce-competition", play=make_token() >> when(YOUR_KEYS.equals(THEIR_KEYS), archive(SELF)))
card("hunter-of-legend", gets(HOST, SKIRMISH, fight=make_token()))
card("marketeer", as_long_as(has_key("blue"), gets(SELF, action=gain(2) >> DESTROY_SELF)))
card("redhawk", action=gain(1, EACH_PLAYER) >> make_token())
card("shikari", play=make_token(), fight=return_to_hand(SELF))
card("the-twin-lamps", play=steal(1) >> when(YOU_HAVE_MORE, make_token()))
card("watched-closely", gets(HOST, reap=as_player(OPPONENT, make_token())))
card("wrangler", action=gain(1, EACH_PLAYER))
