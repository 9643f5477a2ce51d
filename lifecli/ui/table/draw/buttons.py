"""Buttons: those of the bar, and the stakes and numbers that are picked."""

from collections.abc import Sequence
from itertools import groupby

from lifecli.session.prompt import ENTER, Action
from lifecli.ui.table.draw.palette import BLACK, GOLD, WHITE, chip, ink
from lifecli.ui.table.frame import clickable
from lifecli.ui.text.styled import Line, clip_text, flowed, line

_PLAIN, _ON_ENTER, _MARKED = ink(BLACK, 251), chip(WHITE, 28), chip(BLACK, GOLD)


def target_of(action: Action) -> str:
    """What a click on its button does: it presses the action's key, if it has one."""
    return action.key or action.command


def buttons(actions: Sequence[Action], marked: Action | None, width: int, rich: bool) -> list[Line]:
    """As many on each row as fit. Enter's own button stands out, until the arrow keys mark another."""
    drawn: list[Line] = []
    for _, group in groupby(actions, lambda action: action.row):
        row = list(group)
        roomy, tight = ([_button(action, marked, width, rich, pad) for action in row] for pad in (" ", ""))
        fewest = min([flowed(roomy, width - 1), flowed(tight, width - 1, " ")], key=len)
        drawn += fewest
    return [line(" ", row) for row in drawn]


def _button(action: Action, marked: Action | None, width: int, rich: bool, pad: str) -> Line:
    label = clip_text(action.label, width - 6)
    if action == marked:
        span = _MARKED, f"►{pad}{label}{pad}◄"
    elif action.key == ENTER and marked is None:
        span = _ON_ENTER, f" {pad}{label}{pad} " if rich else f"[{pad}{label}{pad}]"
    else:
        span = (_PLAIN, f" {pad}{label}{pad} ") if rich else ("", f"[{pad}{label}{pad}]")
    return clickable([span], target_of(action))
