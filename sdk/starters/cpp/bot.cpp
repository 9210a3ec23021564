// Your bot. It walks its king toward the centre.
#include <algorithm>
#include <string>
#include <vector>

#include "protocol.hpp"

using namespace kingmaker;

// Says how good a move is: the higher the better. Improve this first.
int score(const Board& board, const std::string& move) {
  const std::optional<Step> step = parse_step(move);
  if (!step || board.at(step->from).kind != Kind::King) {
    return 0;
  }
  return distance(step->from, board.goal()) - distance(step->to, board.goal());
}

// Returns one of turn.legal. Anything that you print goes to the bot's log.
std::string choose_move(Turn& turn) {
  const Board board = turn.board();
  std::vector<std::string> moves = turn.legal;
  std::shuffle(moves.begin(), moves.end(), turn.random);
  if (turn.nodes) {  // Each move that is scored counts as a node.
    moves.resize(std::min(moves.size(), *turn.nodes));
    turn.note("nodes", static_cast<double>(moves.size()));
  }
  std::string best = moves.front();
  for (const std::string& move : moves) {
    if (score(board, move) > score(board, best)) {
      best = move;
    }
  }
  turn.note("score", score(board, best));
  return best;
}

int main() { run(choose_move); }
