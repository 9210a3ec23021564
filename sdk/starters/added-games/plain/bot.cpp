// Your bot. It gives every move the same score, so it plays at random.
#include <algorithm>
#include <string>
#include <vector>

#include "protocol.hpp"

using namespace kingmaker;

// Says how good a move is, from turn.position and turn.moves. Improve this first.
double score([[maybe_unused]] const Turn& turn, [[maybe_unused]] const std::string& move) {
  return 0;
}

// Returns one of turn.legal. Anything that you print goes to the bot's log.
std::string choose_move(Turn& turn) {
  std::vector<std::string> moves = turn.legal;
  std::shuffle(moves.begin(), moves.end(), turn.random);
  if (turn.nodes) {  // Each move that is scored counts as a node.
    moves.resize(std::min(moves.size(), *turn.nodes));
  }
  const std::string best =
      std::ranges::max(moves, {}, [&](const std::string& move) { return score(turn, move); });
  turn.note("score", score(turn, best));
  return best;
}

int main() { run(choose_move); }
