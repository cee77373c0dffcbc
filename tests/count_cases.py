"""Adds up the test cases in Meson's logs: count_cases.py [--failed N] TESTLOG.json...

One Meson test is a whole program, so the cases come from the summary that its framework prints.
A case that was skipped counts as failed.
"""

import argparse
import json
import re
import sys
from pathlib import Path

COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def total(pattern, output):
    return sum(int(number) for number in re.findall(pattern, output, re.MULTILINE))


def criterion_cases(output):
    passed = total(r"Synthesis: .*Passing: (\d+)", output)
    failed = total(r"Synthesis: .*Failing: (\d+)", output)
    return passed, failed + len(re.findall(r"^\[SKIP\]", output, re.MULTILINE))


def unittest_cases(output):
    ran = total(r"^Ran (\d+) tests? in", output)
    verdicts = "\n".join(re.findall(r"^(?:OK|FAILED) \(.*\)$", output, re.MULTILINE))
    failed = total(r"(?:failures|errors|skipped|successes)=(\d+)", verdicts)
    return max(0, ran - failed), failed


def node_cases(output):
    failed = total(r"^[#ℹ] (?:fail|cancelled|skipped|todo) (\d+)$", output)
    return total(r"^[#ℹ] pass (\d+)$", output), failed


def cases_of(test):
    """(passed, failed) of one Meson test. One that prints no summary is a single case."""
    output = COLOUR.sub("", test.get("stdout", "") + "\n" + test.get("stderr", ""))
    succeeded = test["result"] == "OK"
    for framework in (criterion_cases, unittest_cases, node_cases):
        passed, failed = framework(output)
        if passed or failed:
            return passed, failed if succeeded else max(failed, 1)
    return (1, 0) if succeeded else (0, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--failed", type=int, default=0, help="failures that are in no log")
    parser.add_argument("logs", nargs="*", type=Path)
    options = parser.parse_args()
    all_passed, all_failed = 0, options.failed
    for log in options.logs:
        for line in log.read_text(encoding="utf-8").splitlines():
            test = json.loads(line)
            passed, failed = cases_of(test)
            all_passed += passed
            all_failed += failed
            if failed:
                print(f"{log.parent.parent.name}: {test['name']}: {failed} not passing")
    print(f"{all_passed} passed, {all_failed} failed")
    return 1 if all_failed or not all_passed else 0


if __name__ == "__main__":
    sys.exit(main())
