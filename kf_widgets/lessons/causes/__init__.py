"""Why a try at an exercise failed, worked out by comparing it with the lines of play that still reached the goal.

`explaining.py` finds the move that lost the goal, `shortfall.py` what was lost, and `reasons.py` how. Each makes
`Claim`s, which are data until `wording.py` says them. What a search hasn't proved is left unsaid.
"""
