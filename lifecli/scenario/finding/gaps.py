"""`find --missing`: what a folder of scenarios never reaches, and the rules under which to look for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lifecli import editions
from lifecli.errors import Impossible
from lifecli.scenario.coverage import Reached, measure
from lifecli.scenario.finding.goal import SPACE_PREFIX
from lifecli.scenario.loading import Ruleset


class Gap(NamedTuple):
    """An outcome or a space, as `find` takes it, and the rules to search under, each in its turn."""

    word: str
    rulesets: Sequence[Ruleset]


def gaps_of(reached: Sequence[Reached], chosen: Ruleset | None) -> Iterator[Gap]:
    """What is never reached. With rules that are `chosen`, the gaps are those of their board alone."""
    for name, reaches in measure(reached, [chosen.edition] if chosen else []).items():
        if chosen and chosen.edition.name != name:
            continue
        named = [each.named for each in reached if each.named.edition.name == name]
        # The printed game comes first, if any scenario plays it.
        named = [chosen] if chosen else sorted(named, key=lambda each: each.variant is not None)
        homes = dict.fromkeys(reaches["outcomes"].unreached, named[0])
        for space in reaches["spaces"].unreached:
            if home := next((each for each in named if space in each.edition.board.spaces), None):
                homes[SPACE_PREFIX + space] = home
        for word, home in homes.items():
            yield Gap(word, [home] if chosen else _with_fallback(home))


def _with_fallback(home: Ruleset) -> list[Ruleset]:
    """A house rule may forbid what is missing. The board stays, since another would bring gaps of its own."""
    printed = editions.edition_named(home.edition.name)
    options = {name: getattr(printed.rules, name) for name in printed.all_options}
    try:
        usual = home.edition.with_options(options)
    except Impossible:
        # The variant's cards need one of its house rules.
        return [home]
    return [home] if usual is home.edition else [home, home._replace(edition=usual)]
