"""What one player knows of the turn in hand, and the games that can be imagined from it.

A turn cannot be entered in its middle. So the cards are dealt anew as they might have lain at its start,
in a way that agrees with all that the player has seen since, and its steps are played again.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lifecli.ai import DEFAULT_LEVEL, suggest
from lifecli.engine.chance import Luck, shuffled
from lifecli.engine.events import Event
from lifecli.engine.fixes import Fix
from lifecli.engine.game import Game, Step, TurnRecord, check
from lifecli.engine.history import History
from lifecli.engine.questions import Answer, Question
from lifecli.engine.setup import face_down_cards
from lifecli.engine.state import Card, State
from lifecli.engine.tellings import Told
from lifecli.errors import Refused


class Knowledge(NamedTuple):
    """The turn in hand without what `viewer` may not know. In `before`, an unknown card is None."""

    viewer: str
    before: State[Any]
    steps: Sequence[Step | Fix]
    events: list[Event]
    """All of the game's, of which so many came `earlier` than this turn."""
    earlier: int


def knowledge_of(question: Question, history: History) -> Knowledge:
    """What the player who is asked `question` knows."""
    state, turn = history.state, history.now
    viewer, known = question.player.name, turn.before.copy()
    for key, piles in known.held.items():
        for name, pile in piles.items():
            if (key, name) != ("cards", viewer):
                pile[:] = [None] * len(pile)
    # A fix takes its card from anywhere in a deck, so that card says nothing of how many were drawn.
    fixed = [value for fix in turn.fixes for key, value, _ in fix.changes if key in state.edition.player_keys]
    for name, deck in known.decks.items():
        seen = _drawn_face_up(name, deck, state, fixed) + (
            len(question.shown) if name == question.deck else 0
        )
        for depth in [depth for depth, card in enumerate(deck) if card not in fixed][seen:][:1]:
            deck[depth:] = [None] * len(deck[depth:])
    drawn = [event for event in turn.events if event.kind == Told.CARD.kind]
    for depth, event in enumerate(drawn[: len(known.decks["share"])]):
        if event.reader == viewer:
            known.decks["share"][depth] = event.what
    events = [event for event in history.events if event.reader is None or event.reader == viewer]
    earlier = len(events) - sum(event.reader in (None, viewer) for event in turn.events)
    return Knowledge(viewer, known, history.public_steps, events, earlier)


def _drawn_face_up(name: str, before: list[Card], state: State[Any], fixed: list[Card]) -> int:
    """How many cards of a deck everybody has seen in this turn. They leave its top, and return under it."""
    if state.edition.source_of(name) in state.edition.face_down.values():
        return 0
    before, now = ([card for card in deck if card not in fixed] for deck in (before, state.decks[name]))
    return next(top for top in range(len(before) + 1) if now[: len(before) - top] == before[top:])


def imagine(knowledge: Knowledge, seed: int) -> History:
    """A game that waits for the viewer's answer. `seed` deals the unknown cards, and spins its wheel."""
    before = _dealt(_with_cards_played(knowledge), seed)
    past = [TurnRecord(before, events=knowledge.events[: knowledge.earlier])]
    history = History(seed, past, before, knowledge.steps)
    game = history.game
    # Those who come earlier in an open window answer as their new hands allow.
    while isinstance(question := game.pending, Question) and question.player.name != knowledge.viewer:
        game.answer(question, suggest(DEFAULT_LEVEL, question, history))
    return history


def _piles(state: State[Any]) -> Iterator[tuple[str, list[Card]]]:
    """Every hand and deck, each with the deck of the box that its cards come from."""
    for key, deck in state.edition.face_down.items():
        yield from ((deck, pile) for pile in state.held[key].values())
    yield from ((state.edition.source_of(deck), pile) for deck, pile in state.decks.items())


def _dealt(known: State[Any], seed: int) -> State[Any]:
    """A copy, with a card that is nowhere else in each unknown place."""
    state, unseen = known.copy(), face_down_cards(known)
    for deck, pile in _piles(state):
        unseen[deck].subtract(pile)
    left = {deck: shuffled(cards.elements(), Luck(seed, deck)) for deck, cards in unseen.items()}
    for deck, pile in _piles(state):
        pile[:] = [left[deck].pop() if card is None else card for card in pile]
    return state


class _Unknown(NamedTuple):
    """Stands for an unknown Share the Wealth card, and remembers where it lay when the turn began."""

    pile: list[Card]
    depth: int


def _with_cards_played(knowledge: Knowledge) -> State[Any]:
    """The known start of the turn, with each card that an opponent has since shown by playing it."""
    others = [step for step in knowledge.steps if isinstance(step, tuple) and step[0] != knowledge.viewer]
    if all(answer.verb == "pass" for _, answer in others):
        return knowledge.before
    known = knowledge.before.copy()
    state = _dealt(known, 0)
    for (deck, pile), (_, dealt) in zip(_piles(known), _piles(state), strict=True):
        if deck == "share":
            dealt[:] = [card or _Unknown(pile, depth) for depth, card in enumerate(pile)]
    game = Game(state)
    game.begin_turn()
    for step in knowledge.steps:
        if isinstance(step, tuple) and (question := game.question_for(step[0])):
            _turn_up_card_for(question, step[1], state)
        game.take(step)
    return known


def _turn_up_card_for(question: Question, answer: Answer, state: State[Any]) -> None:
    """If an answer needs a card, the first unknown one in its player's hand becomes that card."""
    if _legal(question, answer):
        return
    hand: list[Card] = state.hand(question.player)
    place, unknown = next((place, card) for place, card in enumerate(hand) if isinstance(card, _Unknown))
    for card in dict.fromkeys(state.edition.box["share"]):
        hand[place] = unknown.pile[unknown.depth] = card
        if _legal(question, answer):
            return


def _legal(question: Question, answer: Answer) -> bool:
    try:
        check(question, answer)
    except Refused:
        return False
    return True
