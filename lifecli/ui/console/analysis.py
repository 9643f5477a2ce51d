"""`odds` and `review`, the two commands that take seconds. Each replies with a job."""

from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from lifecli.engine.game import TurnRecord
from lifecli.errors import Refused
from lifecli.session.match import Match
from lifecli.ui.console.context import Context, Job, Reply
from lifecli.ui.text.status import odds_as_bars, odds_in_words
from lifecli.ui.text.styled import dim, line

if TYPE_CHECKING:
    from lifecli.ai.odds import Chance

_SECONDS_BETWEEN_NOTES = 1.5
_ROWS_AROUND_A_PAGE = 4


def odds(context: Context, speaker: str, rest: str) -> Reply:
    session, match, state = context.session, context.session.match, context.session.match.state
    if state.over and not session.finished:
        raise Refused("the last move has been made, and only the count can say who has won")
    job = Job(
        ("odds", session.rewinds, session.fixes, state.turn, state.spins, state.answers),
        partial(odds_in, match.now, match.game.pending is not None, bool(match.past)),
        lambda chances: Reply(
            odds_in_words(chances) if context.plain else odds_as_bars(chances, session.seats.colors)
        ),
    )
    return Reply([line(dim("Playing the rest of the game many times over…"))], job=job)


def odds_in(turn: TurnRecord, begun: bool, opened: bool) -> list["Chance"]:
    """It takes the turn in hand alone, since a whole game would be slow to send to another process."""
    from lifecli.ai.odds import odds as estimate

    match = Match(0, [TurnRecord(turn.before)] if opened else [], turn.before)
    if begun:
        match.return_to(turn, len(turn.taken))
    return estimate(match.imagined)


def review(context: Context, speaker: str, rest: str) -> Reply:
    from lifecli.session.review import Review, review_of
    from lifecli.ui.text.review import ReviewText

    session, noted = context.session, monotonic()
    if not session.finished:
        raise Refused("the game is not finished, and a review would show its secrets")

    def reply(found: Review) -> Reply:
        text = ReviewText(found, session.ending, context.narrator)
        return Reply(text.lines(context.output.height - _ROWS_AROUND_A_PAGE, not context.preferences.scroll))

    def progress(turn: int) -> None:
        nonlocal noted
        if monotonic() > noted + _SECONDS_BETWEEN_NOTES:
            noted = monotonic()
            context.show_now(Reply([line(dim(f"Turn {turn} of {session.match.state.turn}…"))]), "review")

    job = Job("review", partial(review_of, session.match.turns), reply, progress)
    return Reply([line(dim("Trying every spin and every choice another way…"))], job=job)
