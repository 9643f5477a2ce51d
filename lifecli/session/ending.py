"""The end of a game as data: who came where, what each had, and each life in a few phrases.

Only for a finished game, which has no secrets left. It goes by the events of the count, so an old save
ends as it did when it was played.
"""

from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from itertools import takewhile
from typing import Any, NamedTuple

from lifecli.engine.lives import DECISIVE, Highlight, Life
from lifecli.engine.tellings import LimitReached
from lifecli.session.family import family_phrases
from lifecli.session.match import Match
from lifecli.session.seats import Seat, Seating
from lifecli.words import counted, dollars, fold, listed

_HIGHLIGHTS = 3
_LIMITS = (LimitReached.TURN_LIMIT.kind, LimitReached.MONEY_LIMIT.kind)
_STOPPED = "The game stopped at a limit, with cars still on the road."


class Item(NamedTuple):
    """One thing that counts toward a player's worth."""

    label: str
    amount: int
    face_down: bool = False
    """Whether nobody knew its amount before the count."""


class Place(NamedTuple):
    """How one player's game ended."""

    name: str
    seat: int
    color: int
    """A place in the palette."""
    rank: int
    """From 1, and shared by those who tie; 0 for a bankrupt."""
    worth: int
    items: list[Item]
    life: list[str]
    """Work, family and highlights, as phrases. A screen that is short of room drops the last ones."""
    worths: list[int]
    """At the start, and after each turn."""


class Outcome(NamedTuple):
    """The least that records and a series need to know of a finished game."""

    winners: tuple[str, ...]
    worths: dict[str, int]
    fixed: bool = False
    """Whether the game had a fix."""


class Ending(NamedTuple):
    """All that a screen tells when a game is over. A sentence that has nothing to say is empty."""

    places: list[Place]
    """Best first."""
    winners: tuple[str, ...]
    who_won: str
    """It begins "Winner:", "Winners:" or "No winner", which is promised to programs."""
    how: str
    """The rest of the verdict's sentence."""
    remark: str
    """How the game was won."""
    series: str
    """How these players stand over all their games together."""
    outright: bool = False
    """Whether the game was won on one spin, so that worth did not decide it."""

    @property
    def verdict(self) -> str:
        return self.who_won + self.how

    def as_data(self) -> dict[str, Any]:
        """For programs."""
        standings = [
            {
                "player": place.name,
                "rank": place.rank or None,
                "worth": place.worth,
                "bankrupt": not place.rank,
                "life": place.life,
            }
            for place in self.places
        ]
        return {"winners": list(self.winners), "standings": standings}


def outcome_of(match: Match) -> Outcome:
    worths = {event.player: event.amount for event in match.past[-1].events if event.kind == "worth"}
    return Outcome(match.state.winners, worths, match.fixed)


def ending_of(match: Match, earlier: Sequence[Outcome] = (), seats: Seating | None = None) -> Ending:
    """`earlier` are these players' other finished games. Without `seats`, no family has names."""
    seats = seats or Seating(Seat(player.name) for player in match.state.players)
    state, outcome = match.state, outcome_of(match)
    scores = {
        player.name: (player.name in state.winners, outcome.worths[player.name])
        for player in state.players
        if not player.bankrupt
    }
    lives, positions = _lives(match, seats), [turn.before for turn in match.turns[1:]]
    places = [
        Place(
            player.name,
            seat,
            seats.colors[player.name],
            0 if player.bankrupt else 1 + sum(score > scores[player.name] for score in scores.values()),
            outcome.worths[player.name],
            _items(match, player.name),
            lives[player.name],
            [match.edition.worth(position, position.player(player.name)) for position in positions],
        )
        for seat, player in enumerate(state.players)
    ]
    places.sort(key=lambda place: (not place.rank, place.rank))
    stopped = any(event.kind in _LIMITS for event in match.past[-1].events)
    outright = not stopped and any(not state.player(name).finished for name in state.winners)
    return Ending(
        places,
        state.winners,
        *_verdict(places, state.winners, outright),
        _STOPPED if stopped else _remark(places, state.winners, outright),
        series_score([place.name for place in places], [*earlier, outcome]) if earlier else "",
        outright,
    )


def _life_type(match: Match) -> type[Life[Any]]:
    life: type[Life[Any]] = import_module(f"lifecli.editions.{match.edition.name}.lives").LIFE
    return life


def _items(match: Match, name: str) -> list[Item]:
    face_down = _life_type(match).face_down
    counts = (e for e in match.past[-1].events if e.kind == "count" and e.player == name)
    return [
        Item(face_down.get(e.what) or match.edition.label(e.what), e.amount, e.what in face_down)
        for e in counts
    ]


def _lives(match: Match, seats: Seating) -> dict[str, list[str]]:
    events = match.events
    lives = [_life_type(match)(match.edition, player, events) for player in match.state.players]
    found = [_heaviest([*life.highlights(), *life.common_highlights()]) for life in lives]

    by_weight = sorted((each for own in found for each in own), key=lambda each: -each.weight)

    def interest(highlight: Highlight) -> float:
        """Less for each other player who has more to tell on the same topic, or as much and sits earlier."""
        before = takewhile(lambda each: each is not highlight, by_weight)
        return highlight.weight // (1 + sum(each.topic == highlight.topic for each in before))

    told = {}
    for life, highlights in zip(lives, found, strict=True):
        best = sorted(highlights, key=interest, reverse=True)[:_HIGHLIGHTS]
        decisive = [each.text for each in best if each.weight >= DECISIVE]
        others = [each.text for each in best if each.weight < DECISIVE]
        family = family_phrases(seats[life.player.name], life.player, life.family())
        told[life.player.name] = list(filter(None, [*decisive, life.work(), *family, *others]))
    return told


def _heaviest(highlights: list[Highlight]) -> list[Highlight]:
    """One on each topic."""
    by_weight = sorted(highlights, key=lambda each: each.weight)
    return list({each.topic: each for each in by_weight if each.weight > 0}.values())


def _verdict(places: list[Place], winners: tuple[str, ...], outright: bool) -> tuple[str, str]:
    if not winners:
        return "No winner", ": everybody is bankrupt."
    how = "outright" if outright else f"with {dollars(places[0].worth)}"
    return f"{'Winners' if len(winners) > 1 else 'Winner'}: {listed(winners)}", f", {how}."


def _remark(places: list[Place], winners: tuple[str, ...], outright: bool) -> str:
    if len(winners) != 1:
        return "A dead heat, to the dollar." if winners else ""
    winner, *others = places
    rivals = [place for place in others if place.rank]
    if not rivals:
        return "" if outright else f"Only {winner.name} stayed out of bankruptcy."
    second, margin = rivals[0], winner.worth - rivals[0].worth
    if outright:
        behind = (
            f"{winner.name} was {dollars(-margin)} behind {second.name}, and one spin changed everything."
        )
        return behind if margin < 0 else ""
    showing = max(rivals, key=_face_up)
    if (deficit := _face_up(showing) - _face_up(winner)) > 0 and margin > 0:
        turned = next(item.label for place in places for item in place.items if item.face_down)
        return f"{showing.name} was {dollars(deficit)} ahead until the {turned}s were turned over."
    last_behind = [
        turn for turn, worth in enumerate(winner.worths) if any(p.worths[turn] >= worth for p in others)
    ][-1:]
    turns = len(winner.worths) - 1
    lead = f"led from turn {last_behind[0] + 1} on" if last_behind else "led all the way"
    if last_behind and last_behind[0] + 1 >= turns:
        lead = "took the lead in the very last turn"
    ahead = f"finished {dollars(margin)} ahead of {second.name}"
    return f"{winner.name} {lead}, and {ahead}." if turns > 0 else f"{winner.name} {ahead}."


def _face_up(place: Place) -> int:
    return place.worth - sum(item.amount for item in place.items if item.face_down)


def series_score(names: list[str], outcomes: Sequence[Outcome]) -> str:
    wins = Counter(fold(name) for outcome in outcomes for name in outcome.winners)
    ordered = sorted(names, key=lambda name: -wins[fold(name)])
    # At a large table, a row of noughts says nothing.
    shown = [name for name in ordered if wins[fold(name)] or len(names) <= 4]
    score = ", ".join(f"{name} {wins[fold(name)]}" for name in shown) or "no wins yet"
    return f"The series, after {counted(len(outcomes), 'game')}: {score}."
