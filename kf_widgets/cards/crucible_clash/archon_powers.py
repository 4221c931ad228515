from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("artificer", play_as_active(ARTIFACTS))
card("charismatic-inspiration", enter_ready(CREATURES & trait("human")))
card("commanding-presence", after_choosing("saurian", exalt(CREATURES - trait("dinosaur"))))
card("control", may_replace_icon(capture(1, one(FRIENDLY_CREATURES)), of="aember"))
card("controling-expertise", color_costs("yellow", 1), as_long_as(has_key("yellow"), may_play_one(~OF_ACTIVE_HOUSE)))
card("deluge-of-power", gets(FRIENDLY & ARTIFACTS, action=gain(2) >> archive(SELF)))
card("demonic-wrath", gets(FRIENDLY_CREATURES & DIS, reap=deal(1, one(CREATURES))))
card("divine-spark", after_choosing("sanctum", gain(2)))
card("fighting-expertise", color_costs("red", 1), as_long_as(has_key("red"), gets(FRIENDLY_CREATURES, fight=steal(1))))
card("forgemaster", keys_cost(-1), additional_key())
card("librarian", may_replace_icon(archive(one(HAND))))
card("master-planner", after_choosing("mars", archive(top_of_deck(2))))
card("master-strategist", gets(FRIENDLY_CREATURES & SKYBORN, DEPLOY, fight_reap=may(move_anywhere(SELF))))
card("natures-guardian", after_choosing("untamed", draw(2)))
card("natures-strength", gets(FRIENDLY_CREATURES & trait("beast"), VERSATILE))
card("noble-blood", after_playing(CREATURES & trait("knight"), gain(1)))
card("optimizer", at_start_of_your_turn(purge(one(DISCARD))))
card(
    "overcharged",
    constant("cannot_mulligan", players=YOU),
    after("hand_dealt", search_for(up_to(3, DECK)) >> put_in_archives(IT), by=YOU),
)
card("progenitor-of-giants", gets(FRIENDLY_CREATURES & BROBNAR, fight=gain(1)))
card("rage", after_your_icon(deal(1, one(CREATURES))))
card("redeemer", gets(FRIENDLY_CREATURES & trait("mutant"), destroyed=draw(1)))
card("schemer", gets(FRIENDLY_CREATURES & ON_FLANK, ELUSIVE, SKIRMISH, TAUNT))
card(
    "scheming-expertise", color_costs("blue", 1), as_long_as(has_key("blue"), after("draw_step_ends", draw(2), by=YOU))
)
card(
    "signature-move",
    after(
        "game_begins",
        name_card(search_for(any_number(DECK & WITH_THAT_NAME)) >> put_in_archives(IT), type="action"),
        by=YOU,
    ),
)
card("stasis-field", at_start_of_your_turn(may(exhaust(one(ENEMY_CREATURES)))))
card("thievery", as_long_as(YOUR_TURN, after_you_discard(ANY_CARD, may(purge(IT & DISCARD)) >> if_you_do(steal(1)))))
card("tinkerer", keys_cost(-2, YOU), needs_more_keys(1))
card("warden-of-the-crucible", gets(FRIENDLY_CREATURES, action=deal(4, one(CREATURES))))
