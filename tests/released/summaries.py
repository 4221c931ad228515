"""What a stored game must still be once it is opened, in terms that no release may change."""

PLAYER_FIELDS = ("aember", "keys", "chains", "hand", "discard", "archives", "purged", "battleline", "artifacts")


def own(game):
    """The user's bot of a stored match, which knows it by this name."""
    return game.choice.options[0] if game.choice else game.legal_moves()[0]


def table(game):
    def shown(value):
        if isinstance(value, int):
            return value
        facts = ("id", "owner", "power", "armor_left", "damage", "aember", "exhausted", "stunned", "doom")
        return [" ".join(str(getattr(card, fact)) for fact in facts) if card.power else card.id for card in value]

    return [[shown(getattr(player, name)) for name in PLAYER_FIELDS] for player in game.players]


def decisions(game):
    twin, made = game.fork(), 0
    while twin.can_undo:
        twin.undo()
        made += 1
    return made


def what_follows(game):
    """The legal moves and key costs over the next two turns, in which lasting effects show."""
    twin, seen = game.fork(), []
    for _ in range(5):
        while twin.choice:
            twin.choose(twin.choice.options[0])
        moves = twin.legal_moves()
        named = sorted({f"{move.kind} {move.subject}" for move in moves if move.kind != "discard"})
        seen.append(f"{[side.key_cost for side in twin.table().sides]} {', '.join(named)}")
        if moves:
            twin.do(moves[-1] if moves[-1].kind == "end" else moves[0])
    return seen


def summary(game):
    return {
        "table": table(game),
        "decisions": decisions(game),
        "question": game.choice and [game.choice.purpose, len(game.choice.all_options)],
        "lasting": [each.source.id for each in game.table().lasting],
        "then": what_follows(game),
    }
