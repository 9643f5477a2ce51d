"""What `lifecli new` starts from: an edition's commented scenario, or one of the examples."""

from pathlib import Path

from lifecli import editions
from lifecli.bundled import bundled
from lifecli.errors import Malformed
from lifecli.scenario.discovery import discover
from lifecli.scenario.loading import load_scenario
from lifecli.words import fold, listed, quoted, unknown


def starter(edition: str) -> Path:
    return Path(__file__).with_name("starters") / f"{edition or editions.DEFAULT}.toml"


def example(name: str, edition: str = "") -> Path:
    """`name` is such as "side-bets", or "classic/side-bets.toml" as `run --examples` lists it."""
    examples = {
        each.removesuffix(".toml"): path for each, path in discover(bundled("scenarios")).scenarios.items()
    }
    wanted = fold(name).replace("\\", "/").removesuffix(".toml")
    matches = [each for each in examples if f"/{each}".endswith(f"/{wanted}")]
    if not matches:
        names = examples if "/" in wanted else [path.stem for path in examples.values()]
        raise Malformed(f"{unknown('example', name, names)} `lifecli run --examples` lists them.")
    if edition:
        matches = [each for each in matches if load_scenario(examples[each]).edition.name == edition]
    if not matches:
        raise Malformed(f"the example {quoted(name)} is not for the {edition} edition")
    if len(matches) > 1:
        raise Malformed(f"several examples are named {quoted(name)}; choose {listed(matches, 'or')}")
    return examples[matches[0]]
