"""Times a sweep in one process and in two: measure_jobs.py PATH/TO/moonphys-render."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

SCENES = Path(__file__).parent / "scenes"
REPEATS = 5

# Long runs that are alike, solved runs that are not, and many that are very short.
SWEEPS = {
    "resonance": ["--set", "frequency.count=40"],
    "three-slopes": ["--sweep", "slope=" + ",".join(str(5 + i / 2) for i in range(60))],
    "golf": ["--sweep", "v=" + ",".join(str(1 + i / 10000) for i in range(10000))],
}


def timed(command: list[str]) -> tuple[float, bytes]:
    start = time.perf_counter()
    table = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return time.perf_counter() - start, table


def main(render: str) -> None:
    for name, flags in SWEEPS.items():
        command = [render, str(SCENES / f"{name}.ini"), "-q", "-f", "measures", *flags, "--jobs"]
        pairs = [(timed([*command, "1"]), timed([*command, "2"])) for _ in range(REPEATS)]
        tables = {table for pair in pairs for _, table in pair}
        if len(tables) != 1:
            sys.exit(f"{name}: the tables differ")
        runs = tables.pop().count(b"\n") - 1
        alone = statistics.median(one[0] for one, _ in pairs)
        ratio = statistics.median(two[0] / one[0] for one, two in pairs)
        print(f"{name}: {runs} runs take {alone:.2f} s in one job, and {ratio:.2f} of that in two")


if __name__ == "__main__":
    main(sys.argv[1])
