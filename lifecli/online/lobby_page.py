"""The lobby on the table: who has come, and what this screen is asked, in place of the board."""

from lifecli.online.lobby_console import LobbyConsole
from lifecli.session.prompt import Prompt
from lifecli.session.seats import COLORS
from lifecli.ui.table.draw.canvas import block, indented
from lifecli.ui.table.draw.choices import cards_of, menu_as_list
from lifecli.ui.table.draw.palette import player_chip
from lifecli.ui.table.draw.talk import draw_talk
from lifecli.ui.table.draw.title import SMALL_TITLE_ROWS, title
from lifecli.ui.table.frame import clickable
from lifecli.ui.table.game_page import GamePage
from lifecli.ui.text.styled import Line, bold, dim, flowed, line

_SWATCH = 11


class LobbyPage(GamePage):
    """It keeps the game page's keys, buttons, pager and talk."""

    console: LobbyConsole

    def opening(self, recap: bool) -> list[Line]:
        return []

    def finish(self) -> None:
        """There are no standings to leave on the terminal."""

    def inspect(self, space: str) -> None:
        """There is no board to look at."""

    def table(self, width: int, room: int, height: int) -> list[Line]:
        if self.display.pager:
            return super().table(width, room, height)
        prompt = self.console.prompt()
        heading = line(" ", bold("The lobby"), dim(f"  {self.console.context.edition.name} edition"))
        seats = [heading, *self.console.narration.seat_lines(), []]
        question = indented([line(bold(prompt.text))], width) if prompt.text else []
        question += self._menu(prompt, width, max(room - len(question) - len(seats), 2))
        spare = room - len(seats) - len(question)
        top = [*title(width, min(spare, SMALL_TITLE_ROWS), self.window.output.rich), *seats]
        talk = draw_talk(self.display.talk, width, (room - len(top) - len(question) + 1) // 2)
        question = [*talk, *([[]] if talk and question else []), *question]
        rest = max(room - len(question), 0)
        story = self.display.story.last_rows(width - 1, max(rest - len(top) - 1, 0))
        return [*block([*top, *story], width, rest), *question][-room:]

    def _menu(self, prompt: Prompt, width: int, rows: int) -> list[Line]:
        marked = self.display.chosen
        if [choice.command.rpartition(" ")[2] for choice in prompt.choices] != list(COLORS):
            return menu_as_list(cards_of(prompt.choices), marked, "marked", width, rows)
        holders, swatches = self.console.lobby.holders(), []
        for place, color in enumerate(COLORS):
            words = f" {place + 1} {'taken' if color in holders else color}".ljust(_SWATCH)
            swatch = line(
                bold("►" if place == marked else " "),
                ("dim" if color in holders else player_chip(place), words),
            )
            swatches.append(clickable(swatch, str(place + 1)))
        return flowed(swatches, min(width, 4 * (_SWATCH + 1)), "")
