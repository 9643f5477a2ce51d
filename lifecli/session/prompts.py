"""What the table is waiting for: at one shared keyboard, or on one player's own screen."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from lifecli.engine.questions import Manner, Question

if TYPE_CHECKING:
    from lifecli.session.session import Session


class Stop(Enum):
    QUESTION = auto()
    SPIN = auto()
    """Enter spins, and the asides still open lapse."""
    ROUND = auto()
    """At one keyboard: everyone's wagers share a prompt, and Enter closes it."""
    CONTINUE = auto()
    CONSENT = auto()
    WAITING = auto()
    """On a screen of one's own: it is up to somebody else, though an aside may be open."""
    OVER = auto()


class Prompt(NamedTuple):
    stop: Stop
    name: str = ""
    question: Question | None = None
    """This player's open question."""


def awaited(table: "Session") -> list[Prompt]:
    """A prompt for each person who holds the game up, in the rules' order."""
    if table.vote:
        return [Prompt(Stop.CONSENT, name) for name in table.vote.undecided]
    if table.pace.paused:
        return [Prompt(Stop.CONTINUE, table.host_of(table.match.past[-1].player))]
    if table.match.state.over:
        return []
    game = table.match.game
    questions = game.questions
    if questions and questions[0].manner is not Manner.ASIDE:
        shared = questions[0].manner is Manner.ROUND and not table.online
        return [Prompt(Stop.ROUND if shared else Stop.QUESTION, q.player.name, q) for q in questions]
    if table.online and (waiting := table.waiters_with_asides()):
        return [Prompt(Stop.QUESTION, q.player.name, q) for q in waiting]
    name = table.host_of(table.match.now.player)
    return [Prompt(Stop.SPIN, name, game.question_for(name))]


def shared_prompt(table: "Session") -> Prompt:
    return next(iter(awaited(table)), Prompt(Stop.OVER))


def own_prompt(table: "Session", name: str) -> Prompt:
    prompts = awaited(table)
    if not prompts:
        return Prompt(Stop.OVER, name)
    aside = None if table.vote else table.match.game.question_for(name)
    return next((prompt for prompt in prompts if prompt.name == name), Prompt(Stop.WAITING, name, aside))
