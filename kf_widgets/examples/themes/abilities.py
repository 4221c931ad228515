"""How abilities are read, and when they resolve."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "timing.each-time": Case(
        {"you": ["Krump", "Soul Snatcher"], "opponent": ["Dust Pixie"]},
        [
            fight("Krump", "Dust Pixie"),
            offers("Soul Snatcher", "Krump"),
            choose("Soul Snatcher"),
            aember("opponent").equals(0),
        ],
    ),
    "timing.open-window": Case(
        {"you": ["Nexus"], "opponent": ["Spectral Tunneler"]}, [reap("Nexus"), cards_drawn().equals(1)]
    ),
    "timing.reap": Case(
        {"you": ["Gamgee"], "aember": 1, "opponent_aember": 2},
        [reap("Gamgee"), aember().equals(2), aember("opponent").equals(2)],
    ),
    "timing.action": Case(
        {"you": ["Veylan Analyst", "Pocket Universe"]},
        [action("Pocket Universe"), aember_on("Pocket Universe").equals(0), aember().equals(1)],
    ),
    "limit.six-not-abilities": Case(
        {
            "you": ["Soul Snatcher"],
            "hand": ["Whistling Darts", "Poison Wave"],
            "opponent": ["Urchin", "Dust Pixie", "Glimmer", "Mooncurser", "Umbra", "Dew Faerie", "Gamgee"],
        },
        [play("Whistling Darts"), aember("opponent").equals(4), play("Poison Wave"), aember("opponent").equals(7)],
    ),
    "ability.you": Case(
        {"you": ["Troll"], "opponent": ["Dust Imp"]},
        [fight("Troll", "Dust Imp"), aember("opponent").equals(2), aember().equals(0)],
    ),
    "ability.finishes": Case(
        {"you": [placed("Mack the Knife", damage=2)]},
        [action("Mack the Knife"), is_in("Mack the Knife", "discard"), aember().equals(1)],
    ),
    "ability.combined-triggers": Case(
        {"you": ["Speed Sigil"], "hand": ["Horseman of Pestilence"], "opponent": ["Troll"]},
        [
            play("Horseman of Pestilence"),
            damage_on("Troll").equals(1),
            reap("Horseman of Pestilence"),
            damage_on("Troll").equals(2),
        ],
    ),
    "ability.constant": Case(
        {"you": ["Troll"], "hand": ["Banner of Battle"]},
        [play("Banner of Battle"), is_exhausted("Banner of Battle"), power_of("Troll").equals(9)],
    ),
    "ability.constant-first": Case(
        {"hand": ["King of the Crag"], "opponent": ["Pingle Who Annoys"]},
        [
            play("King of the Crag"),
            is_in("Pingle Who Annoys", "discard", "opponent"),
            damage_on("King of the Crag").equals(0),
        ],
    ),
    "ability.repeat-preceding": Case(
        {"hand": ["Bait and Switch"], "opponent_aember": 8},
        [play("Bait and Switch"), aember().equals(2), aember("opponent").equals(6)],
    ),
    "ability.self-reference": Case(
        {"you": ["Francus", exhausted("Francus")], "opponent": ["Dust Pixie"], "opponent_aember": 3},
        [fight("Francus", "Dust Pixie"), aember_on_creatures().equals([1, 0])],
    ),
    "ability.search": Case(
        {"you": ["Grumpus Tamer"], "deck": ["War Grumpus", "Troll", "Krump"]},
        [
            reap("Grumpus Tamer"),
            offers("War Grumpus", "done"),
            choose("done"),
            hand_size().equals(0),
            titles_in("deck").equals(["Krump", "War Grumpus", "Troll"]),
        ],
    ),
    "ability.shuffle-zero": Case(
        {"hand": ["Not Finished with You"], "deck": ["Troll", "Krump", "Groke"], "discard": ["Dodger"]},
        [
            titles_in("deck").equals(["Troll", "Krump", "Groke"]),
            play("Not Finished with You", "done"),
            is_in("Dodger", "discard"),
            titles_in("deck").equals(["Groke", "Troll", "Krump"]),
        ],
    ),
    "ability.put": Case(
        {"you": ["Uxlyx the Zookeeper"], "opponent": ["Troll"]},
        [reap("Uxlyx the Zookeeper"), is_in("Troll", "archives"), pile_size("archives", "opponent").equals(0)],
    ),
    "ability.up-to": Case(
        {"you": ["Troll"], "hand": ["Nature’s Call"]},
        [play("Nature’s Call", "done"), is_in("Troll", "battleline"), aember().equals(1)],
    ),
    "ability.if-you-do": Case(
        {"hand": ["Nerve Blast"], "opponent": ["Dodger"]},
        [play("Nerve Blast"), aember().equals(0), damage_on("Dodger").equals(0)],
    ),
    "ability.for-each": Case(
        {
            "you": ["Dust Pixie", "Ancient Bear", "Flaxia"],
            "hand": ["Cooperative Hunting"],
            "opponent": ["Troll", "Krump"],
        },
        [
            play("Cooperative Hunting", "Troll", "Troll", "Krump"),
            damage_on("Troll").equals(2),
            damage_on("Krump").equals(1),
        ],
    ),
    "ability.restrictions": Case(
        {"hand": ["Treasure Map", "Urchin"], "opponent": ["Ember Imp"]},
        [play("Treasure Map"), is_forbidden(play("Urchin"), by="ability.card-beats-rules")],
    ),
    "effect.lasting": Case(
        {"hand": ["Shield of Justice", "Commander Remiel"], "opponent": ["Pingle Who Annoys"]},
        [
            play("Shield of Justice"),
            is_in("Shield of Justice", "discard"),
            play("Commander Remiel"),
            damage_on("Commander Remiel").equals(0),
        ],
    ),
    "effect.next-time": Case(
        {"hand": ["Soft Landing", "Tunk", "Blypyp"]},
        [play("Soft Landing"), play("Tunk"), is_ready("Tunk"), play("Blypyp", "right"), is_exhausted("Blypyp")],
    ),
}
