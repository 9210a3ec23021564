// Answers rule queries, a JSON line each, with the C++ starter's forward model.
#include <iostream>

#include "hill.hpp"
#include "json.hpp"
#include "valley.hpp"

using namespace kingmaker;

template <typename State>
void count_paths(const State& state, std::vector<std::size_t>& counts, std::size_t depth) {
  const MoveList moves = state.legal_moves();
  counts[depth] += moves.size();
  for (std::size_t i = 0; depth + 1 < counts.size() && i < moves.size(); ++i) {
    count_paths(state.play(moves[i]), counts, depth + 1);
  }
}

template <typename State>
void answer(const Json& query, const Options& options) {
  const State state(query["position"].text, options);
  std::vector<std::string> legal;
  for (const Move move : state.legal_moves()) {
    legal.push_back(move.text());
  }
  std::sort(legal.begin(), legal.end());
  std::cout << R"({"position":)" << json_string(state.position()) << R"(,"legal":[)";
  for (std::size_t i = 0; i < legal.size(); ++i) {
    std::cout << (i > 0 ? "," : "") << json_string(legal[i]);
  }
  std::cout << "]";
  if (std::vector<std::size_t> counts(query["perft"].items.size()); !counts.empty()) {
    count_paths(state, counts, 0);
    for (std::size_t i = 0; i < counts.size(); ++i) {
      std::cout << (i > 0 ? "," : R"(,"perft":[)") << counts[i];
    }
    std::cout << "]";
  }
  if (const std::string& move = query["move"].text; !move.empty()) {
    const State after = state.play(move);
    const bool same_hash = after.hash() == State(after.position(), options).hash();
    if (after.hash() == state.hash() || (!same_hash && move != "resign")) {
      throw std::logic_error("the hash is wrong after " + move);
    }
    std::cout << R"(,"after":)" << json_string(after.position()) << R"(,"winner":)"
              << (after.winner() ? std::to_string(*after.winner()) : "null");
  }
  std::cout << "}" << std::endl;
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const Json query = JsonReader(line).value();
    Options options;
    for (const Json& option : query["options"].items) {
      options[option.key] = option.text == "true";
    }
    if (query["game"].text == "kings-valley") {
      answer<ValleyState>(query, options);
    } else {
      answer<HillState>(query, options);
    }
  }
}
