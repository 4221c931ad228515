"""A few short scenes around one card, told as the log tells them. They use the public interface alone."""

import random

import kf_widgets as kf
from kf_widgets.decks.extras import paired
from kf_widgets.decks.sets import lies_outside
from kf_widgets.game.card_rules import words_in

# Lines that every turn has, and that would bury those which a card causes.
ROUTINE = {"ended_step", "readied_all", "turn_began", "short_of_key", "chose_house", "entered_exhausted", "attacked"}
ROUTINE |= {"began_fight", "reaped", "used"}
DECLINING = ("skip", "no", "done")


def house_of(card):
    return card.house or "logos"


def _comes_with(card):
    """What a deck with this card would have outside its 36."""
    if card.type == "prophecy":
        others = (each for each in ("bad-omen", "overreach", "the-second-mouse", "the-early-bird") if each != card.id)
        return {"prophecies": paired([card.id, *others])[:4]}
    if card.type == "archon power":
        return {"archon_power": card.id}
    if card.printed.is_token or any("token" in word for word in words_in(card.printed)):
        return dict.fromkeys(("token", "opponent_token"), card.id if card.printed.is_token else "grunt")
    return {}


def _entry(card):
    if card.printed.is_token:
        return {"card": "labwork", "token": True}
    return card.id if card.house else kf.placed(card.id, house=house_of(card))


def table(card, dice, **more):
    """Two allies of the card's house against Sanctum and Mars. The dice vary the numbers that cards ask about."""
    words = {
        "you": [kf.placed("Groke", damage=2, house=house_of(card)), kf.placed("Knoxx", aember=1, house=house_of(card))],
        "artifacts": [kf.placed("Library of Babble", house=house_of(card))],
        "opponent": ["Challe the Safeguard", kf.placed("Umbra", damage=1, aember=2), "Mindwarper", "Skeleton Key"],
        "hand": [kf.placed(title, house=house_of(card)) for title in ("Foozle", "Labwork")],
        "discard": ["Dust Imp", "Fanghouse"],
        "archives": ["Gub"],
        "opponent_hand": [kf.placed(title, house="sanctum") for title in ("Shooler", "Pound")],
        "opponent_discard": ["Healing Blast", "Yantzee Gang"],
        "opponent_archives": ["Redlock"],
        "opponent_houses": ["sanctum", "shadows", "mars"],
        "aember": dice.choice((3, 7)),
        "opponent_aember": dice.choice((1, 4, 8)),
        "opponent_keys": 1,
    }
    for word, cards in more.items():
        words[word] = [*words[word][:1], *cards, *words[word][1:]]
    return kf.scenario(**words, **_comes_with(card), house=house_of(card))


class Scene:
    def __init__(self, game, dice):
        self.game, self.dice, self.lines = game, dice, []

    def move(self, kind, subject=None, prefer=()):
        """Make the move if it is legal, and otherwise tell why not. `prefer` names the answers to give if offered."""
        game = self.game
        named = f"{kind} {subject}" if subject else kind
        if game.winner is not None:
            return
        move = next((each for each in game.legal_moves() if (each.kind, each.subject) == (kind, subject)), None)
        if move is None:
            in_reach = kind in ("house", "end") or subject in self._active_cards()
            self.lines += [f"  {named}? {game.why_not(kind, subject)[0].text}"] if in_reach else []
            return
        told, answers = len(game.log), []
        game.do(move)
        while game.choice:
            option = self._answer(prefer)
            answers.append(_name(option))
            game.choose(option)
        story = [line.text for line in game.log[told:] if line.kind not in ROUTINE]
        if story or answers:
            self.lines.append(f"  {' > '.join([named, *answers])}: {' '.join(story)}".rstrip())

    def _active_cards(self):
        player = self.game.players[self.game.active_player]
        return {card.id for card in player.hand + player.battleline + player.artifacts}

    def _answer(self, prefer):
        options = sorted(self.game.choice.options, key=_name)
        preferred = [each for each in options if each.card and each.card.id in prefer]
        return self.dice.choice(preferred or [each for each in options if each.word not in DECLINING] or options)

    def show(self):
        for side in self.game.table().sides:
            cards = " | ".join(map(str, side.battleline + side.artifacts))
            self.lines.append(f"  = {side.aember} Æmber, key cost {side.key_cost}: {cards}".rstrip())


def _name(option):
    return option.card.title if option.card else option.label


def _play(card, dice):
    """Play it, and if it leaves anything behind, a round in which both players do a little of everything."""
    hand = [] if lies_outside(card.id) else [_entry(card), *filter(None, [card.printed.other_half])]
    scene = Scene(table(card, dice, hand=hand), dice)
    if hand and kf.scenario(hand=hand, house=house_of(card)).why_not("play", card.id):
        scene.game.players[0].aember = 7
    kind = "prophecy" if card.type == "prophecy" else "play"
    scene.move(kind, card.id, prefer=("groke",) if card.type == "upgrade" else ())
    if _has_a_constant_ability(card) or scene.game.table().lasting:
        scene.show()
        for kind, subject in [("play", "foozle"), ("discard", "labwork"), ("action", "library-of-babble")]:
            scene.move(kind, subject)
        for kind, subject in [("reap", "knoxx"), ("fight", "groke"), ("end", None), ("house", "sanctum")]:
            scene.move(kind, subject)
        for kind, subject in [("play", "shooler"), ("play", "pound"), ("reap", "challe-the-safeguard"), ("end", None)]:
            scene.move(kind, subject)
        scene.move("house", house_of(card))
    return scene.lines


def _has_a_constant_ability(card):
    printed = card.printed
    lead_ins = {ability for abilities in printed.own.values() for ability in abilities}
    return len(printed.abilities) > len(printed.keywords) + len(lead_ins)


def _use(card, dice):
    """From a table on which it is ready: each use that sets off something of its own, and being attacked."""
    bearer = "foozle" if card.type == "upgrade" else card.id
    entry = kf.placed("Foozle", upgrades=[card.id], house=house_of(card)) if card.type == "upgrade" else _entry(card)
    labels, anything = set(card.printed.own), _has_a_constant_ability(card) and card.type != "artifact"
    uses = {
        "reap": anything or "reap" in labels,
        "fight": anything or card.keywords or labels - {"play", "reap", "action", "omni", "destroyed"},
        "action": labels & {"action", "omni"} or card.type == "upgrade",
    }
    lines = []
    for kind in filter(uses.get, uses):
        scene = Scene(table(card, dice, you=[entry]), dice)
        scene.move(kind, bearer, prefer=("mindwarper",))
        lines += scene.lines
    if anything or card.keywords or labels & {"destroyed", "armor_prevents"}:
        ogre = kf.made_up(15, title="Ogre")
        scene = Scene(kf.scenario(["Groke", entry], [ogre], active="opponent", aember=3, **_comes_with(card)), dice)
        scene.move("fight", "made-up", prefer=(bearer,))
        lines += scene.lines
    return lines


def _scrap(card, dice):
    scene = Scene(table(card, dice, hand=[_entry(card)]), dice)
    scene.move("discard", card.id)
    return scene.lines


def _fate(card, dice):
    """From under a prophecy that the opponent fulfills by reaping."""
    prophecies = [kf.placed("Overreach", under=[_entry(card)]), "Bad Omen", "The Early Bird", "The Second Mouse"]
    theirs = [kf.placed("Challe the Safeguard", damage=1), kf.placed("Umbra", aember=2), "Mindwarper", "Skeleton Key"]
    piles = {"opponent_hand": ["Shooler", "Pound"], "opponent_discard": ["Gub"], "aember": 3, "opponent_aember": 4}
    scene = Scene(
        kf.scenario(["Groke", "Knoxx"], theirs, active="opponent", house="sanctum", prophecies=prophecies, **piles),
        dice,
    )
    scene.move("reap", "challe-the-safeguard")
    return scene.lines


def playthrough(card):
    dice = random.Random(card.id)
    lines = _play(card, dice) + (_use(card, dice) if card.type in ("creature", "artifact", "upgrade") else [])
    lines += _scrap(card, dice) if "scrap" in card.printed.own else []
    lines += _fate(card, dice) if "fate" in card.printed.own else []
    return "\n".join([card.title, *lines]) + "\n"
