"""What each unit of King of the Hill could do, computed once so that a search is fast.

A unit is its kind and its tile, as in "Kh1".
"""

from __future__ import annotations

from .hill_board import KING, MOVES, PREY, RED_ZONES, TILES, attacked_from, may_stand

UNITS = {kind: {tile: kind + tile for tile in TILES} for kind in MOVES}
"""By kind and tile. Sharing one copy of each text makes sets and dictionaries faster."""

TILE_OF = {unit: tile for units in UNITS.values() for tile, unit in units.items()}
ORDER = {unit: place for place, unit in enumerate(sorted(TILE_OF, key=TILE_OF.__getitem__))}
"""Each unit's place when units are sorted as their moves are."""

_STEP_NAMES = {
    start: {stop: (stop, f"{start}-{stop}") for kind in "DN" for stop in MOVES[kind][start]}
    for start in TILES
}


def _steps(fitted_tiles: bool) -> dict[str, list[tuple[str, str]]]:
    steps = {}
    for kind, units in UNITS.items():
        allowed = {tile for tile in TILES if may_stand(kind, tile, fitted_tiles)}
        for tile, unit in units.items():
            steps[unit] = [_STEP_NAMES[tile][stop] for stop in sorted(MOVES[kind][tile] & allowed)]
    return steps


def _placements(fitted_tiles: bool) -> dict[tuple[str, int], list[tuple[str, str]]]:
    return {
        (kind, side): [(t, f"{kind}@{t}") for t in sorted(zone) if may_stand(kind, t, fitted_tiles)]
        for kind in MOVES
        for side, zone in enumerate(RED_ZONES)
    }


def _victims(row_attacks: bool) -> dict[str, frozenset[str]]:
    return {
        unit: frozenset(
            {UNITS[prey][t] for t in attacked_from(kind, tile, row_attacks) for prey in PREY[kind]}
        )
        for kind, units in UNITS.items()
        for tile, unit in units.items()
    }


def _attackers(row_attacks: bool) -> dict[str, frozenset[str]]:
    # Every unit reaches equally far in both directions.
    return {
        tile: frozenset(
            {UNITS[kind][t] for kind in PREY for t in attacked_from(kind, tile, row_attacks)}
        )
        for tile in TILES
    }


STEPS = {fitted_tiles: _steps(fitted_tiles) for fitted_tiles in (False, True)}
"""By `fitted_tiles` and unit: each tile that it could step to, with that move."""

PLACEMENTS = {fitted_tiles: _placements(fitted_tiles) for fitted_tiles in (False, True)}
"""By `fitted_tiles`, kind and side: each tile where such a unit could be placed, with that move."""

VICTIMS = {row_attacks: _victims(row_attacks) for row_attacks in (False, True)}
"""By `knight_row_attacks` and unit: the units that it could capture."""

ATTACKERS = {row_attacks: _attackers(row_attacks) for row_attacks in (False, True)}
"""By `knight_row_attacks` and tile: the units that could attack it."""

ENTERING = [
    frozenset(
        kind + start
        for kind in MOVES.keys() - {KING}
        for t in zone
        for start in MOVES[kind][t] - zone
    )
    for zone in RED_ZONES
]
"""By side: the troops that are one move from entering its red zone."""
