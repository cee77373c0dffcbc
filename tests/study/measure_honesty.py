"""Holds the errors that --converge prints against the true ones.

    measure_honesty.py PATH/TO/moonphys-render SCENE.ini...

Each [expect] with a number or a formula for `equals` is a case, and that is taken for the truth.
"""

import configparser
import io
import re
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# Below this share of a value, its true error is rounding, and no ratio to it means anything.
ROUNDING = 1e-12


class Case(NamedTuple):
    name: str
    value: float
    printed: float  # infinite where there is no figure
    true: float


def with_misses(scene: Path) -> str:
    """The scene, with one more expectation for each case: how far it is from the truth."""
    ini = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=";")
    ini.optionxform = str  # type: ignore[assignment, method-assign]
    ini.read_string(scene.read_text(encoding="utf-8"))
    ini.read_dict({"params": {}})
    for index, header in enumerate(ini.sections()):
        keys = dict(ini[header])
        truth = keys.get("equals", "true")
        if header.startswith("expect ") and not truth.isalpha() and keys.get("at") != "ever":
            if not truth.endswith("}"):
                ini["params"][f"truth{index}"] = truth
                truth = f"truth{index}"
            miss = f"{{({keys['value'].strip('{}')}) - ({truth.strip('{}')})}}"
            ini[f"{header}-miss"] = {**keys, "value": miss, "equals": "0", "tolerance": "0"}
    text = io.StringIO()
    ini.write(text)
    return text.getvalue()


def cases_of(render: str, scene: Path) -> list[Case]:
    def report(text: str, flag: str) -> str:
        command = [render, "-", flag]
        done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
        if not done.stdout:
            sys.exit(f"{scene}: {done.stderr}")
        return done.stdout

    misses = re.findall(r": (\S+)-miss: .* measured (\S+)", report(with_misses(scene), "--check"))
    estimates = report(scene.read_text(encoding="utf-8"), "--converge")
    cases = []
    for name, miss in misses:
        figures = re.search(rf": {name}: .* = (\S+) ± ([-+.\de]+)", estimates)
        value, printed = map(float, figures.groups() if figures else ("0", "inf"))
        cases.append(Case(f"{scene.stem}: {name}", value, printed, abs(float(miss))))
    return cases


def main(render: str, *scenes: str) -> None:
    cases = []
    for scene in scenes:
        for case in cases_of(render, Path(scene)):
            verdict = "ok  " if case.true <= case.printed < float("inf") else "MISS"
            print(
                f"{verdict} {case.name}: printed {case.printed:g}, true {case.true:.2g}", flush=True
            )
            cases.append(case)
    figured = [case for case in cases if case.printed < float("inf")]
    covered = sum(case.true <= case.printed for case in figured)
    ratios = [c.printed / c.true for c in figured if c.true > ROUNDING * abs(c.value)]
    print(
        f"{len(figured)} of {len(cases)} cases have a figure, and {covered} of those are within it"
    )
    print(f"where the true error is more than rounding, the median figure is "
          f"{statistics.median(ratios):.1f} times that")  # fmt: skip


if __name__ == "__main__":
    main(*sys.argv[1:])
