"""JUnit XML: one test for each backend and scenario, which fails only if the gate says so."""

from __future__ import annotations

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from harness.gate.findings import Category, Finding, Gate
from harness.results import Case, Results

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}
_WHOLE_RUN = "harness"
_MESSAGE_CHARS = 500


def junit_xml(results: Results | None, gate: Gate | None = None) -> str:
    """A missing score is an error. A miss that the gate allows is skipped, as pytest's xfail is.

    `results` is None when two baselines are compared.
    """
    cases: dict[tuple[str, str], list[Case]] = {}
    for case in results.cases if results else ():
        if case.scores or case.missing:
            cases.setdefault((case.backend, case.scenario), []).append(case)
    failures: dict[tuple[str, str], list[Finding]] = {}
    for finding in gate.failures if gate else ():
        if finding.category is not Category.INCOMPLETE:
            name = finding.scenario or f"gate: {finding.metric or finding.category}"
            failures.setdefault((finding.backend or _WHOLE_RUN, name), []).append(finding)

    root = Element("testsuites", name=_WHOLE_RUN)
    suites: dict[str, Element] = {}

    def add_test(backend: str, name: str) -> Element:
        if backend not in suites:
            suites[backend] = SubElement(root, "testsuite", name=_clean(backend))
        return SubElement(suites[backend], "testcase", classname=_clean(backend), name=_clean(name))

    for key in {**cases, **failures}:
        _fill(add_test(*key), results, cases.get(key, []), failures.get(key, []))
    if results and (problems := _problems(results)):
        _outcome(add_test(_WHOLE_RUN, "the run is complete"), "error", problems)
    if gate and not suites:
        add_test(_WHOLE_RUN, "gate")
    for parent in (root, *suites.values()):
        parent.set("tests", str(len(parent.findall(".//testcase"))))
        for attribute, tag in _COUNTED.items():
            parent.set(attribute, str(len(parent.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _problems(results: Results) -> list[str]:
    """Why the run is incomplete, where no case says so."""
    if results.run.problems or results.complete or any(case.missing for case in results.cases):
        return results.run.problems
    return ["The run was interrupted, or the check of the judge lacks replies."]


def _fill(
    test: Element, results: Results | None, cases: Sequence[Case], failures: Sequence[Finding]
) -> None:
    missing, scores, misses = [], [], []
    for case in cases:
        assert results is not None
        asked = results.scenarios[case.scenario]
        test.attrib |= {"file": _clean(asked.file), "line": str(asked.line)}
        repeat = f" (repeat {case.repeat})" if len(cases) > 1 else ""
        missing += [f"{metric}{repeat}: {why}" for metric, why in case.missing.items()]
        for metric, score in case.scores.items():
            scores.append(f"{metric}{repeat} {score:.3f}: {case.reasons.get(metric, '')}")
            if score < results.metrics[metric].pass_mark:
                misses.append(f"Under the pass mark: {scores[-1]}")
    if missing:
        others = [each.message for each in failures if each.category is not Category.MISSING]
        _outcome(test, "error", missing + others)
    elif failures:
        _outcome(test, "failure", [each.message for each in failures] + scores)
    elif misses:
        _outcome(test, "skipped", misses)
    if scores:
        SubElement(test, "system-out").text = _clean("\n".join(scores))


def _outcome(test: Element, tag: str, lines: Sequence[str]) -> None:
    SubElement(test, tag, message=_clean(lines[0][:_MESSAGE_CHARS])).text = _clean("\n".join(lines))


def _clean(text: str) -> str:
    return _NOT_XML.sub(lambda match: ascii(match[0])[1:-1], text)
