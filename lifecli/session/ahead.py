"""The road ahead: what each spin would do, found by playing the rules on an imagined game."""

from typing import NamedTuple

from lifecli.engine.chance import WHEEL
from lifecli.engine.events import Event, public
from lifecli.engine.game import Game
from lifecli.engine.questions import PASS, Answer, Manner, Question, Spin
from lifecli.engine.road import LANDINGS, ChooseRoad
from lifecli.engine.tellings import VariantTold
from lifecli.session.match import Match


class Outlook(NamedTuple):
    """What happens by itself, up to the next spin or the first choice after landing."""

    spaces: list[str]
    """Where the car lands, and where that sends it on to."""
    gain: int
    """Loans aside."""
    events: list[Event]
    offers: list[Answer]
    """What is offered on the way."""
    road: str

    @property
    def fee(self) -> int:
        """What a road costs to take, where that is paid before the spin."""
        return 0 if self.spaces else self.gain


def coming_spin(match: Match) -> Spin | None:
    """The spin that comes once the open asides have lapsed, if nothing else is asked first."""
    pending = _lapse(match.imagined()).pending
    return pending if isinstance(pending, Spin) else None


def road_ahead(match: Match) -> dict[int, list[Outlook]]:
    """For each number of the coming movement spin: one outlook, or one for each road of a fork."""
    ahead = {}
    for number in WHEEL:
        game = _spun(match, number)
        first, roads = _follow(game)
        others = (_follow(_spun(match, number), road)[0] for road in roads[1:])
        ahead[number] = [_as_far_as_known(outlook) for outlook in (first, *others)]
    return ahead


def _as_far_as_known(outlook: Outlook) -> Outlook:
    """In a variant, a space driven past can call for a spin or a choice. It stands in for the landing."""
    if outlook.spaces:
        return outlook
    return outlook._replace(spaces=[event.space for event in outlook.events if event.space][-1:])


def down_road(match: Match, road: str) -> Outlook:
    """Where a road leads from the fork that is being asked about. No spaces, if a spin comes first."""
    return _follow(match.imagined(), road)[0]


def _lapse(game: Game) -> Game:
    while isinstance(game.pending, Question) and game.pending.manner is Manner.ASIDE:
        game.answer(game.pending, PASS)
    return game


def _spun(match: Match, number: int) -> Game:
    game = _lapse(match.imagined())
    game.state.events = []
    game.spin(number)
    return game


def _has_landed(events: list[Event]) -> bool:
    """Whether the car has come to a space, and has not been sent forward from it."""
    moves = [event.kind for event in events if event.kind in (*LANDINGS, VariantTold.FORWARD.kind)]
    return bool(moves) and moves[-1] in LANDINGS


def _follow(game: Game, road: str = "") -> tuple[Outlook, list[str]]:
    """Play on, by `road` or else the first one. Also returns the roads of any fork that was met."""
    events = game.state.events
    assert events is not None
    roads: list[str] = []
    offers: list[Answer] = []
    while isinstance(question := game.pending, Question):
        if question.manner is Manner.CARD:
            game.answer(question, PASS)
        elif _has_landed(events):
            break
        elif isinstance(question, ChooseRoad) and roads:
            game.answer(question, question.options()[0])
        elif isinstance(question, ChooseRoad):
            roads = list(question.roads)
            road = road or roads[0]
            game.answer(question, Answer("road", road))
        elif question.required:
            break
        else:
            offers += question.options()[:1] if question.manner is Manner.CHOICE else []
            game.answer(question, PASS)
    told = public(events)
    arrivals = [event for event in told if event.kind in LANDINGS]
    name = told[0].player
    gain = sum(
        event.gain if event.player == name else -event.gain
        for event in told
        if event.kind != "borrow" and name in (event.player, event.other)
    )
    return Outlook([event.space for event in arrivals], gain, told, offers, road if roads else ""), roads
