"""From a command line to a session: a new game, a scenario's, or a saved one."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lifecli.cli.options import NewGame, TableOptions, chosen_edition
from lifecli.cli.seating import seat_again, seats_named
from lifecli.engine.chance import fresh_seed
from lifecli.engine.edition import Edition
from lifecli.engine.game import TurnRecord
from lifecli.errors import FileError, LifeError
from lifecli.saves import folder
from lifecli.saves.autosave import Autosave
from lifecli.saves.settings import read_settings
from lifecli.session.match import Match
from lifecli.session.pace import BOOK, FLOW, SCRIPT
from lifecli.session.seats import Seat
from lifecli.session.session import Session
from lifecli.ui.console.preferences import Preferences, is_on
from lifecli.words import pick, printable

if TYPE_CHECKING:
    from lifecli.saves.last_table import TableSetup
    from lifecli.scenario.runner import Run


def new_session(
    edition: Edition[Any],
    seats: list[Seat],
    seed: int | None,
    real_wheel: bool = False,
    open_hands: bool = False,
) -> Session:
    names = [seat.name for seat in seats]
    session = Session(Match.new(edition, names, fresh_seed() if seed is None else seed, real_wheel), seats)
    session.seats.open_hands = open_hands
    session.give_head_starts()
    return session


def session_for(new: NewGame, seats: list[Seat] | None = None) -> Session:
    """The game that a command line describes: by its players, or by a scenario. `seats` stand for those."""
    if new.scenario is None:
        game = chosen_edition(new.edition, new.variant, new.house_rules)
        return new_session(game, seats or seats_named(new.players), new.seed, new.real_wheel, new.open_hands)
    from lifecli.cli.from_scenario import played

    if new.variant is not None or new.house_rules:
        raise LifeError("with --from, house rules come from the scenario's `options` and `variant`")
    session = session_after(played(new.scenario, new.edition), new.players, new.seed)
    session.match.real_wheel, session.seats.open_hands = new.real_wheel, new.open_hands
    return session


def edition_of(setup: "TableSetup") -> Edition[Any]:
    return chosen_edition(setup.edition or None, setup.variant or None, setup.house_rules)


def session_of(setup: "TableSetup", seed: int | None = None) -> Session:
    """The game that was chosen in set-up."""
    return new_session(edition_of(setup), setup.seats, seed, setup.real_wheel, setup.open_hands)


def rematch_of(old: Autosave) -> Autosave:
    """The next game of a series, with the same players, rules and pace."""
    match, pace = old.session.match, old.session.pace
    seats = [seat.for_rematch() for seat in old.session.seats.values()]
    session = new_session(match.edition, seats, None, match.real_wheel, old.session.seats.open_hands)
    session.pace.name, session.pace.chosen, session.pace.fast = pace.name, pace.chosen, pace.fast
    session.tips = False
    return old.for_rematch(session)


def session_after(run: "Run", players: Sequence[str] = (), seed: int | None = None) -> Session:
    """The table where a run stands. Its players are people, except those that `players` makes computers."""
    from lifecli.scenario.runner import Run

    scenario = run.scenario
    start = Run(scenario)
    opening = TurnRecord(scenario.start, events=start.played[0].events)
    match = Match(scenario.seed if seed is None else seed, [opening], start.state)
    match.fresh += opening.events
    for fix in run.played[0].fixes:
        match.fix(fix)
    for turn in run.played[1:]:
        if turn.events:
            match.play_turn(turn.before, turn.steps)
    seats = {player.name: Seat(player.name) for player in match.state.players}
    for seat in seats_named(players):
        seats[pick("player", seat.name, seats)].take_computer(seat)
    return Session(match, list(seats.values()))


def keep(session: Session, save: Path | None, no_save: bool) -> Autosave:
    if save and no_save:
        raise click.UsageError("give --save or --no-save, not both")
    return Autosave(session) if no_save else Autosave.for_new_game(session, save)


def latest_game(finished: bool) -> Path | None:
    """The latest finished save, or the latest unfinished one. It reports any later that is unreadable."""
    for path, heading in folder.saved_games():
        if isinstance(heading, FileError):
            click.echo(f"Passing over {printable(str(heading))}", err=True)
        elif heading.finished == finished:
            return path
    return None


def reopen(path: Path | None, players: Sequence[str] = (), hosting: bool = False) -> Autosave:
    """A saved game; without a path, the latest that is unfinished. `players` replace its computers."""
    if (path := path or latest_game(finished=False)) is None:
        raise LifeError(f"there is no unfinished game in {folder.home()}; `lifecli play` starts one")
    autosave = Autosave.resume(folder.locate(path))
    try:
        if autosave.session.in_lobby and not hosting:
            raise FileError(path, "this game is still in its lobby; `lifecli host --resume` opens that again")
        seat_again(autosave.session, players)
    except LifeError:
        autosave.close()
        raise
    return autosave


def set_pace(session: Session, table: TableOptions, piped: bool) -> None:
    """What the command line leaves out stays as it was saved, except that piped answers need `script`."""
    pace, usual = session.pace, {} if piped else read_settings()
    if table.pace:
        pace.choose(table.pace)
    else:
        pace.name = SCRIPT if piped else pace.chosen or (FLOW if usual.get("pace") == FLOW else BOOK)
    session.tips = (session.tips and usual.get("tips") != "off") if table.tips is None else table.tips
    pace.set_fast(pace.fast if table.fast is None else table.fast)


def give_standing_orders(session: Session) -> None:
    """For a new game at a terminal, whose pace may pass small card windows unasked."""
    for name in session.people:
        session.seats[name].passes_small = session.pace.settings.passes_small


def preferences_for(table: TableOptions) -> Preferences:
    from lifecli.ui.console.settings import remembered_preferences

    preferences = remembered_preferences()
    preferences.animation &= not table.no_animation
    preferences.mouse &= not table.no_mouse
    preferences.scroll = table.scroll or is_on(os.environ.get("LIFECLI_SCROLL", ""))
    return preferences
