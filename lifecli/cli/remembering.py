"""What is remembered of a game for the next bare `lifecli`. Every start needs this, and few need set-up."""

import os
from contextlib import suppress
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
        setup = TableSetup(
            edition=game.name,
            seats=list(session.seats.values()),
            variant=variant,
            house_rules=tuple(house_rules),
            pace=session.pace.chosen,
            fast=session.pace.fast,
            real_wheel=session.match.real_wheel,
            variant_file=file,
            open_hands=session.seats.open_hands,
        )
        write_last_table(setup)


def _base_of(game: Edition[Any], variants: list[str]) -> tuple[str, Edition[Any]] | None:
    """The first of some variants that has this game's board and cards. "" stands for the box."""
    for variant in variants:
        with suppress(LifeError):
            if (base := chosen_edition(game.name, variant or None, ())).variant == game.variant:
                return variant, base
    return None
