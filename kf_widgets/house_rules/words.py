"""The words that a house-rule card may use. They are public, so none is ever taken away."""

from __future__ import annotations

from typing import Any

from kf_widgets.engine import vocabulary
from kf_widgets.engine.term import Term
from kf_widgets.house_rules.arguments import checked

_NAMES = {
    "keywords": """ALPHA DEPLOY ELUSIVE OMEGA POISON SKIRMISH TAUNT TREACHERY VERSATILE assault hazardous
        ENTERS_READY ENTERS_STUNNED costs playable_only_if played_as_copy_of""",
    "players": "YOU OPPONENT EACH_PLAYER THAT_PLAYER ITS_OWNER players_who",
    "cards": """SELF HOST IT THOSE FOE ORIGIN NEIGHBORS UNDER_IT ANY_CARD CREATURES ARTIFACTS ACTIONS UPGRADES IN_PLAY
        FRIENDLY ENEMY OTHER OWNED FRIENDLY_CREATURES ENEMY_CREATURES READY STUNNED DAMAGED HOLDING_AEMBER ON_FLANK
        ATTACKING UNDER_ATTACK SHARING_A_TRAIT BROBNAR DIS LOGOS MARS SANCTUM SHADOWS UNTAMED OF_THAT_HOUSE HAND DECK
        DISCARD ARCHIVES THEIR_HAND THEIR_ARCHIVES EITHER_DISCARD TOP_CARD TOP_OF_DISCARD of_house trait named
        with_keyword with_counter having neighbors_of to_its most_powerful least_powerful pile top_of_deck""",
    "picks": "one several up_to any_number spread at_random from_one_pile",
    "numbers": """YOUR_AEMBER THEIR_AEMBER YOUR_KEYS THEIR_KEYS THAT_MANY DESTROYED_BY_IT POWER DAMAGE_ON AEMBER_ON
        CREATURES_AHEAD CREATURES_BEHIND SHARDS count sum_of houses_among times""",
    "conditions": "YOUR_TURN IT_IS_DESTROYED THEY_FORGED_LAST_TURN THEY_HAVE_MORE YOU_HAVE_MORE exists active_house_is",
    "verbs": """gain lose steal pay capture place_aember store_aember take_aember return_to_supply gain_chains forge
        forge_for_free deal heal fully_heal heal_up_to ready exhaust stun add_power_counters put_counter destroy
        DESTROY_SELF take_control move_to_flank swap draw discard discard_until archive abduct purge return_to_hand
        put_on_deck shuffle_in shuffle_deck put_under reveal search use play put_into_play fight_with
        ready_and_fight""",
    "flow": """may when if_you_do either choose holding choose_player choose_house repeat repeat_while one_at_a_time
        as_player""",
    "constant abilities": """gets loses as_long_as once keys_cost refills belongs_to deals_in_fights enter_ready
        invulnerable cannot_play cannot_use cannot_reap cannot_fight cannot_attack cannot_forge must_choose
        cannot_choose_it may_play_one may_play_or_use_one may_use may_fight constant""",
    "triggers": """at_start_of_your_turn at_end_of_your_turn after_forging after_you_choose after_playing
        after_you_discard after_entering after_reaping after_fighting after_using after_destruction after
        when_this_leaves_play""",
    "lasting effects": "this_turn on_their_next_turn until_your_next_turn while_in_play from_now_on",
    "replacements": "instead_of prevents intercept redirect_to divert_to",
}


def _word(name: str) -> Any:
    word = getattr(vocabulary, name)
    return word if isinstance(word, Term) else checked(word)


WORDS = {name: _word(name) for names in _NAMES.values() for name in names.split()}
