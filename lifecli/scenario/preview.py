"""`run --option` and `run --variant`: which scenarios would turn out differently under other rules."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from lifecli import editions, variants
from lifecli.errors import FileError
from lifecli.files.reader import read_toml
from lifecli.files.section import Section
from lifecli.scenario import checking
from lifecli.scenario.checking import Verdict
from lifecli.scenario.golden import split_rules
from lifecli.scenario.runner import Run
from lifecli.words import as_id, fold


@dataclass
class Preview:
    """Rules to lay over each scenario's own: a variant in place of the one that it names, and options."""

    variant: str | None
    options: Mapping[str, Mapping[str, Any]]
    """For each edition that these rules fit, the options that are given."""

    def judge(self, path: Path, top: Section) -> Verdict:
        """A verdict that fails if the scenario would turn out differently. Raises FileError."""
        own = checking.begin(top)
        verdict = Verdict(path, title=own.scenario.title)
        edition = own.scenario.edition.name
        if edition not in self.options:
            verdict.outcome = "skipped"
            return verdict
        if failure := own.finish().failure:
            reason = f"turn {failure.turn} fails under the scenario's own rules, so no later turn is compared"
            verdict.warnings = [FileError(path, reason, failure.problems[0].line)]
        try:
            other = checking.begin(self._laid_over(top, edition)).finish()
        except FileError as error:
            verdict.fail(path, f"could not be set up: {error.reason}", error.line)
        else:
            _compare(verdict, own, other)
        return verdict

    def _laid_over(self, top: Section, edition: str) -> Section:
        """The scenario's table, with the new rules and without whatever of its own they set."""
        data = {**top.data, "edition": edition, "options": top.section("options").data}
        if self.variant is not None:
            built_in = variants.built_in(edition).get(fold(self.variant))
            data["variant"] = self.variant if built_in else os.path.abspath(self.variant)
            variant, printed = read_toml(built_in or Path(self.variant)), editions.edition_named(edition)
            taken = {editions.option_named(printed, key) for key in variant.section("options").data}
            data["options"] = {key: value for key, value in data["options"].items() if key not in taken}
            data["spaces"] = [{"id": name, **keys} for name, keys in _edits_left(top, variant, "spaces")]
            data["cards"] = dict(_edits_left(top, variant, "cards"))
        data["options"] = {**data["options"], **self.options[edition]}
        return Section(data, top.file, top.source)


def _edits(top: Section, part: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The id and the keys of each edit that a file makes to its "spaces" or "cards"."""
    if isinstance(top.data.get(part), list):
        yield from ((edit.data["id"], edit.data) for edit in top.sections(part))
    else:
        tables = top.section(part)
        yield from ((name, tables.section(name).data) for name in tables.data)


def _edits_left(top: Section, variant: Section, part: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A scenario's own edits, less what a variant also says."""
    theirs = list(_edits(variant, part))
    for name, keys in _edits(top, part):
        taken = {key for other, given in theirs if as_id(other) == as_id(name) for key in given}
        left = {key: value for key, value in keys.items() if key not in taken and key != "id"}
        if left and "remove" not in taken:
            yield name, left


def _compare(verdict: Verdict, own: Run, other: Run) -> None:
    """Fails the verdict at the first line of the game that differs, or else where only one run fails."""
    old, new = (split_rules(run.transcript())[1].splitlines() for run in (own, other))
    turn = 0
    for before, after in zip_longest(old, new):
        if before != after:
            verdict.diff = [f"{sign}{line}" for sign, line in (("-", before), ("+", after)) if line]
            break
        turn += before.startswith(f"Turn {turn + 1}: ")
    failure = other.failure
    # A run that stops short differs in no line of its own, so its failure says more.
    if failure and (len(verdict.diff) == 1 or (not verdict.diff and failure != own.failure)):
        line, message = failure.problems[0]
        verdict.fail(verdict.path, f"would fail in turn {failure.turn}: {message}", line)
    elif verdict.diff and turn:
        verdict.fail(
            verdict.path, f"would differ from turn {turn}", own.scenario.turns[turn - 1].section.line()
        )
    elif verdict.diff:
        verdict.fail(verdict.path, "would differ from its set-up on")
    elif own.failure and not failure:
        verdict.fail(verdict.path, "would pass, where now it fails")
