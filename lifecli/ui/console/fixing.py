"""The `fix` command. With too few words it is a picker, which asks for the player, the fact and the value."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lifecli.engine.fixes import IN_DOLLARS, Change, Fix, fact_in_words, fix_keys, present_value
from lifecli.engine.state import Player
from lifecli.errors import Refused
from lifecli.files.fields import schema_of
from lifecli.language.fixes import GIVES, read_fix, split_fix
from lifecli.session.prompt import PICK, Action, Menu
from lifecli.session.undo import ask_to_fix
from lifecli.ui.console.actions import own_seat
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.text.styled import Line, line
from lifecli.words import counted, dollars, fold, listed, signed_dollars, title_of

_SUMS = (1_000, 5_000, 10_000, 20_000, 50_000)
_NEAR = 3
"""How many spaces either way the picker offers."""
_COUNTS = 10


def fix(context: Context, speaker: str, rest: str) -> Reply:
    name = own_seat(context, speaker).name
    context.session.check_no_vote()
    context.session.match.check_can_fix()
    if menu := _picker(context, rest):
        return Reply(menu=menu)
    wanted = read_fix(rest, context.edition, context.names)
    reminder = _reminder(context, wanted)
    ask_to_fix(context.session, name, wanted)
    return Reply(reminder)


def completions(context: Context) -> list[str]:
    return [f"{name} {key}" for name in context.names for key in [*fix_keys(context.edition), GIVES]]


def _reminder(context: Context, wanted: Fix) -> list[Line]:
    """A fix sets only what it names, so this says how to set what usually goes with that."""
    player, named = context.session.match.state.player(wanted.player), [key for key, _, _ in wanted.changes]
    more = [each for change in wanted.changes for each in _going_with(context, player, change)]
    if not (more := [change for change in more if change.key not in named]):
        return []
    kept = listed(fact_in_words(context.edition, key, getattr(player, key)) for key, _, _ in more)
    matching = Fix(player.name, tuple(more))
    return [line(("tip", f"That leaves {player.name} with {kept}. To match, type `fix {matching}`."))]


def _going_with(context: Context, player: Player, change: Change) -> list[Change]:
    usual = {} if change.relative else context.edition.goes_with(player, change.key, change.value)
    return [
        Change(key, value)
        for key, value in usual.items()
        if key != change.key and value != getattr(player, key)
    ]


def _picker(context: Context, text: str) -> Menu | None:
    """The next thing to ask of a fix that stops short; None for a whole one."""
    if not text:
        players = [Action(f"fix {name}", name) for name in context.names]
        return Menu("Whose facts need fixing?", players, typed="fix")
    name, key, words = split_fix(text, context.edition, context.names)
    player, said = context.session.match.state.player(name), f"fix {name} {key}"
    others = [other for other in context.names if other != name]
    if not key:
        return Menu(f"What needs fixing for {name}?", list(_facts(context, player)), f"fix {name}")
    if key == GIVES and not words:
        receivers = [Action(f"{said} {other}", other) for other in others]
        return Menu(f"To whom does {name} give?", receivers, said)
    if key == GIVES and (other := next((each for each in others if fold(each) == " ".join(words)), "")):
        sums = [Action(f"{said} {other} {amount}", dollars(amount), id=PICK) for amount in _SUMS]
        return Menu(f"How much does {name} give {other}? Pick a sum, or type one.", sums, f"{said} {other}")
    if words:
        return None
    now = fact_in_words(context.edition, key, present_value(context.session.match.state, player, key))
    ask = (
        "Pick or type a change, or type the right sum."
        if key in ("cash", "salary")
        else "Pick or type what it should be."
    )
    return Menu(f"{name} now: {now}. {ask}", list(_values(context, player, key)), said)


def _facts(context: Context, player: Player) -> Iterator[Action]:
    edition, state = context.edition, context.session.match.state
    labels = {"at": "Space", "notes": f"{edition.note_word.title()}s", "misses_turn": "Missed turn"}
    for key in fix_keys(edition):
        now = fact_in_words(edition, key, present_value(state, player, key)).removeprefix(
            key.replace("_", " ")
        )
        yield Action(f"fix {player.name} {key}", labels.get(key) or title_of(key), (now.strip() or "yes",))
    yield Action(f"fix {player.name} {GIVES}", "A gift", ("to another player",))


def _values(context: Context, player: Player, key: str) -> Iterator[Action]:
    """Those of the likely values that could be set, each with what usually goes with it."""
    for change, action in _likely(context, player, key):
        more = _going_with(context, player, change)
        wanted = Fix(player.name, (change, *more))
        facts = (*action.facts, *(fact_in_words(context.edition, key, value) for key, value, _ in more))
        with suppress(Refused):
            if context.session.match.try_fix(wanted).events:
                yield action._replace(command=f"fix {wanted}", facts=facts)


def _likely(context: Context, player: Player, key: str) -> Iterator[tuple[Change, Action]]:
    edition = context.edition
    now, schema = present_value(context.session.match.state, player, key), schema_of(fix_keys(edition)[key])

    def choice(value: Any) -> tuple[Change, Action]:
        label = fact_in_words(edition, key, value)
        label = label if isinstance(value, bool) else label.removeprefix(f"{key.replace('_', ' ')} ")
        return Change(key, value), Action("", title_of(label))

    if key == "at":
        yield from _nearby(context, player)
    elif isinstance(now, bool):
        yield choice(not now)
    elif isinstance(now, tuple):
        for item in schema["items"]["enum"]:
            held = tuple(each for each in (*now, item) if each != item or item not in now)
            yield Change(key, held), Action("", f"{'Lose' if item in now else 'Get'} {edition.label(item)}")
    elif listing := schema.get("anyOf", [schema])[0].get("enum"):
        yield from (choice(value) for value in listing if type(value) is type(now))
    elif key in IN_DOLLARS:
        for gain in [*_SUMS, *(-amount for amount in _SUMS)]:
            yield (
                Change(key, gain, relative=True),
                Action("", signed_dollars(gain), id=PICK, row=int(gain < 0)),
            )
    else:
        least = max(now - _COUNTS // 2, 0)
        for count in range(least, min(least + _COUNTS, schema["maximum"]) + 1):
            yield Change(key, count), Action("", str(count), id=PICK)


def _nearby(context: Context, player: Player) -> Iterator[tuple[Change, Action]]:
    """The spaces that a miscount could have meant, by any road."""
    board, seen = context.edition.board, {player.at}
    for steps in range(1, _NEAR + 1) if player.at else ():
        ahead = board.within(player.at, steps)
        behind = [space for space in board if board[player.at] in board.within(space.id, steps)]
        for way, spaces in (("on", ahead), ("back", behind)):
            for space in (space for space in spaces if space.id not in seen):
                yield (
                    Change("at", space.id),
                    Action("", f"{counted(steps, 'space')} {way}".capitalize(), (space.name,)),
                )
            seen |= {space.id for space in spaces}
