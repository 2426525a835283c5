"""Timing commands, and printing the results."""

import resource
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
Command = list[str | Path]


def rounded(figure: float) -> str:
    """To two digits, as a third would be noise."""
    figure = float(f"{figure:.2g}")
    decimals = 2 if figure < 1 else 1 if figure < 10 else 0
    return f"{figure:,.{decimals}f}"


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{rounded(self.seconds)} / {rounded(self.megabytes)}"


def output(command: Command) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def headers_of(commit: str, work: Path) -> Path:
    """Unpacks a commit's include folder, and returns where it is."""
    output(["git", "-C", ROOT, "archive", "-o", work / "headers.tar", commit, "include"])
    output(["tar", "-xf", work / "headers.tar", "-C", work])
    return work / "include"


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(commands: dict[str, Command], title: str, work: Path,
            seconds: float = 4) -> dict[str, Cost]:
    """The least CPU time of each command. They run in turns, so that noise hits all alike. Each has
    three turns, and then drops out once it has had so many seconds."""
    costs: dict[str, Cost] = {}
    for turn in range(9):
        for name, command in commands.items():
            if turn >= 3 and costs[name].seconds * turn > seconds:
                continue
            meter: Command = ["time", "-f", "%M", "-o", work / "kilobytes"]
            start = cpu_seconds()
            subprocess.run(meter + command, check=True, stdout=subprocess.DEVNULL)
            cost = Cost(cpu_seconds() - start, int((work / "kilobytes").read_text()) / 1024)
            costs[name] = min(costs.get(name, cost), cost)
            print(f"[{title}, turn {turn + 1}] {name}: {cost}", file=sys.stderr, flush=True)
    return costs


def print_table(rows: list[list[str]]) -> None:
    for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]:
        print("| " + " | ".join(row) + " |")
    print()


def title_of(cxx: str) -> str:
    family = "clang" if "clang" in output([cxx, "--version"]) else "g++"
    return f"{family} {output([cxx, '-dumpversion']).strip().split('.')[0]}"
