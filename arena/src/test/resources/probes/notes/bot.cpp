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
    } else if (turns == 4) {
      turn.notes = {{"a", "[1, {\"b\": -0.5e+3, \"c\": [true, null, \"\\u00e9\\n\"]}, []]"}};
    } else if (turns == 5) {
      for (const char* raw : {"good move", "", "[1,]", "{a:1}", "{1:1}", "01", "1.", "1e", "-",
                              "[1\n]", "\"a", "\"\\x\"", "\"\\u12\"", "1,\"id\":9", "truer"}) {
        turn.notes[raw] = raw;
      }
    } else if (turns == 6) {
      turn.notes = {{"deep", std::string(40, '[') + std::string(40, ']')},
                    {"digits", std::string(2000, '1')}};
    } else {
      turn.note("depth", 3);
    }
    return turn.legal.front();
  });
}
