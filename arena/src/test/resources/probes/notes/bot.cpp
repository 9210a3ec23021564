// Attaches other awkward notes at each turn.
#include "protocol.hpp"

struct DecimalComma : std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
};

int main() {
  std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
  int turns = 0;
  kingmaker::run([&](kingmaker::Turn& turn) {
    const char* absent = nullptr;
    if (++turns == 1) {
      turn.note("half", 0.5);
      turn.note("zero", 0);
      turn.note("low", -HUGE_VAL);
      turn.note("absent", absent);
    } else if (turns == 2) {
      turn.note(std::string("\0\"\n", 3), "a\xe7");
    } else if (turns == 3) {
      turn.note("long", std::string(20'000, '\n'));
    } else {
      turn.note("depth", 3);
    }
    return turn.legal.front();
  });
}
