// What the forward models in valley.hpp and hill.hpp share. A bot needs no change in here.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>

#include "board.hpp"

namespace kingmaker {

using Options = std::map<std::string, bool>;

// A square as one small number: Board::index of it.
using Cell = std::uint8_t;
inline constexpr int kCells = Board::kMaxSize * Board::kMaxSize;

inline Cell cell_of(Square square) { return static_cast<Cell>(Board::index(square)); }
inline Square square_of(int cell) { return {cell % Board::kMaxSize, cell / Board::kMaxSize}; }

inline std::string name_of(Square square) {
  return static_cast<char>('a' + square.file) + std::to_string(square.rank + 1);
}

inline char letter_of(Kind kind) { return ".KSDNW#"[static_cast<int>(kind)]; }

struct Move {
  enum Type : std::uint8_t { kStep, kAttack, kPlace, kPass, kResign };

  Type type;
  Cell from;     // of a step or an attack
  Cell to;       // of a step, an attack or a placement
  Kind becomes;  // the unit that is placed or exchanged for, or Kind::None

  bool operator==(const Move&) const = default;

  // Returns the move as the arena writes it, such as "a1-d4".
  std::string text() const {
    if (type == kPass || type == kResign) {
      return type == kPass ? "pass" : "resign";
    }
    const std::string target = name_of(square_of(to));
    if (type == kPlace) {
      return std::string{letter_of(becomes), '@'} + target;
    }
    const std::string step = name_of(square_of(from)) + (type == kAttack ? 'x' : '-') + target;
    return becomes == Kind::None ? step : step + '=' + letter_of(becomes);
  }
};

inline constexpr Move kResignation{Move::kResign, 0, 0, Kind::None};

// A list that needs no heap. No position of either game has more moves than it holds.
class MoveList {
 public:
  MoveList() {}  // leaves the array unset, which saves clearing it in every node of a search

  void add(Move move) { moves_[size_++] = move; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move& operator[](std::size_t index) { return moves_[index]; }
  const Move& operator[](std::size_t index) const { return moves_[index]; }
  Move* begin() { return moves_.data(); }
  Move* end() { return begin() + size_; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return begin() + size_; }

 private:
  std::array<Move, 768> moves_;
  std::size_t size_ = 0;
};

// Returns the legal move that is written like this. Throws std::invalid_argument if there is none.
template <typename GameState>
Move find_move(const GameState& state, const std::string& text) {
  const MoveList moves = state.legal_moves();
  for (const Move move : moves) {
    if (move.text() == text) {
      return move;
    }
  }
  if (text == "resign" && !moves.empty()) {
    return kResignation;
  }
  throw std::invalid_argument('"' + text + "\" is not legal in " + state.position());
}

namespace detail {

// The orthogonal directions come first.
inline constexpr Square kDirections[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                         {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

inline bool option(const Options& options, const std::string& name, bool otherwise) {
  const auto found = options.find(name);
  return found == options.end() ? otherwise : found->second;
}

// Spreads a small number over 64 bits. A position's hash is the XOR of one such value a feature.
inline std::uint64_t scatter(int feature) {
  std::uint64_t bits = static_cast<std::uint64_t>(feature + 1) * 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

// The pieces of a position, a byte a cell so that a copy is cheap, and their hash.
class Cells {
 public:
  Kind kind(int cell) const { return static_cast<Kind>(code(cell) & 7); }
  int seat(int cell) const { return (code(cell) >> 3) - 1; }
  bool is_free(int cell) const { return code(cell) == 0; }
  Piece at(int cell) const { return {kind(cell), seat(cell)}; }

  void set(int cell, Piece piece) {
    hash_ ^= is_free(cell) ? 0 : scatter(cell << 8 | code(cell));
    codes_[static_cast<std::size_t>(cell)] =
        static_cast<std::uint8_t>((piece.seat + 1) << 3 | static_cast<int>(piece.kind));
    hash_ ^= is_free(cell) ? 0 : scatter(cell << 8 | code(cell));
  }

  // Returns the hash of the pieces together with the rest of a position, given as a number.
  std::uint64_t hash(int rest) const { return hash_ ^ scatter((kCells << 8) + rest); }

 private:
  int code(int cell) const { return codes_[static_cast<std::size_t>(cell)]; }

  std::array<std::uint8_t, kCells> codes_{};
  std::uint64_t hash_ = 0;
};

// Up to 16 cells: one seat's pieces, or the tiles that a unit reaches.
class CellList {
 public:
  void add(Cell cell) { cells_.at(size_++) = cell; }
  void replace(Cell old, Cell cell) { *std::find(cells_.begin(), cells_.end(), old) = cell; }
  void remove(Cell cell) { replace(cell, cells_[--size_]); }
  int size() const { return size_; }
  const Cell* begin() const { return cells_.data(); }
  const Cell* end() const { return begin() + size_; }

 private:
  std::array<Cell, 16> cells_{};
  std::uint8_t size_ = 0;
};

}  // namespace detail
}  // namespace kingmaker
