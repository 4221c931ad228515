"""Star Alliance in More Mutation: rare branches."""

import kf_widgets as kf


def test_j43g3r_lets_two_creatures_of_other_houses_fight_after_its_own_fight():
    game = kf.scenario(["j43g3r-v", "Troll", "Krump", "Bumpsy"], ["Urchin", "Toad", "Gub"], house="Star Alliance")

    def fighters():
        return {move.subject for move in game.legal_moves() if move.kind == "fight"}

    assert fighters() == {"j43g3r-v"}
    game.fight("j43g3r-v", "Urchin")
    game.fight("Troll", "Urchin")
    assert fighters() == {"krump", "bumpsy"}
    game.fight("Krump", "Toad")
    assert fighters() == set()
