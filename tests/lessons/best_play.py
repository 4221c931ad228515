"""What the learner can force in an exercise, against every reply."""

from kf_widgets.engine.history import Moment
from kf_widgets.engine.search import Search
from kf_widgets.lessons.grading import Grader
from kf_widgets.scripts.story import Story


def turn_under_way(node, seat):
    return node.situation.state.winner is None and node.situation.state.active == seat


class BestPlay:
    """Tries every line of both players. On the way it notes what would make the exercise unfair.

    `unseen_cards` are those that a player could have played, though the learner couldn't see them at the start.
    `soft_replies` counts the tables on which the opponent could deny the goal, but the exercise's reply doesn't.
    """

    def __init__(self, exercise, goal=None):
        self.exercise, self.goal = exercise, exercise.goal if goal is None else goal
        self.grader = Grader(exercise)
        you, opponent = self.grader.start.state.sides
        self._hidden = {*you.deck, *opponent.deck, *opponent.hand, *opponent.archives}
        self.unseen_cards, self.soft_replies = set(), 0
        self._known = {}

    def can_force(self, story):
        """Whether the goal is sure to be reached from the end of the story."""
        return self.forced_from(story.now, [each for each in story.events if each.kind in self.goal.kinds])

    def forced_from(self, situation, notes):
        key = situation.key(), tuple(sorted((each.kind, each.player, each.amount) for each in notes))
        if key not in self._known:
            self._known[key] = self._forced(situation, notes)
        return self._known[key]

    def _forced(self, situation, notes):
        state = situation.state
        if state.active == 1 and state.winner is None and self.exercise.reply:
            return self._against_every_reply(situation, notes)
        if self._reached(situation, notes):
            return True
        if self.grader.out_of_time(situation):
            return False
        return any(
            self._reached(node.situation, node.notes)
            if turn_under_way(node, 0)
            else self.forced_from(node.situation, node.notes)
            for node in self._turn(situation, notes)
        )

    def _against_every_reply(self, situation, notes):
        endings = (node for node in self._turn(situation, notes) if not turn_under_way(node, 1))
        holds = all(self.forced_from(node.situation, node.notes) for node in endings)
        if not holds and self.goal is self.exercise.goal:
            before = Moment(situation.state)
            reply = Story(before, self.grader.replied(before))
            noted = [*notes, *(each for each in reply.events if each.kind in self.goal.kinds)]
            self.soft_replies += self.forced_from(reply.now, noted)
        return holds

    def _reached(self, situation, notes):
        return self.goal.holds(Story.in_short(self.grader.start, situation.state, notes))

    def _turn(self, situation, notes):
        seat = situation.state.active

        def goes_on(node):
            side = node.situation.state.sides[seat]
            if going := turn_under_way(node, seat):
                self.unseen_cards |= self._hidden.intersection((*side.hand, *side.archives))
            return going

        return Search(situation, self.goal.kinds, notes).breadth_first(goes_on)

    def openings(self):
        """The first moves that keep the goal sure, with one answer or another to their questions."""
        search = Search(self.grader.start, self.goal.kinds)
        return {
            move
            for move in self.grader.start.legal
            for node in search.endings(search.root, move)
            if self.forced_from(node.situation, node.notes)
        }
