"""The chances of winning, as the expert estimates them: in a position, and after each answer."""

from typing import Any

from lifecli.ai import strategy_for
from lifecli.ai.expert import Expert
from lifecli.engine.questions import Answer, Question
from lifecli.engine.state import View

ERROR = 0.02
"""Two answers whose chances differ by less than this cannot be told apart."""


def chances(view: View[Any]) -> dict[str, float]:
    """Everybody's chance at the start of a turn, from public facts alone. They add up to 1.

    They assume that all play as `steady` does from here on. In a finished game the winners share the
    whole chance, and if there is no winner, nobody has any.
    """
    names = [player.name for player in view.players]
    if view.over or view.winners:
        return {name: 1 / len(view.winners) if name in view.winners else 0.0 for name in names}
    return dict.fromkeys(names, 0.0) | _expert(view).chances(view)


def weigh(question: Question, view: View[Any], *others: Answer) -> dict[Answer, float]:
    """The asked player's chance after each answer that the expert considers, and after some `others`.

    They assume that this player goes on as the expert would, and the rest as `steady`. `view` is the
    player's own. It should hold the public events so far, which tell of the other hands.
    """
    expert = _expert(view)
    return expert.weighed(question, expert.informed(view), others)


def _expert(view: View[Any]) -> Expert[Any]:
    expert = strategy_for(view.edition, "expert")
    assert isinstance(expert, Expert)
    return expert
