// The board of King of the Hill, and which tiles each unit reaches. A bot needs no change in here.
#pragma once

#include "model.hpp"

namespace kingmaker::detail {

struct HillTile {
  static constexpr int kField = -1;

  int zone = kField;  // the side whose red zone it is in: south 0, west 1, north 2, east 3
  bool octagon = false;
  bool royal = false;  // the hill or a throne
  CellList one_step;
  CellList two_steps;  // one or two, in a straight line
  CellList along_row;  // one step, or to any octagon of its row
};

class HillBoard {
 public:
  static constexpr int kMiddle = 7;
  static constexpr Cell kHill = kMiddle * Board::kMaxSize + kMiddle;

  HillBoard() {
    for (int cell = 0; cell < kCells; ++cell) {
      const Square square = square_of(cell);
      if (exists(square)) {
        tiles_[cell] = describe(square);
        if (tiles_[cell].zone != HillTile::kField) {
          zones_[tiles_[cell].zone].push_back(cell_of(square));
        }
      }
    }
  }

  const HillTile& operator[](Cell cell) const { return tiles_[cell]; }
  const std::vector<Cell>& zone(int side) const { return zones_[side]; }

 private:
  static bool is_middle(int line) { return line >= 2 && line <= 12; }

  static bool exists(Square s) {
    return distance(s, {kMiddle, kMiddle}) <= kMiddle && (is_middle(s.file) || is_middle(s.rank));
  }

  static HillTile describe(Square square) {
    const int x = square.file - kMiddle;
    const int y = square.rank - kMiddle;
    HillTile tile;
    tile.zone = y < -5 ? 0 : x < -5 ? 1 : y > 5 ? 2 : x > 5 ? 3 : HillTile::kField;
    tile.octagon = x != 0 && std::abs(x) == std::abs(y);
    tile.royal = x * y == 0 && std::abs(x + y) % kMiddle == 0;
    for (const Square step : kDirections) {
      const Square one{square.file + step.file, square.rank + step.rank};
      const Square two{one.file + step.file, one.rank + step.rank};
      if (exists(one)) {
        tile.one_step.add(cell_of(one));
        tile.two_steps.add(cell_of(one));
        if (exists(two)) {
          tile.two_steps.add(cell_of(two));
        }
      }
    }
    tile.along_row = tile.one_step;
    for (int n = 1; tile.octagon && n <= 5; ++n) {
      if (std::abs(n - std::abs(x)) > 1) {
        tile.along_row.add(cell_of({kMiddle + (x > 0 ? n : -n), kMiddle + (y > 0 ? n : -n)}));
      }
    }
    return tile;
  }

  HillTile tiles_[kCells];
  std::vector<Cell> zones_[4];
};

inline const HillBoard hill_board;

}  // namespace kingmaker::detail
