"""Lists of moves, right and wrong. It has its own solver and its own rules of the game."""

from collections import deque
from functools import cache
from random import Random
from typing import Callable, Iterator, NamedTuple

Position = tuple[int, ...]  # Each disk's peg, smallest disk first.


class Move(NamedTuple):
    disk: int  # From 1.
    source: int  # From 0.
    target: int


class Puzzle(NamedTuple):
    """A tower to carry from the first peg to the last."""

    disks: int
    pegs: int
    adjacent: bool  # Whether a disk may go only to the next peg.

    def arguments(self) -> list[str]:
        pegs = ["--pegs", str(self.pegs)] if self.pegs != 3 else []
        rules = ["--rules", "adjacent"] if self.adjacent else []
        return [str(self.disks), *pegs, *rules]

    def start(self) -> Position:
        return (0,) * self.disks

    def goal(self) -> Position:
        return (self.pegs - 1,) * self.disks

    def legal_moves(self, where: Position) -> Iterator[Move]:
        for index, source in enumerate(where):
            smaller = where[:index]
            for target in range(self.pegs):
                is_clear = source not in smaller and target not in smaller
                is_allowed = abs(source - target) == 1 or not self.adjacent
                if source != target and is_clear and is_allowed:
                    yield Move(index + 1, source, target)

    def is_solved_by(self, moves: list[Move], states_disks: bool) -> bool:
        """A text that does not state its disks moves whichever is on top."""
        where = self.start()
        for move in moves:
            if not states_disks and move.source in where:
                move = move._replace(disk=where.index(move.source) + 1)
            if move not in self.legal_moves(where):
                return False
            where = after(where, move)
        return where == self.goal()


def after(where: Position, move: Move) -> Position:
    return (*where[: move.disk - 1], move.target, *where[move.disk :])


@cache
def shortest(puzzle: Puzzle) -> tuple[Move, ...]:
    """By breadth-first search."""
    ways: dict[Position, tuple[Move, ...]] = {puzzle.start(): ()}
    queue = deque(ways)
    while puzzle.goal() not in ways:
        where = queue.popleft()
        for move in puzzle.legal_moves(where):
            if after(where, move) not in ways:
                ways[after(where, move)] = (*ways[where], move)
                queue.append(after(where, move))
    return ways[puzzle.goal()]


def any_puzzle(dice: Random) -> Puzzle:
    adjacent = dice.random() < 0.1
    disks = dice.randint(1, 3 if adjacent else 5)
    return Puzzle(disks, dice.choice([3, 3, 3, 4]), adjacent)


def reverse(move: Move) -> Move:
    return Move(move.disk, move.target, move.source)


# What may stand in the place of one move. The rules, not this table, say whether a list is right.
CHANGES: dict[str, Callable[[Move, Puzzle], list[Move]]] = {
    "a detour": lambda move, _: [move, reverse(move), move],
    "a move left out": lambda move, _: [],
    "a move repeated": lambda move, _: [move, move],
    "a move reversed": lambda move, _: [reverse(move)],
    "another disk": lambda move, _: [move._replace(disk=move.disk + 1)],
    "another target": lambda move, puzzle: [move._replace(target=(move.target + 1) % puzzle.pegs)],
    "no such peg": lambda move, puzzle: [move._replace(target=puzzle.pegs)],
}


def any_list(dice: Random, puzzle: Puzzle) -> list[Move]:
    """The shortest solution, or that with one change. The first and last move change most often."""
    moves = list(shortest(puzzle))
    if dice.random() < 0.4:
        return moves
    at = dice.choice([0, len(moves) - 1, dice.randrange(len(moves)), dice.randrange(len(moves))])
    change = dice.choice(list(CHANGES.values()))
    moves[at : at + 1] = change(moves[at], puzzle)
    return moves
