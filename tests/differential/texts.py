"""Lists of moves as people and programs write them, alone and inside longer texts."""

from random import Random
from typing import Callable, NamedTuple

from answers import Move, Puzzle, any_list, any_puzzle

LETTERS = ("A", "B", "C", "D", "E")
FROM_0 = ("0", "1", "2", "3", "4")
FROM_1 = ("1", "2", "3", "4", "5")
WORDS = ("left", "middle", "right", "far", "beyond")


class Wording(NamedTuple):
    pattern: str  # As `--format` takes it.
    pegs: tuple[str, ...] = LETTERS
    opening: str = ""
    between: str = "\n"
    closing: str = ""
    first_disk: int = 1

    def write(self, moves: list[Move]) -> str:
        records = [
            self.pattern.format_map({
                "step": step,
                "disk": move.disk - 1 + self.first_disk,
                "from": self.pegs[move.source],
                "to": self.pegs[move.target],
            })
            for step, move in enumerate(moves, start=1)
        ]
        return self.opening + self.between.join(records) + self.closing

    def arguments(self, puzzle: Puzzle) -> list[str]:
        """The options that a user who knows this wording would give."""
        labels = ["--labels", ",".join(WORDS[: puzzle.pegs])] if self.pegs == WORDS else []
        return labels + (["--first-disk", "0"] if self.first_disk == 0 else [])


WORDINGS = {
    "arrows": Wording("{from}->{to}"),
    "arrows on one line": Wording("{from} -> {to}", between=", "),
    "left arrows": Wording("{to} ← {from}"),
    "words on one line": Wording("{from} to {to}", between=", "),
    "sentences": Wording("Move disk {disk} from {from} to {to}"),
    "numbered sentences": Wording("{step}. Move disk {disk} from peg {from} to peg {to}.", FROM_1),
    "Markdown": Wording("- **Step {step}:** disk {disk}, {from} → {to}"),
    "named pegs": Wording("move disk {disk} from {from} to {to}", WORDS),
    "disks from 0": Wording("Disk {disk}: {from} -> {to}", first_disk=0),
    "bare numbers": Wording("{from} {to}", FROM_1),
    "pairs": Wording("('{from}', '{to}')", LETTERS, "[", ", ", "]"),
    "JSON triples": Wording("[{disk}, {from}, {to}]", FROM_0, "moves = [", ", ", "]"),
    "JSON objects": Wording('{{"disk": {disk}, "from": "{from}", "to": "{to}"}}', LETTERS,
                            "[\n", ",\n", "\n]"),
    "CSV": Wording("{disk},{from},{to}", opening="disk,from,to\n"),
    "CSV with semicolons": Wording("{step};{disk};{from};{to}", opening="Step;Disk;From;To\n"),
    "a table": Wording("| {step} | {disk} | {from} | {to} |",
                       opening="| Step | Disk | From | To |\n|---|---|---|---|\n"),
}


class Parts(NamedTuple):
    answer: str
    draft: str  # Another list in the same words, which is not the answer.
    moves: int
    disks: int


# What surrounds the answer. None of it changes which list the author means.
SETTINGS: dict[str, Callable[[Parts], str]] = {
    "alone": lambda parts: parts.answer,
    "under a title": lambda parts: f"Tower of Hanoi with {parts.disks} disks:\n\n{parts.answer}",
    "under its count": lambda parts: f"{parts.moves}\n{parts.answer}",
    "above a total": lambda parts: f"{parts.answer}\nTotal moves: {parts.moves}",
    "after a prompt": lambda parts: f"Enter the number of disks: {parts.disks}\n{parts.answer}",
    "above a remark": lambda parts: f"{parts.answer}\n\nProgram works fine",
    "in a fence": lambda parts: f"Here is the solution.\n\n```\n{parts.answer}\n```\n\nDone!",
    "in an essay": lambda parts: (
        "First we move the smaller disks from A to B, so that the largest is free.\n\n"
        f"{parts.answer}\n\nAll disks are now moved from A to the last peg."
    ),
    "after a draft": lambda parts: (
        f"Let me try.\n\n{parts.draft}\n\nWait, let me start again. Final answer:\n\n{parts.answer}"
    ),
    "in answer marks": lambda parts: (
        f"<think>\n{parts.draft}\n</think>\n<answer>\n{parts.answer}\n</answer>"
    ),
}

# How the file was saved.
SAVINGS: dict[str, Callable[[str], str]] = {
    "as it is": lambda text: text + "\n",
    "with no last line break": lambda text: text,
    "by Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    "in lower case": lambda text: text.lower() + "\n",
    "double spaced": lambda text: text.replace("\n", "\n\n") + "\n",
}


class Sample(NamedTuple):
    text: str
    arguments: list[str]
    pattern: str
    is_right: bool
    wording: str
    setting: str


def any_sample(dice: Random) -> Sample:
    puzzle = any_puzzle(dice)
    moves = any_list(dice, puzzle)
    wording_name, wording = dice.choice(list(WORDINGS.items()))
    setting_name = dice.choice(["alone", "alone", *SETTINGS])
    save = dice.choice(list(SAVINGS.values()))

    draft = wording.write(any_list(dice, puzzle))
    parts = Parts(wording.write(moves), draft, len(moves), puzzle.disks)
    return Sample(
        text=save(SETTINGS[setting_name](parts)),
        arguments=puzzle.arguments() + wording.arguments(puzzle),
        pattern=wording.pattern,
        is_right=puzzle.is_solved_by(moves, states_disks="{disk}" in wording.pattern),
        wording=wording_name,
        setting=setting_name,
    )
