"""The Settings menu, where choosing a row gives it its next value; and the commands such as `bell off`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lifecli.errors import Malformed, Refused
from lifecli.saves.settings import read_settings, write_setting
from lifecli.session.pace import BOOK, FLOW
from lifecli.session.prompt import Action, Menu
from lifecli.ui.console import actions
from lifecli.ui.console.context import Context, Exit, Reply
from lifecli.ui.console.preferences import SMALLEST_TABLE, SPEEDS, Preferences
from lifecli.ui.text.styled import line
from lifecli.words import fold, pick

_ON_OFF = ("on", "off")
_WITHOUT_MOUSE = "Without the mouse, only keys work. The Esc key leads back to Settings."
_SAID = {
    "animation": ("Each turn's result now shows at once.", "The wheel and the cars now move."),
    "ascii": ("Drawings now use every character.", "Everything is now drawn in ASCII."),
    "mouse": ("The mouse now selects text, as it does elsewhere.", "The mouse now presses buttons."),
    "scroll": (
        "You now get the live table, if your window has {} columns and {} rows.".format(*SMALLEST_TABLE),
        "The game now scrolls; `scroll off` brings the live table back.",
    ),
    "bell": (
        "Your terminal will not ring or change its title; `bell on` brings that back.",
        "Your terminal rings when the game needs you; `bell off` ends that.",
    ),
}


class Setting(NamedTuple):
    """One row of the menu. Unless it belongs to the game, it is the field of Preferences with its name."""

    values: Sequence[str]
    offered: Callable[[Context], bool] = lambda context: not context.plain


_OF_THE_GAME = {
    "pace": Setting((BOOK, FLOW), lambda context: context.viewpoint.hosts),
    "tips": Setting(_ON_OFF, lambda context: context.viewpoint.hosts),
}
_OF_THE_SCREEN = {
    "speed": Setting(tuple(SPEEDS)),
    "animation": Setting(_ON_OFF),
    # It would be heard at the game's own machine, so a guest does not have it.
    "sound": Setting(_ON_OFF, lambda context: bool(context.autosave) and not context.plain),
    "mouse": Setting(_ON_OFF),
}


def remembered_preferences() -> Preferences:
    preferences = Preferences(remembered=True)
    for name, word in read_settings().items():
        if name in _OF_THE_SCREEN and word in _OF_THE_SCREEN[name].values:
            _prefer(preferences, name, word)
    return preferences


def settings(context: Context, speaker: str, rest: str) -> Reply:
    if not (offered := _offered(context)):
        raise Refused("in plain mode, only the host has settings")
    if rest:
        name, _, word = rest.partition(" ")
        name = pick("setting", name, offered)
        if not word:
            raise Malformed(f'write it like "settings {name} {offered[name].values[0]}"')
        _change(context, name, pick(f"value of {name}", word, offered[name].values))
    rows = []
    for name, (values, _) in offered.items():
        now = _value(context, name)
        following = values[(values.index(now) + 1) % len(values) if now in values else 0]
        row = Action(f"settings {name} {following}", f"{name.capitalize()}: {now}", repeats=True)
        if (name, following) == ("mouse", "off"):
            # Somebody who plays by the mouse alone could not undo this.
            sure = [Action(row.command, "Turn it off"), Action("settings", "Keep it on")]
            row = row._replace(opens=Menu(_WITHOUT_MOUSE, sure), repeats=False)
        rows.append(row)
    return Reply(menu=Menu("Settings. Choose one to change it.", rows))


def switch(name: str, context: Context, speaker: str, rest: str) -> Reply:
    """The command `NAME [on|off]`. What it changes is not remembered."""
    if fold(rest) not in ("", *_ON_OFF):
        raise Malformed(f'write "{name} on" or "{name} off"')
    on = fold(rest) != "off"
    redraws = name in ("scroll", "ascii") and getattr(context.preferences, name) != on
    setattr(context.preferences, name, on)
    return Reply([line(_SAID[name][on])], exit=Exit.SWITCH if redraws else None)


def words(context: Context) -> list[str]:
    return [f"{name} {value}" for name, setting in _offered(context).items() for value in setting.values]


def _offered(context: Context) -> dict[str, Setting]:
    return {name: each for name, each in (_OF_THE_GAME | _OF_THE_SCREEN).items() if each.offered(context)}


def _value(context: Context, name: str) -> str:
    of_the_game = {"pace": context.session.pace.name, "tips": context.session.tips}
    value = of_the_game[name] if name in of_the_game else getattr(context.preferences, name)
    return value if isinstance(value, str) else _ON_OFF[not value]


def _change(context: Context, name: str, word: str) -> None:
    if (name, word) == ("sound", "on"):
        from lifecli.ui.table import sound

        if not sound.can_play():
            raise Refused("no program that plays sounds was found; GStreamer's gst-play or ffplay would do")
    if name == "pace":
        actions.pace(context, "", word)
    elif name == "tips":
        context.session.tips = word == "on"
        context.session.save()
    else:
        _prefer(context.preferences, name, word)
    if context.preferences.remembered:
        write_setting(name, word)


def _prefer(preferences: Preferences, name: str, word: str) -> None:
    setattr(preferences, name, word == "on" if word in _ON_OFF else word)
