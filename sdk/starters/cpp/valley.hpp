// The rules of King's Valley: classic, labyrinth and moon. A bot needs no change in here.
#pragma once

#include <optional>
#include <string>

#include "model.hpp"

namespace kingmaker {

// A position. Draws by repetition and by the move limit are left to the arena.
class ValleyState {
 public:
  explicit ValleyState(const std::string& position, const Options& options = {})
      : trapped_king_loses_(detail::option(options, "trapped_king_loses", false)) {
    const Board board = parse_board("kings-valley", position);
    size_ = board.size;
    seat_ = board.seat;
    ply_ = board.ply;
    for (int i = 0; i < size_ * size_; ++i) {
      const Square square{i % size_, i / size_};
      const Piece piece = board.at(square);
      cells_.set(cell_of(square), piece);
      if (piece.kind != Kind::None) {
        (piece.kind == Kind::Block ? blocks_ : pieces_[piece.seat]).add(cell_of(square));
      }
      if (piece.kind == Kind::King) {
        kings_[piece.seat] = cell_of(square);
      }
    }
    const std::vector<std::string> fields = detail::split(position, ' ');
    moon_ = fields.size() > 3;
    std::copy(board.tokens.begin(), board.tokens.end(), tokens_);
    if (moon_ && fields.at(4) != "-") {
      const Step step = parse_step(fields[4]).value();
      barred_ = slide(cell_of(step.from), cell_of(step.to));
    }
  }

  int seat() const { return seat_; }
  int ply() const { return ply_; }
  int size() const { return size_; }
  int tokens(int seat) const { return tokens_[seat]; }
  Square goal() const { return {size_ / 2, size_ / 2}; }
  Square king(int seat) const { return square_of(kings_[seat]); }
  Piece at(Square square) const { return on_board(square) ? cells_.at(cell_of(square)) : Piece{}; }

  // Is the same whenever the position repeats, whatever the ply.
  std::uint64_t hash() const {
    const int tokens = tokens_[0] * 4 + tokens_[1];
    return cells_.hash(barred_.from << 14 | barred_.to << 6 | tokens << 2 | resigned_ << 1 | seat_);
  }

  // Returns the seat that has won, or nothing while the game goes on.
  std::optional<int> winner() const {
    if (const Piece piece = at(goal()); piece.kind == Kind::King) {
      return piece.seat;
    }
    if (resigned_) {
      return seat_;
    }
    return legal_moves().empty() ? std::optional(1 - seat_) : std::nullopt;
  }

  // Returns the legal moves, in no fixed order. There are none once the game is over.
  MoveList legal_moves() const {
    MoveList moves;
    if (!resigned_ && cells_.is_free(cell_of(goal())) && !(trapped_king_loses_ && trapped())) {
      add_slides(moves);
      add_tower_moves(moves);
    }
    return moves;
  }

  // Returns the position after one of legal_moves() or kResignation. It does not check the move.
  [[nodiscard]] ValleyState play(Move move) const {
    ValleyState after = *this;
    after.seat_ = 1 - seat_;
    after.ply_ = ply_ + 1;
    after.barred_ = {};
    if (move.type == Move::kResign) {
      after.resigned_ = true;
      return after;
    }
    const Piece piece = cells_.at(move.from);
    after.cells_.set(move.from, {});
    after.cells_.set(move.to, piece);
    if (piece.kind == Kind::Block) {
      after.blocks_.replace(move.from, move.to);
      after.barred_ = slide(move.to, move.from);
      --after.tokens_[seat_];
    } else {
      after.pieces_[seat_].replace(move.from, move.to);
      after.kings_[seat_] = piece.kind == Kind::King ? move.to : kings_[seat_];
    }
    return after;
  }

  // Returns the position after a move such as "a1-d4". Throws if it is illegal.
  [[nodiscard]] ValleyState play(const std::string& move) const {
    return play(find_move(*this, move));
  }

  std::string position() const {
    std::string text;
    for (int rank = size_ - 1; rank >= 0; --rank) {
      for (int file = 0; file < size_; ++file) {
        const Piece piece = at({file, rank});
        const char letter = letter_of(piece.kind);
        text += piece.seat == 1 ? static_cast<char>(std::tolower(letter)) : letter;
      }
      text += rank > 0 ? '/' : ' ';
    }
    text += std::to_string(seat_) + ' ' + std::to_string(ply_);
    if (moon_) {
      text += ' ' + std::to_string(tokens_[0]) + ',' + std::to_string(tokens_[1]) + ' ';
      text += barred_ == Move{} ? "-" : barred_.text();
    }
    return text;
  }

 private:
  static Move slide(Cell from, Cell to) { return {Move::kStep, from, to, Kind::None}; }
  static Square next(Square from, Square step) {
    return {from.file + step.file, from.rank + step.rank};
  }

  bool on_board(Square s) const {
    return s.file >= 0 && s.file < size_ && s.rank >= 0 && s.rank < size_;
  }
  bool is_free(Square square) const { return on_board(square) && cells_.is_free(cell_of(square)); }

  bool trapped() const {
    return std::none_of(std::begin(detail::kDirections), std::end(detail::kDirections),
                        [&](Square step) { return is_free(next(king(seat_), step)); });
  }

  void add_slides(MoveList& moves) const {
    const Cell valley = cell_of(goal());
    for (const Cell from : pieces_[seat_]) {
      const bool is_king = from == kings_[seat_];
      if (is_king && ply_ == 0) {
        continue;
      }
      const Square start = square_of(from);
      for (const Square step : detail::kDirections) {
        Square stop = start;
        while (is_free(next(stop, step))) {
          stop = next(stop, step);
        }
        if (const Cell to = cell_of(stop); to != from && (is_king || to != valley)) {
          moves.add(slide(from, to));
        }
      }
    }
  }

  void add_tower_moves(MoveList& moves) const {
    if (tokens_[seat_] == 0) {
      return;
    }
    for (const Cell from : blocks_) {
      for (int direction = 0; direction < 4; ++direction) {
        const Square stop = next(square_of(from), detail::kDirections[direction]);
        const Move move = slide(from, cell_of(stop));
        if (is_free(stop) && move.to != cell_of(goal()) && move != barred_) {
          moves.add(move);
        }
      }
    }
  }

  detail::Cells cells_;
  detail::CellList pieces_[2];
  detail::CellList blocks_;
  Cell kings_[2] = {};
  int tokens_[2] = {};
  Move barred_{};  // the tower move that would take back the last one, if any
  int size_ = 0;
  int seat_ = 0;
  int ply_ = 0;
  bool moon_ = false;
  bool resigned_ = false;
  bool trapped_king_loses_;
};

}  // namespace kingmaker
