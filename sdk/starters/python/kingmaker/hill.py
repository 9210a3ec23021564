"""The rules of King of the Hill, for two to four players."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .hill_board import HILL, KING, RED_ZONES, SIDES, may_stand
from .hill_tables import ATTACKERS, ENTERING, ORDER, PLACEMENTS, STEPS, TILE_OF, UNITS, VICTIMS
from .state import RESIGN, Piece, State, coordinates, with_attributes

KINDS = {"K": "king", "D": "dragon", "N": "knight", "W": "wizard"}
TROOPS = "DNW"
OF_EACH = 5
FULL_ARMY = 1 + OF_EACH * len(TROOPS)
PASS = "pass"


@dataclass(frozen=True)
class HillState(State):
    """A position. An army is a set of units such as "Kh1"; it is empty once its seat is out."""

    armies: tuple[frozenset[str], ...]
    seat: int
    ply: int = field(compare=False)
    in_setup: bool
    knight_row_attacks: bool
    fitted_tiles: bool

    def __post_init__(self) -> None:
        board = {unit[1:]: unit for army in self.armies for unit in army}
        kings = {
            seat: unit[1:]
            for seat, army in enumerate(self.armies)
            for unit in army
            if unit[0] == KING
        }
        vars(self).update(_board=board, _kings=kings, _moves=None)

    if TYPE_CHECKING:  # These follow from the fields, and are kept because that is faster.
        _board: dict[str, str] = field(init=False)  # the unit on each occupied tile
        _kings: dict[int, str] = field(init=False)  # the king's tile of each seat that is not out
        _moves: tuple[str, ...] | None = field(init=False)  # None until they are asked for

    @staticmethod
    def parse(position: str, options: Mapping[str, bool]) -> HillState:
        armies, seat, ply, phase = position.split()
        return HillState(
            armies=tuple(frozenset(army.split(",")) - {"-"} for army in armies.split("/")),
            seat=int(seat),
            ply=int(ply),
            in_setup=phase == "setup",
            knight_row_attacks=options.get("knight_row_attacks", True),
            fitted_tiles=options.get("fitted_tiles", False),
        )

    @property
    def goal(self) -> str:
        return HILL

    @property
    def winner(self) -> int | None:
        for seat, tile in self._kings.items():
            if tile == HILL or len(self._kings) == 1:
                return seat
        return None

    @property
    def position(self) -> str:
        def order(unit: str) -> tuple[int, int, int]:
            file, rank = coordinates(unit[1:])
            return (KING + TROOPS).index(unit[0]), rank, file

        armies = "/".join(",".join(sorted(army, key=order)) or "-" for army in self.armies)
        return f"{armies} {self.seat} {self.ply} {'setup' if self.in_setup else 'play'}"

    def pieces(self) -> dict[str, Piece]:
        return {
            unit[1:]: Piece(KINDS[unit[0]], seat)
            for seat, army in enumerate(self.armies)
            for unit in army
        }

    def king(self, seat: int) -> str:
        if not self.armies[seat]:
            raise ValueError(f"seat {seat} is out of the game")
        return self._kings[seat % len(self.armies)]

    def in_check(self) -> bool:
        """Say whether the king of the seat to move is attacked."""
        attackers = ATTACKERS[self.knight_row_attacks][self._kings[self.seat]]
        if not attackers:  # in a red zone
            return False
        own = self.armies[self.seat]
        for army in self.armies:
            if army is not own and not attackers.isdisjoint(army):
                return True
        return False

    def legal_moves(self) -> tuple[str, ...]:
        moves = self._moves
        if moves is None:
            moves = self.__dict__["_moves"] = self._find_moves()
        return moves

    def _find_moves(self) -> tuple[str, ...]:
        if self.winner is not None:
            return ()
        moves = self._placements() if self.in_setup else self._steps_and_attacks()
        moves.sort()
        return tuple(moves) if moves or self.in_check() else (PASS,)

    def _spares(self) -> list[str]:
        letters = "".join(self.armies[self.seat])
        return [kind for kind in TROOPS if letters.count(kind) < OF_EACH]

    def _placements(self) -> list[str]:
        board, side = self._board, SIDES[len(self.armies)][self.seat]
        return [
            move
            for kind in self._spares()
            for tile, move in PLACEMENTS[self.fitted_tiles][kind, side]
            if tile not in board
        ]

    def _steps_and_attacks(self) -> list[str]:
        # Nothing blocks an attack, so a king is safe unless an attacker of its tile survives.
        board, army, king = self._board, self.armies[self.seat], self._kings[self.seat]
        steps = STEPS[self.fitted_tiles]
        attackers, victims = ATTACKERS[self.knight_row_attacks], VICTIMS[self.knight_row_attacks]
        enemies, king_unit = self._enemies(), UNITS[KING][king]
        moves = []
        if attackers[king].isdisjoint(enemies):
            troops = sorted(army, key=ORDER.__getitem__)  # so that the moves sort quickly
            troops.remove(king_unit)
            moves = [move for unit in troops for stop, move in steps[unit] if stop not in board]
            if len(army) < FULL_ARMY:
                moves += self._exchanges()
        for stop, move in steps[king_unit]:
            if stop not in board and attackers[stop].isdisjoint(enemies):
                moves.append(move)
        for unit in army:
            if not victims[unit].isdisjoint(enemies):
                for prey in victims[unit] & enemies:
                    target = prey[1:]
                    king_moves = unit[0] == KING and may_stand(KING, target, self.fitted_tiles)
                    if attackers[target if king_moves else king] & enemies <= {prey}:
                        moves.append(f"{unit[1:]}x{target}")
        return moves

    def _enemies(self) -> frozenset[str]:
        if len(self.armies) == 2:
            return self.armies[1 - self.seat]
        first, *others = self.armies[: self.seat] + self.armies[self.seat + 1 :]
        return first.union(*others)

    def _exchanges(self) -> list[str]:
        far_side = (SIDES[len(self.armies)][self.seat] + 2) % 4
        units = ENTERING[far_side] & self.armies[self.seat]
        if not units:
            return []
        spares = self._spares()
        return [
            f"{move}={spare}"
            for unit in units
            for stop, move in STEPS[self.fitted_tiles][unit]
            if stop in RED_ZONES[far_side] and stop not in self._board
            for spare in spares
            if spare != unit[0]
        ]

    def _after(self, move: str) -> HillState:
        state = self._without_mover(self.ply + 1) if move == RESIGN else self._moved(move)
        while state.in_check() and state.winner is None and not state.legal_moves():
            state = state._without_mover(state.ply)  # checkmate
        return state

    def _moved(self, move: str) -> HillState:
        armies, board, kings = list(self.armies), self._board.copy(), self._kings
        if "@" in move:
            placed = UNITS[move[0]][move[2:]]
            board[TILE_OF[placed]] = placed
            armies[self.seat] |= {placed}
        elif move != PASS:
            step, _, exchanged = move.partition("=")
            start, stop = step.split("x" if "x" in step else "-")
            unit, prey = board[start], board.pop(stop, None)
            if prey:
                armies = [army - {prey} if prey in army else army for army in armies]
            if not prey or may_stand(unit[0], stop, self.fitted_tiles):
                moved = UNITS[exchanged or unit[0]][stop]
                del board[start]
                board[TILE_OF[moved]] = moved
                armies[self.seat] ^= {unit, moved}
                if unit[0] == KING:
                    kings = kings | {self.seat: stop}
        return self._handed_on(armies, board, kings, self.ply + 1)

    def _without_mover(self, ply: int) -> HillState:
        armies = list(self.armies)
        board = {tile: unit for tile, unit in self._board.items() if unit not in armies[self.seat]}
        kings = {seat: tile for seat, tile in self._kings.items() if seat != self.seat}
        armies[self.seat] = frozenset()
        return self._handed_on(armies, board, kings, ply)

    def _handed_on(
        self, armies: list[frozenset[str]], board: dict[str, str], kings: dict[int, str], ply: int
    ) -> HillState:
        seat = (self.seat + 1) % len(armies)
        while not armies[seat]:
            seat = (seat + 1) % len(armies)
        new = self.__dict__.copy()
        new["armies"], new["seat"], new["ply"] = tuple(armies), seat, ply
        new["in_setup"] = self.in_setup and len(board) < FULL_ARMY * len(kings)
        new["_board"], new["_kings"], new["_moves"] = board, kings, None
        return with_attributes(HillState, new)
