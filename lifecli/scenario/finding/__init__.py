"""`lifecli find`: searches for a turn in which something happens, shrinks it, and writes it as a scenario.

Nothing here knows an edition. All that it knows of a game, it learns by playing the rules.
"""
