"""What is remembered of a game for the next bare `lifecli`. Every start needs this, and few need set-up."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lifecli.cli.options import chosen_edition
from lifecli.engine.edition import Edition
from lifecli.errors import LifeError
from lifecli.saves.last_table import TableSetup, read_last_table, write_last_table
from lifecli.session.session import Session
from lifecli.variants import built_in, built_in_owner


def remember(session: Session, variant: str = "") -> None:
    """Keep a table for the next bare `lifecli`. `variant` is what its command line or set-up named.

    Nothing is kept of a game among computers, or of a saved one whose variant file is no longer known.
    """
    game = session.match.edition
    file = (read_last_table() or TableSetup()).variant_file
    if variant and not built_in_owner(variant, game.name):
        variant = file = os.path.abspath(variant)
    found = _base_of(game, [variant, *built_in(game.name), file])
    if found and not all(seat.level for seat in session.seats.values()):
        variant, base = found
        values = {name: getattr(game.rules, name) for name in game.all_options}
        house_rules = [
            f"{name}={it}".lower() for name, it in values.items() if it != getattr(base.rules, name)
        ]
        seats, pace = list(session.seats.values()), session.pace
        real_wheel = session.match.real_wheel
        setup = TableSetup(
            game.name, seats, variant, (*house_rules,), pace.chosen, pace.fast, real_wheel, file
        )
        write_last_table(replace(setup, open_hands=session.seats.open_hands))


def _base_of(game: Edition[Any], variants: list[str]) -> tuple[str, Edition[Any]] | None:
    """The first of some variants that has this game's board and cards. "" stands for the box."""
    for variant in variants:
        with suppress(LifeError):
            if (base := chosen_edition(game.name, variant or None, ())).variant == game.variant:
                return variant, base
    return None
