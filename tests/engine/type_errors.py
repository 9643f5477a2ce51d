"""Slips in a rule that `mypy` must refuse: it fails on an `ignore` that is not needed. Nothing runs this."""

from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import SideBet
from lifecli.engine.questions import Steps, ask, spin


def slips(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    question = SideBet(player, player, state.rules, "move", 0)
    answer = yield from ask(question)
    print(answer.wrod)  # type: ignore[attr-defined]
    print(question.player.csah)  # type: ignore[attr-defined]
    state.tell("revnege-nobody", player)  # type: ignore[arg-type]
    state.tell(Told.REVNEGE_NOBODY, player)  # type: ignore[attr-defined]
    print(state.rules.rent)  # type: ignore[attr-defined]
    print((yield from spin(player, "move")).word)  # type: ignore[attr-defined]
