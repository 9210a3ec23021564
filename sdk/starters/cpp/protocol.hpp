// Talks to the arena: one JSON object a line, on stdin and stdout. A bot needs no change in here.
#pragma once

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <chrono>
#include <cmath>
#include <concepts>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <locale>
#include <map>
#include <optional>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "board.hpp"
#include "json.hpp"

namespace kingmaker {

// What a bot is told when a game begins.
struct Setup {
  std::string game;
  std::string variant;
  std::map<std::string, bool> options;  // the game's options that are on or off
  std::map<std::string, int> numbers;   // those that are whole numbers
  int players = 0;
  int seat = 0;
  unsigned seed = 0;
  int max_plies = 0;
  std::map<std::string, double> params;  // the [params] of bot.toml; may differ between games
};

// All that a bot knows when it is to move.
struct Turn {
  Setup setup;
  std::string position;
  std::vector<std::string> legal;
  std::vector<std::string> moves;    // every move of the game so far
  double time_ms = 0;                // the most that this move may take
  std::optional<std::size_t> nodes;  // how many positions it may search, if there is a budget
  std::chrono::steady_clock::time_point deadline;
  std::mt19937 random;                       // seeded, so that a game can be played again
  std::map<std::string, std::string> notes;  // as JSON, or else sent as text; see note()

  Board board() const { return parse_board(setup.game, position); }

  // Returns one of the bot's parameters. In a search, read it once and keep it in a variable.
  double param(const std::string& name) const {
    const auto found = setup.params.find(name);
    if (found == setup.params.end()) {
      throw std::out_of_range("no parameter " + name + ": declare it under [params] in bot.toml");
    }
    return found->second;
  }

  // Returns whether it is time to answer.
  bool out_of_time() const { return std::chrono::steady_clock::now() >= deadline; }

  // Attaches a note for the replay, such as "score", "depth" or "comment"; at most 1 KiB in all.
  void note(const std::string& key, const std::string& text) { notes[key] = json_string(text); }

  // Accepts a null pointer too. As a template, it leaves note("depth", 0) to the next function.
  template <std::same_as<char> Char>
  void note(const std::string& key, const Char* text) {
    note(key, std::string(text == nullptr ? "null" : text));
  }

  void note(const std::string& key, double number) {
    std::ostringstream text;
    text.imbue(std::locale::classic());  // the bot's own locale may write 1,5
    text.precision(12);
    text << number;
    notes[key] = std::isfinite(number) ? text.str() : json_string(text.str());
  }
};

namespace detail {

// Keeps the real stdout for the protocol, and sends every other print to stderr.
inline std::FILE* take_stdout() {
  std::FILE* real = fdopen(dup(1), "w");
  dup2(2, 1);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  return real;
}

inline std::FILE* const arena = take_stdout();

inline void send(const std::string& line) {
  std::fprintf(arena, "%s\n", line.c_str());
  std::fflush(arena);
}

inline Turn begin_game(const Json& start) {
  Turn turn;
  turn.setup.game = start["game"].text;
  turn.setup.variant = start["variant"].text;
  for (const Json& option : start["options"].items) {
    if (option.text == "true" || option.text == "false") {
      turn.setup.options[option.key] = option.text == "true";
    } else if (option.text.find_first_of("-0123456789") == 0) {
      turn.setup.numbers[option.key] = std::atoi(option.text.c_str());
    }
  }
  turn.setup.players = std::stoi(start["players"].text);
  turn.setup.seat = std::stoi(start["seat"].text);
  turn.setup.seed = static_cast<unsigned>(std::stoul(start["seed"].text));
  turn.setup.max_plies = std::stoi(start["max_plies"].text);
  for (const Json& param : start["params"].items) {
    std::istringstream text(param.text);
    text.imbue(std::locale::classic());  // the bot's own locale may expect 1,5
    text >> turn.setup.params[param.key];
  }
  turn.random.seed(turn.setup.seed);
  return turn;
}

// Keeps a margin back for the answer's way. Of a bank, spends a share and the increment.
inline std::chrono::microseconds budget(double time_ms, const Json& increment_ms) {
  constexpr double kMovesPlanned = 30;
  double usable = std::max(0.0, time_ms - std::min(100.0, 5 + time_ms / 10));
  if (!increment_ms.text.empty()) {
    usable = std::min(usable / 2, usable / kMovesPlanned + std::stod(increment_ms.text));
  }
  return std::chrono::microseconds(std::llround(usable * 1000));
}

inline void begin_turn(Turn& turn, const Json& message) {
  turn.time_ms = std::stod(message["time_ms"].text);
  turn.deadline = std::chrono::steady_clock::now() + budget(turn.time_ms, message["increment_ms"]);
  const std::string& nodes = message["nodes"].text;
  turn.nodes = nodes.empty() ? std::nullopt : std::optional<std::size_t>(std::stoull(nodes));
  turn.position = message["position"].text;
  turn.legal = message["legal"].strings();
  for (const Json& move : message["moves"].items) {
    turn.moves.push_back(move.text);
  }
  turn.notes.clear();
}

inline void send_move(const std::string& id, const std::string& move, const Turn& turn) {
  constexpr std::size_t kMaxBytes = 60'000;  // the arena refuses a line over 64 KiB
  std::string info;
  for (const auto& [key, value] : turn.notes) {
    info += (info.empty() ? "" : ",") + json_string(key) + ":" +
            (JsonChecker::accepts(value) ? value : json_string(value));
    if (info.size() > kMaxBytes) {
      std::fputs("the notes were dropped: they are too big\n", stderr);
      info.clear();
      break;
    }
  }
  send(R"({"type":"move","id":)" + id + R"(,"move":)" + json_string(move) +
       (info.empty() ? "" : R"(,"info":{)" + info + "}") + "}");
}

}  // namespace detail

// Plays until the arena says to quit. on_start runs before each game, off the clock.
inline void run(const std::function<std::string(Turn&)>& choose_move,
                const std::function<void(const Setup&)>& on_start = {}) {
  Turn turn;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find('{') == std::string::npos) {
      continue;
    }
    const Json message = JsonReader(line).value();
    const std::string& type = message["type"].text;
    if (type == "hello") {
      detail::send(R"({"type":"ready","sync":true})");
    } else if (type == "start") {
      turn = detail::begin_game(message);
      if (on_start) {
        on_start(turn.setup);
      }
      detail::send(R"({"type":"ready"})");
    } else if (type == "turn") {
      detail::begin_turn(turn, message);
      const std::string move = choose_move(turn);
      detail::send_move(message["id"].text, move, turn);
    } else if (type == "quit") {
      return;
    }
  }
}

}  // namespace kingmaker
