"""The commands of the modern edition."""

from lifecli.engine import verbs
from lifecli.engine.questions import Answer
from lifecli.engine.verbs import (
    Misshapen,
    Phrase,
    TargetFirst,
    Verb,
    bare,
    with_amount,
    with_card,
    with_count,
    with_id,
    with_player,
)
from lifecli.errors import Malformed
from lifecli.words import fold

NEWEST = "newest"


def steal_newest(target: str) -> Answer:
    return TargetFirst("steal", NEWEST, target)


def _invest(phrase: Phrase) -> Answer:
    (amount, numbers), *more = phrase.stakes()
    if more:
        raise phrase.expected()
    return Answer("invest", amounts=(amount,), numbers=numbers)


def _play(phrase: Phrase) -> Answer:
    if phrase.rest.startswith("spin"):
        error = Misshapen if phrase.rest in ("spin-2", "spin-4") else Malformed
        raise error('a Spin to Win card is played by naming more numbers: "invest 5k on 3 7"')
    return with_card(phrase)


def _steal(phrase: Phrase) -> Answer:
    """A player's whole name comes first, as it did before there was a word to follow it."""
    target, _, word = phrase.rest.rpartition(" ")
    if word == NEWEST and target and phrase.rest not in map(fold, phrase.names):
        return steal_newest(phrase.player(target))
    return with_player(phrase)


VERBS = {
    "road": verbs.ROAD,
    "buy": verbs.BUY,
    "repay": verbs.REPAY,
    "borrow": Verb(with_count, "borrow 2", "before your turn's first spin"),
    "play": verbs.PLAY._replace(read=_play),
    "career": Verb(with_id, "career doctor", "in a job search"),
    "salary": Verb(with_amount, "salary 90000", "in a job search"),
    "retrain": Verb(bare, "retrain", "at the end of the school road"),
    "raise": Verb(bare, "raise", "at the end of the school road"),
    "invest": Verb(_invest, "invest 20k on 3", "once at Spin to Win, with the cash for a stake"),
    "sue": Verb(with_player, "sue Bob", "on a lawsuit space"),
    "steal": Verb(_steal, "steal Bob", "when a tile is due and the pile is empty"),
    "retire": Verb(with_id, "retire acres", "at the end of the road"),
    "tile": Verb(with_amount, "tile 50000", "at Millionaire Estates"),
}
