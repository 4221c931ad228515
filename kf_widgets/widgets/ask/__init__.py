"""The Ask page: one box for rules, rulings, cards and fights."""
