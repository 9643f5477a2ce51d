"""Verdicts for machines: JSON and JUnit XML. Both are public formats."""

import json
from collections.abc import Sequence
from typing import Any
from xml.etree import ElementTree

from lifecli.errors import FileError
from lifecli.scenario import report
from lifecli.scenario.checking import EXIT_CODES, Verdict
from lifecli.scenario.suite import Suite
from lifecli.words import plural, printable

FORMAT = 1


def as_json(suite: Suite, with_transcripts: bool = False) -> str:
    coverage = {
        edition: {what: reach._asdict() for what, reach in reaches.items()}
        for edition, reaches in (suite.coverage or {}).items()
    }
    outcomes = [outcome for outcome in EXIT_CODES if suite.preview or outcome != "skipped"]
    counts: dict[str, int] = {outcome: suite.count(outcome) for outcome in outcomes}
    document = {
        "format": FORMAT,
        "exit_code": suite.exit_code,
        "counts": {**counts, "deselected": suite.deselected},
        "results": [_result(verdict, with_transcripts) for verdict in suite.verdicts],
        "orphans": [str(path) for path in suite.orphans],
        "coverage": coverage if suite.with_coverage else None,
    }
    return json.dumps(document, indent=2)


def _located(errors: Sequence[FileError]) -> list[dict[str, Any]]:
    return [{"file": error.path, "line": error.line, "message": error.reason} for error in errors]


def _result(verdict: Verdict, with_transcript: bool) -> dict[str, Any]:
    failure = verdict.failure
    result: dict[str, Any] = {
        "file": str(verdict.path),
        "title": verdict.title,
        "outcome": verdict.outcome,
        "problems": _located(verdict.faults),
        "warnings": _located(verdict.warnings),
        "turn": failure.turn if failure else None,
        "turn_transcript": failure.transcript if failure else [],
        "golden": verdict.golden,
        "diff": verdict.diff,
    }
    if verdict.heading_only:
        result["heading_only"] = True
    if verdict.rewritten:
        result["rewritten"] = _located(verdict.rewritten)
    if with_transcript:
        result["transcript"] = verdict.printed
    return result


def as_junit(suite: Suite) -> bytes:
    root = ElementTree.Element("testsuites")
    tests = ElementTree.SubElement(root, "testsuite", name="lifecli")
    for verdict in suite.verdicts:
        _add_case(tests, verdict)
    if suite.failing_gaps:
        case = ElementTree.SubElement(tests, "testcase", classname="lifecli", name="coverage", time="0")
        failure = ElementTree.SubElement(
            case, "failure", message=f"{plural(suite.failing_gaps, 'gap')} in coverage"
        )
        failure.text = "\n".join(map(str, report.unreached(suite.coverage or {})))
    tests.attrib.update(
        tests=str(len(tests)),
        failures=str(len(tests.findall("*/failure"))),
        errors=str(len(tests.findall("*/error"))),
        skipped=str(suite.count("skipped")),
        time=f"{sum(verdict.seconds for verdict in suite.verdicts):.3f}",
    )
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _add_case(tests: ElementTree.Element, verdict: Verdict) -> None:
    # XML has no way to write a control character, so `printable` spells them out.
    file = printable(verdict.path.as_posix())
    case = ElementTree.SubElement(
        tests,
        "testcase",
        classname=file,
        name=verdict.title or file,
        file=file,
        time=f"{verdict.seconds:.3f}",
    )
    if verdict.faults:
        tag = "error" if verdict.outcome == "error" else "failure"
        fault = ElementTree.SubElement(case, tag, message=printable(str(verdict.faults[0])))
        fault.text = report.as_text(verdict)
    elif verdict.outcome == "skipped":
        ElementTree.SubElement(case, "skipped")
    elif verdict.warnings:
        ElementTree.SubElement(case, "system-err").text = "\n".join(map(str, report.warnings(verdict)))
