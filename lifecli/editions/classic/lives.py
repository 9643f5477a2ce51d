"""How the end of a classic game sums up each player's life."""

from collections.abc import Iterator

from lifecli.editions.classic.pieces import ClassicPlayer
from lifecli.engine.lives import DECISIVE, Highlight, Life, times, whom
from lifecli.words import dollars


class ClassicLife(Life[ClassicPlayer]):
    """A life of wagers, Revenge and the toll bridge."""

    def work(self) -> str:
        return self.edition.job(self.player)

    def highlights(self) -> Iterator[Highlight]:
        yield from self._tycoon_attempt()
        if self.did("first-millionaire"):
            yield Highlight("first", self.gained("first-millionaire"), "first to Millionaire")
        if jackpots := len(self.did("gamble-won")):
            again = f" {times(jackpots)}" if jackpots > 1 else ""
            yield Highlight("jackpot", self.gained("gamble-won"), f"hit the Lucky Day jackpot{again}")
        if self.did("bridge-owned", "bridge-inherited"):
            tolls = sum(event.amount for event in self.met("toll"))
            yield Highlight("bridge", 150_000 + tolls, "owned the toll bridge")
        if victims := [event.other for event in self.did("revenge", "revenge-back", "revenge-short")]:
            yield Highlight("revenge", 120_000 * len(victims), f"took Revenge on {whom(victims)}")
        if robbed := sum(event.amount for event in self.met("revenge")):
            yield Highlight("robbed", robbed * 2 // 3, f"lost {dollars(robbed)} to Revenge")
        if setbacks := len(self.did("back")):
            yield Highlight("back", 60_000 * setbacks, f"sent back {times(setbacks)}")
        yield self.balance(("bet", "bet-won"), "made {} on side bets", "lost {} on side bets")
        yield self.balance(("market-up", "market-down"), "made {} on the market", "lost {} on the market")
        yield self.balance(("lucky-fee",), "made {} on a lucky number", "paid {} to a lucky number")

    def _tycoon_attempt(self) -> Iterator[Highlight]:
        spins = [spin.number for spin in self.did("spin") if spin.what == "tycoon"]
        for attempt, spun in zip(self.did("tycoon"), spins, strict=False):
            stake = dollars(-self.gained("forfeit")) if self.did("forfeit") else "everything"
            result = "and it came up" if self.did("tycoon-won") else f"and the wheel said {spun}"
            yield Highlight("tycoon", DECISIVE, f"staked {stake} on {attempt.number}, {result}")


LIFE = ClassicLife
