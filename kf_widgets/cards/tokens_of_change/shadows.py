from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("big-sal", TAUNT, play=make_token(2))
card("cleaner", action=deal(3, one(CREATURES)))
card("cover-operation", play=make_token() >> ready(IT))
card("kymoor-outpost", action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(steal(1) >> make_token()))
card("lurking-hob", enhance("aember", "aember", "damage"), reap=make_token())
card("prowler", reap=when(THEY_HAVE_MORE, steal(1)))
card("rich-score", play=make_token() >> steal(half(count(FRIENDLY & TOKEN_CREATURES), up=True)))
card("slipshot", after_destruction(NEIGHBORS, ready(SELF)), play=make_token())
card("sneaky-feats", play=make_token() >> when(times("stole") >= 1, archive(SELF)))
card("stooge", action=when(exists(SELF & ON_FLANK), make_token()))
_YOUR_STOOGES = FRIENDLY_CREATURES & named("stooge")
card(
    "the-long-con",
    cannot_reap(_YOUR_STOOGES),
    action=make_token(named="stooge")
    >> destroy(any_number(_YOUR_STOOGES))
    >> when(count(DESTROYED_THIS_WAY) >= 6, forge_for_free() >> purge(SELF)),
)
card("yardbird", ELUSIVE, before_fight=ready(one(OTHER & CREATURES & named("yardbird"))))
