from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("admirable-neophyte", enhance("capture", "damage"), play=make_token())
card("guardian")
card("intrepid-exemplar", TAUNT, fight_destroyed=make_token())
card("paragon", enters_with("enraged", exists(OTHER & CREATURES & trait("mutant"))))
card("redeemer-amara", after_destruction(ENEMY_CREATURES | CREATURES & trait("mutant"), make_token()))
card("sacred-duty", gets(HOST, power=2, fight=make_token()), play=ready(HOST))
card(
    "sentinel", action=choose(ENEMY_CREATURES, when(exists(IT & STUNNED), destroy(IT), stun(IT)), to="stun_or_destroy")
)
card("steadfast-commitment", play=put_on_bottom(top_of_discard()) >> make_token())
card("swift-induction", play=make_token() >> when(exists(neighbors_of(IT) & trait("mutant")), archive(SELF)))
card("vault-of-redemption", after_destruction(CREATURES & trait("mutant"), draw(1)))
card(
    "vindication-outpost",
    action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(make_token() >> ready_and_fight(IT)),
)
card("zealot", assault(2))
