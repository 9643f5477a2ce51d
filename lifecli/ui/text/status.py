"""Where everybody stands and their odds, as the whole table knows them; and hands in words."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from lifecli.ai import DEFAULT_LEVEL
from lifecli.engine.edition import Edition
from lifecli.engine.state import Player, View
from lifecli.session.seats import ALWAYS, SMALL_STAKE, Seat
from lifecli.session.session import Session
from lifecli.ui.text.spaces import named
from lifecli.ui.text.styled import (
    DOT,
    Line,
    bold,
    clip,
    clip_text,
    dim,
    fits,
    flowed,
    grid,
    joined,
    line,
)
from lifecli.words import dollars, dollars_within, listed, plural

if TYPE_CHECKING:
    from lifecli.ai.odds import Chance

_BAR = 20


def _place(edition: Edition[Any], player: Player, plain: bool = False) -> Line:
    return named(edition, edition.board[player.at], plain) if player.at else line("not begun")


def _job(edition: Edition[Any], player: Player) -> str:
    paid = player.salary and not player.finished
    return f"{edition.job(player)}, {dollars(player.salary)} a payday" if paid else edition.job(player)


def _family(player: Player) -> str:
    children = plural(player.children, "child", "children") if player.children else ""
    return ", ".join(filter(None, ["married" if player.married else "", children]))


def face_down(view: View[Any], player: Player, always: tuple[str, ...] = ("cards",)) -> list[str]:
    """How many the player has of each face-down thing. Those in `always` are told even if there are none."""
    counts = {key: counts[player.name] for key, counts in view.counts.items()}
    return [plural(count, key.removesuffix("s")) for key, count in counts.items() if count or key in always]


def facts(edition: Edition[Any], view: View[Any], player: Player) -> list[str]:
    """A player's public position, the space aside."""
    everything = [
        _job(edition, player),
        dollars(player.cash),
        plural(player.notes, edition.note_word) if player.notes else "",
        _family(player),
        ", ".join(edition.belongings(view, player)),
        *face_down(view, player),
        "misses a turn" if player.misses_turn else "",
    ]
    return [fact for fact in everything if fact]


def seat_notes(session: Session, brief: bool = False) -> dict[str, str]:
    """A note on each seat: a computer, a standing order, a lost connection. Most are empty."""
    notes = {name: seat_note(seat, brief) for name, seat in session.seats.items()}
    return notes | {name: ", ".join(filter(None, ["not connected", notes[name]])) for name in session.absent}


def seat_note(seat: Seat, brief: bool) -> str:
    """Who or what answers for a seat. `brief` calls the usual levels of computer by one word."""
    short = {DEFAULT_LEVEL: "computer", "expert": "expert"} if brief else {}
    if seat.away:
        return f"away ({short.get(seat.away, f'{seat.away} computer')})"
    if seat.level:
        return seat.title if seat.program else short.get(seat.level, seat.title)
    if seat.passes_small and not brief:
        return f"always passes for {dollars(SMALL_STAKE)} or less"
    limit = "" if seat.passes_below == ALWAYS else f" below {dollars(seat.passes_below)}"
    return f"always passes{limit}" if seat.passes_below else ""


def ranks(edition: Edition[Any], view: View[Any]) -> dict[str, int]:
    """Each player's place by public worth, shared in a tie. 0 for a bankrupt."""
    worths = {player.name: edition.public_worth(player) for player in view.players if not player.bankrupt}
    return {player.name: rank_among(worths, player.name) for player in view.players}


def rank_among(worths: dict[str, int], name: str) -> int:
    """0 for a name that is not among them."""
    return 1 + sum(worth > worths[name] for worth in worths.values()) if name in worths else 0


def ordinal(rank: int) -> str:
    return f"{rank}{({1: 'st', 2: 'nd', 3: 'rd'}).get(rank, 'th')}" if rank else "out"


def standings_so_far(edition: Edition[Any], view: View[Any], width: int) -> list[Line]:
    """The players of an unfinished game, best first, with their jobs if there is room."""
    places = ranks(edition, view)
    rows = [
        [
            line("  ", ordinal(places[player.name])),
            clip(line(bold(player.name)), width // 3),
            line(dollars_within(edition.public_worth(player), width // 3)),
            line(dim(_job(edition, player))),
        ]
        for player in sorted(view.players, key=lambda player: places[player.name] or len(places) + 1)
    ]
    table = grid(rows, right=[2])
    table = table if fits(table, width) else grid([row[:-1] for row in rows], right=[2])
    return [line(f"Standings in turn {max(view.turn, 1)}, by public worth:"), *table]


def status_table(
    edition: Edition[Any], view: View[Any], width: int, seating: Mapping[str, str] = {}
) -> list[Line]:
    """Every player in a table, or in phrases where that does not fit. `seating` is from `seat_notes`."""
    titles = [
        "",
        "Space",
        "Cash",
        f"{edition.note_word.title()}s",
        "Salary",
        "Kids",
        *map(str.title, view.counts),
    ]
    rows = [[line(dim(title)) for title in titles]]
    details = []
    for seat, player in enumerate(view.players):
        pointer = "► " if seat == view.mover and not view.over else "  "
        figures = [player.notes, dollars(player.salary), player.children]
        figures += [counts[player.name] for counts in view.counts.values()]
        cells = [
            line(pointer, bold(clip_text(player.name, 12))),
            _place(edition, player),
            line(dollars(player.cash)),
        ]
        rows.append([*cells, *(line(str(figure)) for figure in figures)])
        rest = [edition.job(player), "married" if player.married else "", *edition.belongings(view, player)]
        rest += ["misses a turn" if player.misses_turn else "", seating.get(player.name, "")]
        details.append(line(dim(", ".join(filter(None, rest)))))
    figure_columns = range(2, len(titles))
    wide = grid([[*row, more] for row, more in zip(rows, [[], *details], strict=True)], figure_columns)
    if fits(wide, width):
        return wide
    heading, *table = grid(rows, figure_columns)
    if fits(table, width):
        return [
            heading,
            *(x for row, more in zip(table, details, strict=True) for x in (row, line("    ", more))),
        ]
    lines = []
    for player in view.players:
        name, *known = _profile(edition, view, player, seating, plain=False)
        lines += [name, *(line("  ", row) for row in flowed(known, width - 3, DOT))]
    return lines


def _profile(
    edition: Edition[Any], view: View[Any], player: Player, seating: Mapping[str, str], plain: bool
) -> list[Line]:
    name = line(bold(player.name), ", at " if player.at else ", ", _place(edition, player, plain))
    return [name, *map(line, filter(None, [*facts(edition, view, player), seating.get(player.name)]))]


def status_in_words(edition: Edition[Any], view: View[Any], seating: dict[str, str]) -> list[Line]:
    profiles = [_profile(edition, view, player, seating, plain=True) for player in view.players]
    return [line(name, ": ", joined(known, "; "), ".") for name, *known in profiles]


def odds_in_words(chances: Sequence["Chance"]) -> list[Line]:
    rows = [
        [line(bold(chance.name)), line(f"{chance.share:.0%}"), line(dim(f"give or take {chance.margin:.0%}"))]
        for chance in chances
    ]
    return [line("Chances of winning, from public facts and with steady play:"), *grid(rows, right=[1])]


def odds_as_bars(chances: Sequence["Chance"], colors: Mapping[str, int]) -> list[Line]:
    """A whole bar is a certain win."""
    rows = []
    for chance in chances:
        style, filled = f"seat-{colors[chance.name]}", round(chance.share * _BAR)
        bar = line((style, "■" * filled), dim("·" * (_BAR - filled)))
        rows.append([line((style, clip_text(chance.name, 12))), bar, line(bold(f"{chance.share:.0%}"))])
    margin = max(chance.margin for chance in chances)
    basis = f"Give or take {margin:.0%}, if everybody plays steadily."
    return [line(bold("Chances of winning")), *grid(rows, right=[2], gap=1), line(dim(basis))]


def hand(edition: Edition[Any], view: View[Any]) -> list[Line]:
    if not view.hand:
        return [line(f"{view.viewer} holds no cards.")]
    lines = [line(f"{view.viewer}'s hand:")]
    for card in dict.fromkeys(view.hand):
        copies = f" x{view.hand.count(card)}" if view.hand.count(card) > 1 else ""
        newest = " (newest)" if card == view.hand[-1] and len(set(view.hand)) > 1 else ""
        lines.append(
            line("  ", bold(card.capitalize()), f"{copies}{newest}", dim(f": {edition.cards[card]}"))
        )
    return lines


def hand_in_brief(view: View[Any]) -> Line:
    return line("Your cards: ", bold(cards_in(view)))


def open_hands(session: Session) -> list[View[Any]]:
    """Each player's view, if everybody may see every hand."""
    shown = session.seats.open_hands and not session.in_lobby
    return [session.match.state.view(name) for name in session.seats if shown]


def open_hands_in_words(session: Session) -> list[Line]:
    hands = [
        line(f"{view.viewer} holds ", bold(cards_in(view) or "no cards")) for view in open_hands(session)
    ]
    return [line("Open hands: ", joined(hands, "; "), ".")] if hands else []


def cards_in(view: View[Any]) -> str:
    return listed(card.capitalize() for card in view.hand)
