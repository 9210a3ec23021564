// The rules of King of the Hill, for two to four players. A bot needs no change in here.
#pragma once

#include <optional>
#include <string>

#include "hill_board.hpp"
#include "model.hpp"

namespace kingmaker {

// A position. Draws by repetition and by the move limit are left to the arena.
class HillState {
 public:
  explicit HillState(const std::string& position, const Options& options = {})
      : knight_row_attacks_(detail::option(options, "knight_row_attacks", true)),
        fitted_tiles_(detail::option(options, "fitted_tiles", false)) {
    const Board board = parse_board("king-of-the-hill", position);
    players_ = 1 + static_cast<int>(std::count(position.begin(), position.end(), '/'));
    if (players_ > 4) {
      throw std::invalid_argument("there are more than four armies in " + position);
    }
    seat_ = board.seat;
    ply_ = board.ply;
    in_setup_ = board.in_setup;
    for (int cell = 0; cell < kCells; ++cell) {
      if (const Piece piece = board.at(square_of(cell)); piece.kind != Kind::None) {
        put(static_cast<Cell>(cell), piece);
      }
    }
  }

  int seat() const { return seat_; }
  int ply() const { return ply_; }
  int players() const { return players_; }
  bool in_setup() const { return in_setup_; }
  bool is_out(int seat) const { return armies_[seat].size() == 0; }
  int count(int seat, Kind kind) const { return counts_[seat][static_cast<int>(kind)]; }
  Square goal() const { return square_of(detail::HillBoard::kHill); }
  Square king(int seat) const { return square_of(kings_[seat]); }  // of a seat that is not out

  Piece at(Square square) const {
    return distance(square, goal()) <= goal().file ? cells_.at(cell_of(square)) : Piece{};
  }

  // Returns whether the king of the seat to move is attacked.
  bool in_check() const { return attacked(kings_[seat_], kings_[seat_]); }

  // Is the same whenever the position repeats, whatever the ply.
  std::uint64_t hash() const { return cells_.hash(seat_ << 1 | in_setup_); }

  // Returns the seat that has won, or nothing while the game goes on.
  std::optional<int> winner() const {
    if (cells_.kind(detail::HillBoard::kHill) == Kind::King) {
      return cells_.seat(detail::HillBoard::kHill);
    }
    return next_seat() == seat_ ? std::optional(seat_) : std::nullopt;
  }

  // Returns the legal moves, in no fixed order. There are none once the game is over.
  MoveList legal_moves() const {
    MoveList moves;
    if (winner()) {
      return moves;
    }
    const bool check = in_check();
    if (in_setup_) {
      add_placements(moves);
    } else {
      for (const Cell from : armies_[seat_]) {
        add_steps(moves, from, check);
        add_attacks(moves, from, check);
      }
    }
    if (moves.empty() && !check) {
      moves.add({Move::kPass, 0, 0, Kind::None});
    }
    return moves;
  }

  // Returns the position after one of legal_moves() or kResignation. It does not check the move.
  [[nodiscard]] HillState play(Move move) const {
    HillState after = *this;
    after.apply(move);
    ++after.ply_;
    while (after.in_check() && !after.winner() && after.legal_moves().empty()) {
      after.apply(kResignation);  // checkmate
    }
    return after;
  }

  // Returns the position after a move such as "g7xh8". Throws if it is illegal.
  [[nodiscard]] HillState play(const std::string& move) const {
    return play(find_move(*this, move));
  }

  std::string position() const {
    std::string text;
    for (int seat = 0; seat < players_; ++seat) {
      std::string army;
      for (const Kind kind : {Kind::King, Kind::Dragon, Kind::Knight, Kind::Wizard}) {
        for (int cell = 0; cell < kCells; ++cell) {
          if (cells_.kind(cell) == kind && cells_.seat(cell) == seat) {
            army += std::string{',', letter_of(kind)} + name_of(square_of(cell));
          }
        }
      }
      text += (army.empty() ? "-" : army.substr(1)) + (seat + 1 < players_ ? '/' : ' ');
    }
    return text + std::to_string(seat_) + ' ' + std::to_string(ply_) +
           (in_setup_ ? " setup" : " play");
  }

 private:
  static constexpr Kind kTroops[] = {Kind::Dragon, Kind::Knight, Kind::Wizard};
  static constexpr int kOfEach = 5;
  static constexpr int kFullArmy = 16;

  static const detail::HillTile& tile(Cell cell) { return detail::hill_board[cell]; }
  static bool in_field(Cell cell) { return tile(cell).zone == detail::HillTile::kField; }

  static bool captures(Kind hunter, Kind prey) {
    switch (hunter) {
      case Kind::Dragon:
        return prey == Kind::Knight;
      case Kind::Knight:
        return prey == Kind::Knight || prey == Kind::Wizard;
      case Kind::Wizard:
        return prey == Kind::Dragon;
      default:
        return prey != Kind::King;
    }
  }

  int side() const { return players_ == 2 ? 2 * seat_ : seat_; }
  bool is_enemy(Cell cell) const { return !cells_.is_free(cell) && cells_.seat(cell) != seat_; }

  int next_seat() const {
    int seat = seat_;
    do {
      seat = seat + 1 == players_ ? 0 : seat + 1;
    } while (is_out(seat) && seat != seat_);
    return seat;
  }

  bool may_stand(Kind kind, Cell cell) const {
    if (tile(cell).octagon) {
      return fitted_tiles_ ? kind == Kind::Knight : kind != Kind::Dragon;
    }
    return kind == Kind::King || !fitted_tiles_ || !tile(cell).royal;
  }

  // Returns whether an enemy attacks a tile, other than one that is about to be captured.
  bool attacked(Cell target, Cell captured) const {
    const auto any = [&](const detail::CellList& cells, Kind kind) {
      return std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
        return is_enemy(cell) && cell != captured && in_field(cell) &&
               (kind == Kind::None || cells_.kind(cell) == kind);
      });
    };
    const detail::HillTile& from = tile(target);
    return in_field(target) &&
           (any(from.one_step, Kind::None) || any(from.two_steps, Kind::Wizard) ||
            (from.octagon && knight_row_attacks_ && any(from.along_row, Kind::Knight)));
  }

  void add_placements(MoveList& moves) const {
    for (const Kind kind : kTroops) {
      for (const Cell to : detail::hill_board.zone(side())) {
        if (count(seat_, kind) < kOfEach && cells_.is_free(to) && may_stand(kind, to)) {
          moves.add({Move::kPlace, 0, to, kind});
        }
      }
    }
  }

  // Nothing blocks an attack, so only the king's own step gets it out of check.
  void add_steps(MoveList& moves, Cell from, bool check) const {
    const Kind kind = cells_.kind(from);
    if (check && kind != Kind::King) {
      return;
    }
    const detail::HillTile& start = tile(from);
    const int far_zone = (side() + 2) % 4;
    for (const Cell to : kind == Kind::Dragon   ? start.two_steps
                         : kind == Kind::Knight ? start.along_row
                                                : start.one_step) {
      if (!cells_.is_free(to) || !may_stand(kind, to) || (kind == Kind::King && attacked(to, to))) {
        continue;
      }
      moves.add({Move::kStep, from, to, Kind::None});
      if (tile(to).zone == far_zone && start.zone != far_zone && kind != Kind::King) {
        for (const Kind spare : kTroops) {
          if (spare != kind && count(seat_, spare) < kOfEach) {
            moves.add({Move::kStep, from, to, spare});
          }
        }
      }
    }
  }

  void add_attacks(MoveList& moves, Cell from, bool check) const {
    if (!in_field(from)) {
      return;
    }
    const Kind kind = cells_.kind(from);
    const detail::HillTile& start = tile(from);
    for (const Cell to : kind == Kind::Wizard                          ? start.two_steps
                         : kind == Kind::Knight && knight_row_attacks_ ? start.along_row
                                                                       : start.one_step) {
      if (is_enemy(to) && in_field(to) && captures(kind, cells_.kind(to))) {
        const bool king_moves = kind == Kind::King && may_stand(kind, to);
        if (king_moves ? !attacked(to, to) : !check || !attacked(kings_[seat_], to)) {
          moves.add({Move::kAttack, from, to, Kind::None});
        }
      }
    }
  }

  void apply(Move move) {
    if (move.type == Move::kResign) {
      while (!is_out(seat_)) {
        take(*armies_[seat_].begin());
      }
    } else if (move.type == Move::kPlace) {
      put(move.to, {move.becomes, seat_});
    } else if (move.type != Move::kPass) {
      const Kind kind = cells_.kind(move.from);
      if (move.type == Move::kAttack) {
        take(move.to);
      }
      if (may_stand(kind, move.to)) {
        take(move.from);
        put(move.to, {move.becomes == Kind::None ? kind : move.becomes, seat_});
      }
    }
    seat_ = next_seat();
    in_setup_ = in_setup_ && std::any_of(armies_, armies_ + players_, [](const auto& army) {
                  return army.size() > 0 && army.size() < kFullArmy;
                });
  }

  void put(Cell cell, Piece piece) {
    cells_.set(cell, piece);
    armies_[piece.seat].add(cell);
    ++counts_[piece.seat][static_cast<int>(piece.kind)];
    kings_[piece.seat] = piece.kind == Kind::King ? cell : kings_[piece.seat];
  }

  void take(Cell cell) {
    const Piece piece = cells_.at(cell);
    cells_.set(cell, {});
    armies_[piece.seat].remove(cell);
    --counts_[piece.seat][static_cast<int>(piece.kind)];
  }

  detail::Cells cells_;
  detail::CellList armies_[4];
  std::uint8_t counts_[4][7] = {};  // by seat and Kind
  Cell kings_[4] = {};
  int players_ = 0;
  int seat_ = 0;
  int ply_ = 0;
  bool in_setup_ = false;
  bool knight_row_attacks_;
  bool fitted_tiles_;
};

}  // namespace kingmaker
