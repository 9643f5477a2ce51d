"""The live table's top and bottom rows: the header, and the prompt."""

from lifecli.ui.table.display import Display
from lifecli.ui.table.draw.canvas import fitted, indented, spread
from lifecli.ui.table.draw.palette import BLACK, GOLD, HEADER, WHITE, chip, ink
from lifecli.ui.table.draw.players import name_of
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.stage import accent
from lifecli.ui.text.styled import DOT, Line, bold, clip, columns_of, dim, line, text_of, width_of
from lifecli.words import plural

_LOGO = (("L", 162), ("I", 26), ("F", 34), ("E", 208))
_INSPECT = ("←→ one space", "↑↓ ten", "Esc: back to the game")
_PAGER = ("Esc or Enter: back to the game", "PgUp PgDn ↑↓ scroll")


def header(display: Display, width: int, rich: bool) -> Line:
    scene = display.scene
    bar, faint = (ink(255, HEADER), ink(249, HEADER)) if rich else ("", "dim")
    left = line([(chip(WHITE, fill), f" {letter} ") for letter, fill in _LOGO] if rich else bold(" LIFE "))
    if mover := scene.player(scene.mover):
        left += line((bar, f"  Turn {max(scene.turn, 1)}  "), name_of(mover, 16))
        fewest, most = route_of(scene.edition.board).to_go(mover.at)
        to_go = f"{fewest}-" * (fewest < most) + f"{plural(most, 'space')} to go" * bool(most)
        left.append((faint, f"  {scene.following} is next" if scene.following else f"  {to_go}"))
    else:
        left.append((bar, f"  The end, after {plural(scene.turn, 'turn')}"))
    edition = text_of(clip(line(scene.edition.variant.title or scene.edition.name), width // 5))
    right = line((faint, f"{edition}{DOT}{display.title} "))
    if display.warning:
        right = clip(line((chip(BLACK, GOLD), f" {display.warning} ")), width // 2)
    return spread(left, right, width, bar)


def foot(display: Display, width: int, height: int) -> tuple[list[Line], int]:
    """The rows for a remark, for keys that do not fit and for typing; and the cursor's column."""
    prompt = display.prompt
    remark = indented(display.remark, width)[: max(height // 6, 1)]
    title = text_of(clip(line(prompt.title if prompt and prompt.names else ""), width // 3))
    label = line((accent(display), f" {title} ") if title else "", " › ")
    room = width - width_of(label) - 1
    if display.typed:
        before, after = display.typed[: display.typed_at], display.typed[display.typed_at :]
        while columns_of(before) > room - 1:
            before = before[1:]
        return [*remark, fitted(line(label, before, after), width)], width_of(label) + columns_of(before)
    keys = _keys(display)
    fitting = max(n for n in range(len(keys) + 1) if n < 2 or columns_of(DOT.join(keys[:n])) <= room)
    rest = [line(dim(f" {DOT.join(keys[fitting:])}"))] if keys[fitting:] else []
    return [*remark, *rest, line(label, dim(DOT.join(keys[:fitting])))], width_of(label)


def _keys(display: Display) -> tuple[str, ...]:
    prompt = display.prompt
    if display.pager:
        return _PAGER
    if display.cursor:
        return _INSPECT
    if prompt is None:
        return display.keys
    if display.chosen is not None:
        return f"Enter: {prompt.choices[display.chosen].label}", "Esc: not yet"
    return tuple(f"{key} or ←→" if key.startswith("choose ") else key for key in prompt.keys)
