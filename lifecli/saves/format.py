"""Save format 1: a readable heading, then the sealed current position and the sealed finished turns."""

from pathlib import Path
from typing import Any, NamedTuple

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.engine.game import TurnRecord
from lifecli.errors import FileError, Impossible, Malformed
from lifecli.files import fields
from lifecli.files.guard import MAX_SAVE_BYTES
from lifecli.files.reader import read_text
from lifecli.files.section import Section
from lifecli.language.names import read_name
from lifecli.saves.heading import Heading, array_item, heading_bytes, heading_of, parse
from lifecli.saves.sealing import COUNT, WHOLE, has_shape, seal, too_large, unseal
from lifecli.saves.turns import TurnReader, turn_data
from lifecli.session.match import Match, Seen, Wager
from lifecli.session.pace import PACES, Pace
from lifecli.session.seats import WATCH_CODE
from lifecli.session.session import Session
from lifecli.variants.writing import edits_data
from lifecli.words import fold

RESTARTED = "The unfinished turn plays differently under this version's rules, so it starts again."


class Loaded(NamedTuple):
    """A game as it was read from its save."""

    game: str
    """The id that tells this game from every other."""
    session: Session
    restarted: bool
    """Whether the unfinished turn no longer replayed, and starts again."""


def encode(session: Session, game: str) -> bytes:
    match, pace = session.match, session.pace
    now = {
        "edition": match.edition.name,
        "options": match.edition.options,
        "seed": match.seed,
        "turn": turn_data(match.now),
        "spins_seen": match.seen.spins,
        "wagers": [wager._asdict() for wager in sorted(match.seen.wagers)],
        "paused": pace.paused,
        "spin_held": pace.held,
        "waiters": pace.waiters,
        "early": [{"player": name, "answer": str(answer)} for name, answer in pace.wagers.items()],
        "codes": session.codes,
    }
    if match.real_wheel:
        now["real_wheel"] = True
    if match.fixed:
        now["fixed"] = True
    if edits := edits_data(match.edition):
        now["variant"] = edits
    for turn in match.past:
        turn.sealed = turn.sealed or array_item("turns", {"sealed": seal(turn_data(turn))})
    return b"".join([heading_bytes(session, game, seal(now)), *(turn.sealed for turn in match.past)])


def read_heading(path: Path) -> Heading:
    """A save's heading. It is quick, because all turns but the opening are left unread."""
    text = read_text(path, MAX_SAVE_BYTES)
    try:
        return heading_of(parse(path, "\n[[turns]]".join(text.split("\n[[turns]]", 2)[:2])))
    except FileError:
        # An editor may have put things in another order.
        return heading_of(parse(path, text))


def load(path: Path) -> Loaded:
    top = parse(path, read_text(path, MAX_SAVE_BYTES))
    try:
        return _load(top, heading_of(top))
    except (ValueError, KeyError, Malformed, Impossible):
        raise FileError(path, "damaged: what is sealed in it is not a game") from None


def _load(top: Section, heading: Heading) -> Loaded:
    edition = editions.edition_named(heading.edition)
    sections = top.sections("turns")
    parts = [top.data["now"], *(section.data.get("sealed") for section in sections)]
    if too_large([part for part in parts if isinstance(part, str)]):
        raise top.error("damaged: its sealed parts unpack to far more than any game holds")
    now = _unseal(top, "now")
    names = _names(now)
    _check_agrees(top, "edition", now["edition"] == edition.name)
    _check_agrees(top, "seats", [fold(seat.name) for seat in heading.seats] == list(map(fold, names)))
    data = now.pop("turn")
    if not has_shape(now, _shape_of_now(edition, names)):
        raise ValueError("not a position")
    if "variant" in now:
        edition = _read_variant(edition, now["variant"], top)
    # A house rule that is newer than the save keeps its default.
    edition = edition.with_options({name: edition.option_keys[name](v) for name, v in now["options"].items()})
    named = top.section("options").read(edition.option_keys)
    _check_agrees(top, "options", all(getattr(edition.rules, name) == value for name, value in named.items()))
    reader = TurnReader(edition, names)
    turn = reader.turn(data)
    _check_agrees(
        top, "finished", heading.finished == turn.before.over or (turn.before.over and now["paused"])
    )
    past = [_finished_turn(section, reader) for section in sections]
    # Only a real wheel stops in the middle of the opening.
    opening = not past and now.get("real_wheel", False)
    _check_agrees(top, "turn", heading.turn == turn.before.turn + (bool(turn.events) and not opening))
    if not opening and [each.before.turn for each in [*past[1:], turn]] != list(range(len(past))):
        raise top.error("damaged or cut short: some of its turns are missing or out of order")
    if turn.outdated:
        raise top.error(f"this version of lifecli cannot continue it: {turn.outdated}")
    _check_playable(edition, past, turn)

    match = Match(now["seed"], past, turn.before)
    wagers = frozenset(Wager(each["spin"], each["player"], each["answer"]) for each in now["wagers"])
    match.seen = Seen(now["spins_seen"], wagers)
    match.real_wheel = now.get("real_wheel", False)
    restarted = (opening or bool(turn.events)) and not match.return_to(turn, len(turn.taken))
    early = {each["player"]: reader.answer(each["answer"]) for each in now["early"]}
    # A computer's spin waits after a restart, so that the bets on it can be placed again.
    held = now["spin_held"] or restarted
    pace = Pace(
        top.need("fast", fields.flag), now["paused"] and not heading.finished, now["waiters"], early, held
    )
    pace.chosen = top.get("pace", fields.one_of("pace", PACES), "")
    for seat, name in zip(heading.seats, names, strict=True):
        seat.name = name
    session = Session(match, heading.seats, pace, top.need("tips", fields.flag))
    session.seats.open_hands = top.get("open_hands", fields.flag, False)
    session.codes = now["codes"]
    return Loaded(heading.game, session, restarted)


def _read_variant(edition: Edition[Any], edits: dict[str, Any], top: Section) -> Edition[Any]:
    from lifecli.variants.reading import MAX_EDITS, read_variant

    try:
        # A scenario's own edits come on top of its variant's.
        return read_variant(Section(edits, top.file), edition.name, 2 * MAX_EDITS)
    except FileError as error:
        raise top.error(f"this version of lifecli cannot play its variant: {error.reason}") from None


def _unseal(section: Section, key: str) -> Any:
    if key not in section:
        raise section.error(f'damaged or cut short: "{key}" is missing')
    try:
        return unseal(section.need(key, fields.text))
    except ValueError:
        raise section.error("damaged: this sealed part has been changed or cut short", key) from None


def _check_agrees(top: Section, key: str, agrees: bool) -> None:
    if not agrees:
        raise top.error(f'damaged: "{key}" has been changed, and is not that of the sealed game', key)


def _names(now: Any) -> list[str]:
    names: list[str] = []
    try:
        for player in now["turn"]["players"]:
            names.append(read_name(fields.text(player["name"]), names))
    except TypeError:
        raise ValueError("no players") from None
    return names


def _shape_of_now(edition: Edition[Any], names: list[str]) -> dict[str, Any]:
    anyone = set(names)
    return {
        "edition": str,
        "options": {name: type(option.default) for name, option in edition.all_options.items()},
        "variant": dict,
        "seed": WHOLE,
        "spins_seen": COUNT,
        "wagers": [{"spin": COUNT, "player": anyone, "answer": str}],
        "paused": bool,
        "real_wheel": bool,
        "fixed": bool,
        "spin_held": bool,
        "waiters": [anyone],
        "early": [{"player": anyone, "answer": str}],
        "codes": dict.fromkeys([*names, WATCH_CODE], str),
    }


def _finished_turn(section: Section, reader: TurnReader) -> TurnRecord:
    section.allow(["sealed"])
    turn = reader.turn(_unseal(section, "sealed"))
    turn.sealed = array_item("turns", section.data)
    return turn


def _check_playable(edition: Edition[Any], past: list[TurnRecord], now: TurnRecord) -> None:
    """Raise ValueError or KeyError unless the game can go on, be taken back and be counted."""
    if now.before.over:
        counted = {event.player for event in past[-1].events if event.kind == "worth"}
        if now.events or counted != {player.name for player in now.before.players}:
            raise ValueError("no count")
    for turn in past[1:] if now.before.over else [*past[1:], now]:
        state = turn.before
        if state.over or state.winners or state.players[state.mover].finished:
            raise ValueError("nobody's turn")
        # The closing chart values every position, so a house that has gone must show now.
        for player in state.players if turn.outdated else ():
            edition.worth(state, player)
