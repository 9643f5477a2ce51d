"""The names of spouses and children. They belong to a seat, so the rules and their records never see them."""

from lifecli.engine.state import Player
from lifecli.engine.tellings import Told
from lifecli.language.names import read_name
from lifecli.session.match import Match
from lifecli.session.seats import Seat
from lifecli.words import counted, listed

SPOUSE = "spouse"
CHILDREN = tuple(f"child-{number}" for number in range(1, 13))
"""In the order of birth. A fix can give a player more children than anybody would name."""


def read_family_name(text: str) -> str:
    return read_name(text, what="a name")


def members(player: Player) -> list[str]:
    """Who rides in a player's car. A name outlasts an undo, and shows again when its bearer is back."""
    return [*([SPOUSE] if player.married else []), *CHILDREN[: player.children]]


def names_in_car(seat: Seat, player: Player) -> list[str]:
    return [seat.family[member] for member in members(player) if member in seat.family]


def children_in_words(seat: Seat, count: int) -> str:
    """Such as "Mia, Tom and one more child"; empty if none has a name."""
    names = [seat.family[child] for child in CHILDREN[:count] if child in seat.family]
    more = [counted(count - len(names), "more child", "more children")] if count > len(names) else []
    return listed([*names, *more]) if names else ""


def family_phrases(seat: Seat, player: Player, unnamed: list[str]) -> list[str]:
    """For the ending. `unnamed` is what it says of a family without names."""
    spouse = seat.family.get(SPOUSE) if player.married else ""
    children = children_in_words(seat, player.children)
    rest = [f"raised {children}"] if children else unnamed if player.children or not spouse else []
    return [f"married {spouse}", *rest] if spouse else rest


def newcomer(match: Match, seat: Seat) -> str:
    """Somebody without a name who has joined a player's car within the last round; empty if nobody has."""
    player = match.state.player(seat.name)
    turns = [*match.past[-len(match.state.players) :], match.now]
    events = [event for turn in turns for event in turn.events if event.player == seat.name]
    born = sum(event.number for event in events if event.kind == Told.CHILDREN.kind)
    wed = [SPOUSE for event in events if event.kind == Told.MARRIED.kind]
    new = [*wed, *CHILDREN[max(player.children - born, 0) :]]
    return next((each for each in members(player) if each in new and each not in seat.family), "")
