"""Each kind of claim in an explanation, checked on every line of play. Nothing here is shared with what makes them."""

from collections import Counter

from kf_widgets.engine import stats
from kf_widgets.engine.records import Move
from kf_widgets.engine.rules import legality
from kf_widgets.engine.rules.legality import uses
from kf_widgets.engine.sources import lead_in_abilities
from kf_widgets.engine.visibility import sees
from kf_widgets.lessons.causes.aims import aims_of
from kf_widgets.scripts.story import Story
from tests.lessons.every_line import BEGINS, Way, alike, counter, endings, totals, ways_from, with_doers

SHIELDING = {"armor", "eluded", "immune", "invulnerability", "invulnerable", "redirected", "rescued"}
OF_A_PLAYER = {"short_of_key", "forge_barred", "chains_gained"}
OF_A_PLAYER |= {"lost", "captured", "intercepted", "gained", "bonus", "stole", "recovered", "was_paid"}


class Judge:
    """Has a method for each kind of claim, which says whether it is true."""

    def __init__(self, tree, end, diagnosis):
        self.tree, self.end, self.diagnosis = tree, end, diagnosis
        ends = tree.grader.story(end).moves()
        starts = [tree.grader.start, *ends]
        own = [number for number in range(len(ends)) if starts[number].state.active == 0]
        first, last = [*own, len(ends)][diagnosis.number - 1 : diagnosis.number + 1]
        self.is_latest, self.start, self.made = first == own[-1], starts[first], ends[first]
        self.origin, self.turn = tree.at(self.start), self.start.state.turn
        move = None if self.start.question else self.made.action
        self.fatal = Way(move, self.made, Story(self.start, starts[last]).events, tree.at(starts[last]))
        self.last_made = ends[own[-1]]
        self.reply = Story(self.last_made, end).events
        self.later = ways_from(self.fatal)
        self.events = [event for way in self.later for event in way.events]
        self.claims = [*diagnosis.shortfall, *diagnosis.reasons]
        self.aims = diagnosis.shortfall[0].detail

    def false_claims(self):
        false = [claim for claim in self.claims if not (getattr(self, claim.kind)(claim) and self._in_view(claim))]
        return false if self._blames_rightly() else ["the move", *false]

    def _blames_rightly(self):
        found = self.diagnosis
        same = found.move.start is self.start and found.is_latest == self.is_latest
        same = same and self.tree.at(found.way_back).solvable and (found.way_back is self.start or not found.fatal)
        return same and not self.fatal.to.solvable and (self.origin.solvable or not found.fatal)

    def _in_view(self, claim):
        shown = {card for event in self.reply if event.kind == "played" for card in event.cards}
        cards = filter(None, (claim.card, claim.other, *claim.cards))
        return all(sees(self.start.state, x, 0) or sees(self.made.state, x, 0) or x in shown for x in cards)

    # What was lost

    def _counting(self, aims):
        """The ways after which the goal's terms of time are met, and the opponent hasn't spent what was to be taken."""
        robs = any(aim.fact.who == "opponent" and aim.fact.name in ("aember", "at_check") for aim in aims)
        parts = list(aims_of(self.tree.grader.exercise.goal))
        terms = [
            x.part for x in parts if x.is_about_time or (robs and (x.fact.name, x.fact.who) == ("keys", "opponent"))
        ]
        return [way for way in self.later if all(term.holds(way.to.story) for term in terms)]

    def out_of_reach(self, claim):
        return not any(
            all(aim.part.holds(way.to.story) for aim in claim.detail) for way in self._counting(claim.detail)
        )

    not_together = out_of_reach

    def _purses(self, aim):
        seat = int(aim.fact.who == "opponent")
        for way in self._counting([aim]):
            if aim.fact.name == "at_check":
                yield stats.spendable(way.to.state, seat), stats.key_cost(way.to.state, seat)
            elif way.to.over:
                moment = way.to.moment if aim.fact.name == "keys" and not seat else way.made
                at = [state for event, state in moment.replay() if event.kind == "turn_began"][-1]
                yield stats.spendable(at, seat), stats.key_cost(at, seat)

    def at_best(self, claim):
        aim = claim.detail[0]
        best, ways = max if aim.way == "more" else min, self._counting([aim])
        if card := claim.card:
            states = [way.to.state for way in ways if card in way.to.state.in_play]
            pairs, best = [(state.damage.get(card, 0), stats.power(state, card)) for state in states], max
        elif aim.fact.name in ("keys", "at_check") or aim.fact.kinds == {"check"}:
            pairs = list(self._purses(aim))
        else:
            pairs = [(aim.fact.of(way.to.story), 0) for way in ways]
        return (claim.amount, claim.bound) in pairs and claim.amount - claim.bound == best(a - b for a, b in pairs)

    def key_cost(self, claim):
        cost = next(each.bound for each in self.diagnosis.shortfall if each.kind == "at_best")
        return all(each.what == "change" for each in claim.detail if each.source) and cost == stats.KEY_COST + sum(
            each.amount for each in claim.detail if each.source
        )

    def cannot_afford(self, claim):
        offers = [event for event in self.events if event.kind in ("short_of_key", "forged") and event.player == 0]
        best = max(offer.amount - offer.detail for offer in offers)
        named = (claim.card, claim.amount, claim.bound) in [(x.cause, x.amount, x.detail) for x in offers]
        return named and claim.amount - claim.bound == best < 0

    def armored(self, claim):
        stopped = any(event.kind == "armor" and event.card is claim.card for event in self.events)
        used = claim.card in self.start.state.armor_used
        return (stopped or used) and claim.amount in [stats.armor(way.to.state, claim.card) for way in self.later]

    # What happened

    def _bears_on_the_goal(self, event):
        """It is about a card that the lost aim names or counts, or about its pool, or about the card that was moved."""
        facts = [aim.fact for aim in self.aims]
        named = [card for fact in facts for title in fact.cards for card in self.origin.story.copies(title)]
        counted = [self.start.state.sides[x.who == "opponent"].battleline for x in facts if x.name == "creatures"]
        if any(event.kind in fact.kinds for fact in facts if fact.name == "happened"):
            return True
        if {event.card, event.other} & {*named, *(card for line in counted for card in line)}:
            return True
        if event.kind in OF_A_PLAYER:
            return any(fact.who == ("you", "opponent")[event.player] for fact in facts)
        shields = event.kind in SHIELDING
        if shields and min(totals(self.origin, self.turn, counter("destroy", event.card), to_the_goal=True)):
            return True
        return self.fatal.move.card in (event.cause, event.other, event.kind == "icon_idle" and event.card) and any(
            self._is_the_move(way) and event.kind not in [each.kind for each in way.events] for way in self._good_ways()
        )

    def told(self, claim):
        sources = [event for event in claim.detail if event.kind == "ability" and event.card is claim.detail[-1].cause]
        return all(x in self.fatal.events and (x in sources or self._bears_on_the_goal(x)) for x in claim.detail)

    def repriced(self, claim):
        costs = [stats.key_cost(moment.state, claim.detail) for moment in (self.start, self.made)]
        return costs == [claim.bound, claim.amount] and (claim.amount < claim.bound) == bool(claim.detail)

    def doomed(self, claim):
        plays = [way for way in self.later if way.move == Move("play", claim.card)]
        needed = min(totals(self.origin, self.turn, counter("play", claim.card), to_the_goal=True))
        return needed and plays and not any(claim.other in way.made.state.in_play for way in plays)

    def outraced(self, claim):
        has_won = self.end.state.winner == 1
        return claim.certain == has_won and all(way.to.state.winner == 1 for way in self.later if way.to.over)

    def felled(self, claim):
        fallen = [event for event in self.fatal.events if event.kind == "destroyed" and event.cause is claim.card]
        return set(claim.cards) <= {event.card for event in fallen if self._bears_on_the_goal(event)}

    def survived(self, claim):
        state, card = self.made.state, claim.card
        lives = not any(event.kind == "destroyed" and event.card is card for event in self.events)
        return lives and (state.damage.get(card), stats.power(state, card)) == (claim.amount, claim.bound)

    def answered(self, claim):
        def taken(events):
            takings = (("stole", 1), ("lost", 0), ("captured", 0))
            return sum(x.amount for x in events if x.cause is claim.card and (x.kind, x.player) in takings)

        replies = [self.reply] if claim.certain else [way.events for way in self.later]
        return claim.amount in map(taken, replies)

    def undone(self, claim):
        wanted = [aim.part for aim in aims_of(self.tree.grader.exercise.goal) if not aim.is_about_time]
        said = [(x.kind, x.player, x.card, x.amount) for x in claim.detail]

        def undoes(made, end):
            reply = [(x.kind, x.player, x.card, x.amount) for x in Story(made, end).events]
            held, holds = (all(part.holds(self.tree.grader.story(at)) for part in wanted) for at in (made, end))
            return held and not holds and not Counter(said) - Counter(reply)

        if claim.certain:
            return undoes(self.last_made, self.end)
        seen = all(sees(self.start.state, card, 0) for event in claim.detail for card in event.cards)
        return seen and any(undoes(way.made, self.tree.grader.replied(way.made)) for way in self.later if way.to.over)

    def was_ready(self, claim):
        tried = any((x.kind, x.cause, x.card) == ("already_ready", claim.card, claim.other) for x in self.fatal.events)
        return tried and claim.other not in self.start.state.exhausted

    def warded(self, claim):
        had, has = (claim.card in moment.state.tokens.get("warded", ()) for moment in (self.start, self.made))
        spent = any(event.rule == "ward.protects" and event.card is claim.card for event in self.fatal.events)
        return spent and (not has or not had) and claim.card in self.made.state.in_play

    def unfulfilled(self, claim):
        made_active = self.fatal.move == Move("prophecy", claim.card)
        return made_active and all(claim.card in way.to.state.under for way in self.later)

    # What the goal needed

    def only_reach(self, claim):
        events = [pair for first in self.origin.ways for way in ways_from(first) for pair in with_doers(way.events)]
        harmers = [
            doer for event, doer in events if event.kind in ("damaged", "destroyed") and event.card is claim.other
        ]
        return claim.card is self.fatal.move.card and bool(harmers) and all(alike(x, claim.card) for x in harmers)

    def needed(self, claim):
        count = counter(claim.detail.kind, claim.card)
        wanted = totals(self.origin, self.turn, count, to_the_goal=True)
        most = count(self.fatal.events) + max(totals(self.fatal.to, self.turn, count, to_the_goal=False))
        # It is said to be ruled out unless what stands in its way is named next.
        obstacles = {each.kind for each in self.claims if each.card is claim.card} & {"spent", "refused"}
        short = most < claim.amount or (obstacles and claim.detail.kind in (*BEGINS, "fate"))
        return short and claim.bound == most and claim.amount in ({min(wanted)} if claim.certain else wanted)

    def refused(self, claim):
        state, card = self.made.state, claim.card
        if state.in_play.get(card) == 1:
            return all(claim.detail in uses.attack(state, each, card) for each in state.sides[0].battleline)
        return any(claim.detail in legality.refusals(state, Move(kind, card)) for kind in BEGINS)

    def spent(self, claim):
        card, before, after = claim.card, self.start.state, self.made.state
        kinds = {event.kind for event in self.fatal.events if event.card is card}
        gone = card in before.in_play and card not in after.in_play
        return {
            "exhausted": card in after.exhausted and card not in before.exhausted and "shook_off_stun" not in kinds,
            "stunned": card in before.stunned and card not in after.stunned and card in after.exhausted,
            "discard": self.fatal.move == Move("discard", card),
            "play": self.fatal.move == Move("play", card),
            "destroyed": gone and "destroyed" in kinds,
            "removed": gone,
            "unmasked": claim.other and card in before.pieces(claim.other) and card in after.sides[0].discard,
            "no_fate": self.fatal.move.card is card and "fate" in card.printed.own and card not in after.sides[0].hand,
            "fell_fighting": gone and {"attacked", "destroyed"} <= kinds and lead_in_abilities(before, card, "fight"),
            "omega": "played" in kinds and "omega" in card.printed.keywords and after.turn > before.turn,
        }[claim.detail]

    def elusive(self, claim):
        return claim.card in self.made.state.in_play and stats.keyword(self.made.state, claim.card, "elusive")

    def unmet(self, claim):
        kinds = {event.kind for event in self.events if event.cause is claim.card}
        return "condition_unmet" in kinds and kinds.isdisjoint(("gained", "stole", "captured", "lost", "drew"))

    # What could have been done

    def _good_ways(self):
        return [way for first in self.origin.ways if first.to.solvable for way in ways_from(first) if way.to.solvable]

    def _is_the_move(self, way):
        move = self.fatal.move
        return way.move == move or (way.move.kind == move.kind and alike(way.move.card, move.card))

    def other_answer(self, claim):
        """The answers before the one that is blamed could stand, and with it the goal was gone."""

        made = [
            end for end in endings(self.start, self.fatal.move) if self.tree.at(self.tree.grader.replied(end)).solvable
        ]
        given, number = self.made.answers, claim.amount
        beginnings = {end.answers[:length] for end in made for length in (number, number + 1)}
        blamed = self.made.given_answers()[number][1] == claim.detail[1]
        return blamed and given[:number] in beginnings and given[: number + 1] not in beginnings

    def too_early(self, claim):
        now = any(self._is_the_move(way) and way.to.solvable for way in self.origin.ways)
        return claim.card is self.fatal.move.card and not now and any(map(self._is_the_move, self._good_ways()))

    def needless(self, claim):
        return not any(map(self._is_the_move, self._good_ways()))

    def unused(self, claim):
        return any(way.move == Move(claim.detail, claim.card) and way.to.solvable for way in self.origin.ways)

    def house_ability(self, claim):
        def sets_it_off(way):
            return any(event.kind == "ability" and event.card is claim.card for event in way.events)

        return not sets_it_off(self.fatal) and any(sets_it_off(way) and way.to.solvable for way in self.origin.ways)

    def house_leaves(self, claim):
        state = self.made.state
        cards = (*state.sides[0].hand, *state.sides[0].battleline, *state.sides[0].artifacts)
        kinds = set(BEGINS) - {"discard"}
        usable = {card for card in cards if not all(legality.refusals(state, Move(kind, card)) for kind in kinds)}
        return state.house == claim.detail and set(claim.cards) == usable
