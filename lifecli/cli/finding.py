"""What `lifecli find` does for each of its forms, and what it says."""

import os
from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import click

from lifecli import editions
from lifecli.cli.options import chosen_edition, read_house_rules
from lifecli.cli.progress import Progress
from lifecli.engine.edition import Edition
from lifecli.engine.tellings import LimitReached, VariantTold, tellings_of
from lifecli.errors import FileError, Malformed
from lifecli.files import guard
from lifecli.files.reader import STDIN
from lifecli.files.writer import make_folder, write_whole
from lifecli.language import transcript
from lifecli.scenario.export import pair
from lifecli.scenario.finding.changes import changes_that_matter
from lifecli.scenario.finding.finder import NotFound, find
from lifecli.scenario.finding.gaps import Gap, gaps_of
from lifecli.scenario.finding.goal import SPACE_PREFIX, Goal, Part, knows, read_goal
from lifecli.scenario.finding.history import FinishedTurns, history_of
from lifecli.scenario.finding.trial import Trial
from lifecli.scenario.finding.writing import outline, scenario_text
from lifecli.scenario.golden import golden_path
from lifecli.scenario.loading import Ruleset, load_scenario
from lifecli.scenario.runner import Run
from lifecli.scenario.suite import Suite
from lifecli.variants import built_in_owner, load_variant
from lifecli.variants.writing import naming_lines
from lifecli.words import fold, listed, plural, printable, quoted

_MOST_TURNS_LISTED = 10
_TRIES_BETWEEN_REPORTS = 1_000
_NO_PROOF = "That is no proof that it cannot happen: another --seed or more --tries may find it."


class Request(NamedTuple):
    """The options of the command line."""

    edition: str | None
    variant: str | None
    house_rules: Sequence[str]
    seed: int
    tries: int
    output: Path | None

    @property
    def names_rules(self) -> bool:
        return self.variant is not None or bool(self.house_rules)


class NothingFound(click.ClickException):
    """The end of a search that found nothing. It is no error, but a script must be able to tell."""

    exit_code = 1

    def show(self, file: object = None) -> None:
        _say(self.message)


def list_outcomes(request: Request) -> None:
    edition = _edition_for(request, [])
    width = max(map(len, edition.tellings))
    for kind in sorted(edition.tellings):
        click.echo(f"{kind:{width}}  {outline(edition, kind)}")


def search_for(request: Request, words: Sequence[str]) -> None:
    edition = _edition_for(request, words)
    goal = _read_goal(edition, words)
    _check_output(request.output, request.variant)
    try:
        trial = _search(request, edition, goal)
    except NotFound as failure:
        raise NothingFound(_not_found(request, edition, goal, failure.met)) from None
    _deliver(request.output, scenario_text(goal, trial, _naming_lines(request, edition)), trial)


def _search(request: Request, edition: Edition[Any], goal: Goal) -> Trial:
    """Runs the search. A terminal is shown the count of a long one."""
    with Progress() as progress:

        def report(tried: int) -> None:
            if not tried % _TRIES_BETWEEN_REPORTS:
                progress.show(f"Tried {tried:,} of {plural(request.tries, 'turn')}")

        return find(edition, goal, request.seed, request.tries, report)


def take_from(request: Request, words: Sequence[str], path: Path, turn: int | None) -> None:
    history, secret = _read_history(path)
    edition, played = history.edition, len(history.turns) - 1
    if request.edition not in (None, edition.name):
        raise FileError(path, f"this is a {edition.name} game, not {request.edition}")
    if request.names_rules:
        _check_rules(request, path, edition)
    goal = _read_goal(edition, words)
    _check_output(request.output, path)
    _check_output(request.output, request.variant)
    if turn and turn > played:
        raise FileError(path, f"there is no turn {turn}: it has {plural(played, 'completed turn')}")
    numbers, wanted = history.meeting(goal), _counted(_names(edition, goal))
    shown, more = sorted(numbers)[:_MOST_TURNS_LISTED], len(numbers) - _MOST_TURNS_LISTED
    turns = listed([*shown, f"{more} more"] if more > 0 else shown)
    if not numbers:
        raise NothingFound(f"None of the {plural(played, 'completed turn')} of {path} has {wanted}.")
    if turn and turn not in numbers:
        raise NothingFound(f"Turn {turn} of {path} does not have {wanted}; try --turn {numbers[0]}.")
    number = turn or numbers[0]
    if (trial := history.shrunk(number, goal)) is None:
        advice = "it plays differently now, or turns on an offer that is declined and then taken"
        raise NothingFound(f"Turn {number} of {path} has it, but cannot be shrunk: {advice}.")
    others = f" It happens in turns {turns}; --turn picks one." if len(numbers) > 1 and not turn else ""
    _say(f"This is turn {number} of {path}.{others}")
    if secret:
        _say("Warning: this game is not finished, and the scenario shows the cards that the turn drew.")
    named = request.names_rules
    rules = _naming_lines(request, trial.start.edition) if named else changes_that_matter(goal, trial)
    _deliver(request.output, scenario_text(goal, trial, rules), trial, secret)


def _check_rules(request: Request, path: Path, played: Edition[Any]) -> None:
    """Refuses a --variant or --option that differs from the rules that the game was played under."""
    same_board = (
        request.variant is None
        or load_variant(request.variant, played.name).variant[1:] == played.variant[1:]
    )
    if not same_board or played.with_options(read_house_rules(played, request.house_rules)) is not played:
        raise FileError(path, "this game was played under other rules; leave out --variant and --option")


def fill_gaps(request: Request, folder: Path, dry_run: bool) -> None:
    if not os.path.isdir(folder):
        raise FileError(folder, "--missing takes a folder of scenarios")
    suite = Suite(with_coverage=True)
    for verdict in suite.run([folder]):
        if verdict.outcome == "error":
            raise verdict.faults[0]
    played = sorted({edition for edition, _ in suite.reached})
    name, chosen = request.edition, None
    if request.names_rules:
        chosen = Ruleset(_edition_for(request, [], played), request.variant)
        name = chosen.edition.name
    if name and name not in played:
        raise FileError(folder, f"no scenario here plays the {name} edition, so it has no coverage")
    reached = [each for (edition, _), each in suite.reached.items() if name in (None, edition)]
    gaps, target = list(gaps_of(reached, chosen)), request.output or folder
    if not gaps:
        _say(f"Nothing is missing: the scenarios in {folder} reach every space and outcome.")
        return
    task = f"up to {plural(len(gaps), 'scenario')} in {target}, one for each gap in the coverage of {folder}"
    if dry_run:
        _say(f"Without --dry-run, this would write {task}:")
        for gap in gaps:
            click.echo(printable(f"would write {_free_name(target, gap)}"))
    else:
        _say(f"Writing {task}. Ctrl-C stops, and --dry-run only lists them.")
        _fill_all(request, gaps, target)


def _fill_all(request: Request, gaps: Sequence[Gap], folder: Path) -> None:
    written, failed = 0, []
    for gap in gaps:
        if path := _fill(request, gap, folder):
            click.echo(printable(f"wrote {path}"))
            written += 1
        else:
            failed.append(f"{gap.word} ({gap.rulesets[0].edition.name})")
    if written:
        _say(f"Wrote {plural(written, 'scenario')}. Read them; `run --update` writes the golden files.")
    if failed:
        tried = f"{plural(request.tries, 'turn')} for each"
        raise NothingFound(f"Found nothing for {listed(failed)}, after trying {tried}. {_NO_PROOF}")


def _fill(request: Request, gap: Gap, folder: Path) -> Path | None:
    """The file that was written, if a turn was found."""
    for edition, variant in gap.rulesets:
        goal = read_goal(edition, [gap.word])
        try:
            trial = _search(request, edition, goal)
        except NotFound:
            continue
        make_folder(folder)
        path = _free_name(folder, gap)
        write_whole(path, scenario_text(goal, trial, naming_lines(edition, variant, folder)).encode())
        return path
    return None


def _not_found(request: Request, edition: Edition[Any], goal: Goal, met: set[Part]) -> str:
    tried = f"after trying {plural(request.tries, 'turn')} of the {edition.name} edition"
    names = _names(edition, goal)
    if any(len(part) == len(names) for part in met):
        return f"Found {_counted(names)}, but in no turn that makes a sound scenario, {tried}. {_NO_PROOF}"
    # The most times that each happened in one turn, where that is too few.
    most = {name: max((sum(names[i] == name for i in part) for part in met), default=0) for name in names}
    never = [_times(name, times + 1) for name, times in most.items() if times < names.count(name)]
    detail = f" None had {listed(never, 'or')}." if never else " Each happened, but never all in one."
    return f"Found no turn with {_counted(names)}, {tried}.{detail if len(names) > 1 else ''} {_NO_PROOF}"


def _names(edition: Edition[Any], goal: Goal) -> list[str]:
    """What is wanted, in one spelling, however it was typed."""
    names = [str(each.get("kind") or each["space"]) for each in goal.wanted]
    return [
        SPACE_PREFIX + name if "space" in each and name in edition.tellings else name
        for name, each in zip(names, goal.wanted, strict=True)
    ]


def _counted(names: Sequence[str]) -> str:
    return listed([_times(name, times) for name, times in Counter(names).items()])


def _times(name: str, times: int) -> str:
    return {1: name, 2: f"{name} twice"}.get(times, f"{name} {times} times")


def _edition_for(
    request: Request, words: Sequence[str], among: Sequence[str] = editions.NAMES
) -> Edition[Any]:
    """The game to search in. Where the command line names no edition, it is one of `among`."""
    name = request.edition
    if name is None and (request.variant is None or built_in_owner(request.variant, None)):
        name = among[0] if len(among) == 1 else likeliest_edition(words, request.house_rules)
    edition = chosen_edition(name, request.variant, request.house_rules)
    given = read_house_rules(edition, request.house_rules)
    if LimitReached.TURN_LIMIT.kind in map(fold, words) and "turn_limit" not in given:
        # No set-up can say how many turns have gone by.
        return edition.with_options({"turn_limit": 1})
    return edition


def likeliest_edition(words: Sequence[str], house_rules: Sequence[str]) -> str:
    """The first that knows the most of the words and options."""
    options = [fold(text.partition("=")[0]).replace("-", "_") for text in house_rules]

    def unknown_to(name: str) -> int:
        edition = editions.edition_named(name)
        unknown_words = sum(not knows(edition, word) for word in words)
        return unknown_words + sum(option not in edition.all_options for option in options)

    return min(editions.NAMES, key=unknown_to) if unknown_to(editions.DEFAULT) else editions.DEFAULT


def _naming_lines(request: Request, edition: Edition[Any]) -> list[str]:
    """The scenario's lines that name its rules. A variant's path starts from its folder, if known."""
    output, variant = request.output, request.variant
    if output and not guard.is_device(output):
        return naming_lines(edition, variant, output.parent)
    lines = naming_lines(edition, variant, Path())
    return [pair("variant", variant), *lines[1:]] if variant and os.path.isabs(variant) else lines


def _read_goal(edition: Edition[Any], words: Sequence[str]) -> Goal:
    for word in (word for word in words if not knows(edition, word)):
        if fold(word) in tellings_of(VariantTold):
            raise Malformed(f"{quoted(word)} happens only in a game with a --variant or an --option")
        if knows(editions.edition_named(edition.name), word):
            raise Malformed(f"the variant has no space {quoted(word)}")
        for other in map(editions.edition_named, editions.NAMES):
            if other.name != edition.name and knows(other, word):
                raise Malformed(
                    f"{quoted(word)} is of the {other.name} edition, and this is a {edition.name} game"
                )
    try:
        return read_goal(edition, words)
    except Malformed as error:
        raise Malformed(f"{error} `lifecli find --list` lists the outcomes.") from None


def _read_history(path: Path) -> tuple[FinishedTurns, bool]:
    """A file's turns, and whether they hold the secrets of a game that is still being played."""
    if path is STDIN or not guard.is_readable_save(path):
        run = Run(load_scenario(path))
        history = history_of(run)
        if run.failure:
            _say(f"Warning: turn {run.failure.turn} of {path} fails, so no later turn is looked at.")
        return history, False
    from lifecli.saves.format import load

    session = load(path).session
    return FinishedTurns(session.match.edition, session.match.past), not session.finished


def _check_output(path: Path | None, source: Path | str | None) -> None:
    """Refuses an -o that cannot be written, or that is `source`, the file being read."""
    if path:
        guard.check_target(path)
        if os.path.isdir(path):
            raise FileError(path, "is a folder; name a file in it")
        if source and os.path.isfile(source) and os.path.isfile(path) and os.path.samefile(source, path):
            raise FileError(path, "the scenario is made from this file, so -o must name another")


def _deliver(path: Path | None, text: str, trial: Trial, private: bool = False) -> None:
    if path is None:
        click.echo(text.encode(), nl=False)
        return
    write_whole(path, text.encode(), private=private)
    for line in [f"Wrote {path}:", *transcript.record(trial.start.edition, trial.events)]:
        _say(line)


def _free_name(folder: Path, gap: Gap) -> Path:
    stem = f"{gap.rulesets[0].edition.name}-{gap.word.replace(':', '-')}"
    paths = (folder / (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml") for number in count(1))
    return next(path for path in paths if not (os.path.lexists(path) or os.path.lexists(golden_path(path))))


def _say(text: str) -> None:
    """Prints a message on standard error, since standard output holds only the scenario."""
    click.echo(printable(text), err=True)
