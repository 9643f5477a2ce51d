"""A played game, or some of its turns, as a scenario file."""

from pathlib import Path
from typing import Any

from lifecli.engine.state import State
from lifecli.errors import FileError, Impossible, LifeError, Malformed
from lifecli.files.reader import MAX_BYTES, parse_toml
from lifecli.files.writer import write_whole
from lifecli.scenario.export import export
from lifecli.scenario.keys import MAX_TURNS
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.match import Match
from lifecli.session.session import Session
from lifecli.variants.reading import MAX_EDITS
from lifecli.words import MAX_AMOUNT, listed, plural, quoted, read_span

SPOILER = "This game is not finished, and the scenario shows all of its secrets: every hand, tile and deck."


def read_turns(text: str | None, match: Match) -> range:
    """Read "40-42" or "40". None is every completed turn."""
    completed = len(match.past) - 1
    if not completed:
        raise LifeError("no turn has been completed yet, so there is nothing to export")
    if text is None:
        return range(1, completed + 1)
    if (ends := read_span(text)) is None:
        raise Malformed(f"--turns takes a turn or a range, such as 40 or 40-42, not {quoted(text)}")
    first, last = ends
    if not 1 <= first <= last <= completed:
        raise Malformed(
            f"--turns {first}-{last} is not a range within the {plural(completed, 'completed turn')}"
        )
    return range(first, last + 1)


def scenario_text(match: Match, numbers: range, expect: bool = True) -> str:
    turns = match.turns[numbers.start : numbers.stop + 1]
    for turn in turns:
        if turn.outdated:
            raise _outdated(turn.before.turn + 1, turn.outdated)
    names = listed(player.name for player in match.state.players)
    span = f"turns {numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else f"turn {numbers[0]}"
    title = f"A {match.edition.name} game of {names}, {span}"
    try:
        text = export(title, turns, expect, match.past[0] if numbers.start == 1 else None)
    except Impossible as error:
        raise _outdated(numbers[0], str(error)) from None
    if limit := _limit_passed(turns[0].before, len(numbers), text):
        raise LifeError(f"a scenario cannot hold {span}: {limit}")
    return text


def _limit_passed(start: State[Any], turns: int, text: str) -> str:
    """Why an export could not be read again; empty if it could."""
    if turns > MAX_TURNS or len(text.encode()) > MAX_BYTES:
        return "it would be too long; --turns picks fewer"
    if any(
        max(abs(each.cash), each.notes, each.salary, each.children) > MAX_AMOUNT for each in start.players
    ):
        return f"a player would start with more than {MAX_AMOUNT:,} of something; --turns picks earlier turns"
    if len(start.edition.variant.spaces) > MAX_EDITS:
        return f"its board has more than {MAX_EDITS:,} edits"
    return ""


def _outdated(turn: int, reason: str) -> LifeError:
    return LifeError(
        f"this version of lifecli cannot set up turn {turn}: {reason}; --turns picks other turns"
    )


def passes(text: str) -> bool:
    """Whether an exported scenario passes. It fails only if the rules have been corrected since the game."""
    try:
        return Run(read_scenario(parse_toml(text, "export"))).finish().failure is None
    except FileError:
        return False


def write_scenario(path: Path, text: str, session: Session) -> None:
    write_whole(path, text.encode(), private=not session.finished)
