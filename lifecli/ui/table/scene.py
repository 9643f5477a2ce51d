"""The public facts that the live table shows. During an animation they trail the game, event by event."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.state import View
from lifecli.session.family import names_in_car
from lifecli.session.seats import Seat, Seating
from lifecli.ui.text.status import face_down, rank_among, ranks
from lifecli.words import marks_for, plural


@dataclass(frozen=True)
class Profile:
    """What everybody knows of one player."""

    seat: int
    color: int
    """A place in the palette."""
    name: str
    mark: str
    """The letter or digit on the player's car."""
    at: str
    cash: int
    worth: int
    rank: int
    """By public worth, and shared in a tie. 0 for a bankrupt."""
    job: str
    salary: int
    lucky_number: int
    """0 for all but the classic game's first millionaire."""
    married: bool
    children: int
    debt: str
    held: tuple[str, ...]
    """How many face-down things the player has, in words."""
    belongings: tuple[str, ...]
    remarks: tuple[str, ...]
    """Whether a computer has the seat, a turn will be missed, and the like."""
    family: tuple[str, ...] = ()
    """Those in the car who have been given names."""
    change: int = 0
    """What the latest turn did to the player's cash."""


@dataclass(frozen=True)
class Scene:
    """Every player, and whose turn it is."""

    edition: Edition[Any]
    players: tuple[Profile, ...]
    mover: str
    turn: int
    following: str = ""
    """Between turns, who is next."""

    def player(self, name: str) -> Profile | None:
        return next((player for player in self.players if player.name == name), None)

    def changed(self, name: str, **facts: Any) -> "Scene":
        players = tuple(replace(each, **facts) if each.name == name else each for each in self.players)
        return replace(self, players=players)

    def after(self, event: Event) -> "Scene":
        """The scene with the money, ranks and pegs that an event changes. All else waits for `scene_of`."""
        scene, player = self, self.player(event.player)
        if player and event.kind == "married":
            return self.changed(player.name, married=True)
        if player and event.kind == "children":
            return self.changed(player.name, children=player.children + event.number)
        telling = self.edition.tellings.get(event.kind)
        # Money that only changes its form, as a loan or a house does, leaves worth much as it was.
        earned = event.kind == "salary" or not (telling and telling.routine)
        for name, cash in ((event.player, event.cash), (event.other, event.other_cash)) if event.gain else ():
            if player := self.player(name):
                gain = cash - player.cash
                change = player.change + (0 if event.kind == "borrow" else gain)
                scene = scene.changed(
                    name, cash=cash, change=change, worth=player.worth + (gain if earned else 0)
                )
        worths = {each.name: each.worth for each in scene.players if each.rank}
        for each in scene.players:
            if (rank := rank_among(worths, each.name)) != each.rank:
                scene = scene.changed(each.name, rank=rank)
        return scene

    def with_changes_of(self, earlier: "Scene | None") -> "Scene":
        """The same facts, with the changes in cash that `earlier` shows, or with none."""
        changes = [each.change for each in earlier.players] if earlier else [0] * len(self.players)
        players = (replace(each, change=change) for each, change in zip(self.players, changes, strict=True))
        return replace(self, players=tuple(players))


def scene_of(view: View[Any], notes: Mapping[str, str], seats: Seating | None) -> Scene:
    """`notes` has one on each seat. Without `seats`, colours go by seat and no family has names."""
    seats = seats or Seating(Seat(player.name) for player in view.players)
    edition, colors = view.edition, seats.colors
    places = ranks(edition, view)
    marks = marks_for([player.name for player in view.players])
    players = tuple(
        Profile(
            seat=seat,
            color=colors[player.name],
            name=player.name,
            mark=marks[seat],
            at=player.at,
            cash=player.cash,
            worth=edition.public_worth(player),
            rank=places[player.name],
            job="Bankrupt" if player.bankrupt else edition.job(player),
            salary=0 if player.finished else player.salary,
            lucky_number=getattr(player, "lucky_number", 0),
            married=player.married,
            children=player.children,
            family=tuple(names_in_car(seats[player.name], player)),
            debt=plural(player.notes, edition.note_word) if player.notes else "",
            held=tuple(face_down(view, player, always=())),
            belongings=tuple(edition.belongings(view, player)),
            remarks=tuple(
                filter(None, ["misses a turn" if player.misses_turn else "", notes.get(player.name)])
            ),
        )
        for seat, player in enumerate(view.players)
    )
    return Scene(edition, players, "" if view.over else view.players[view.mover].name, view.turn)
