// Just enough JSON for the arena's messages. A bot needs no change in here.
#pragma once

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kingmaker {

struct Json {
  std::string key;          // its name, if this is a member of an object
  std::string text;         // a string's content, or a number, true, false or null as written
  std::vector<Json> items;  // an array's elements or an object's members

  // Returns an object's member, or an empty value if it has none of that name.
  const Json& operator[](std::string_view name) const {
    static const Json absent;
    for (const Json& item : items) {
      if (item.key == name) {
        return item;
      }
    }
    return absent;
  }

  std::vector<std::string> strings() const {
    std::vector<std::string> texts;
    for (const Json& item : items) {
      texts.push_back(item.text);
    }
    return texts;
  }
};

// Reads JSON that is known to be well formed, as the arena's is.
class JsonReader {
 public:
  explicit JsonReader(std::string_view source) : rest_(source) {}

  Json value() {
    Json json;
    if (skip('"')) {
      json.text = string();
    } else if (skip('[')) {
      while (!skip(']')) {
        json.items.push_back(value());
        skip(',');
      }
    } else if (skip('{')) {
      while (!skip('}')) {
        const std::string key = value().text;
        skip(':');
        json.items.push_back(value());
        json.items.back().key = key;
        skip(',');
      }
    } else {
      json.text = take(std::max<std::size_t>(1, rest_.find_first_of(",]} \t\r")));
    }
    return json;
  }

 private:
  std::string take(std::size_t count) {
    if (count > rest_.size()) {
      throw std::runtime_error("a line from the arena is not a whole JSON object");
    }
    const std::string taken(rest_.substr(0, count));
    rest_.remove_prefix(count);
    return taken;
  }

  // Passes any spaces, and then the given character if that comes next.
  bool skip(char wanted) {
    take(rest_.find_first_not_of(" \t\r"));
    const bool found = rest_.front() == wanted;
    take(found ? 1 : 0);
    return found;
  }

  std::string string() {
    std::string text = take(rest_.find_first_of("\"\\"));
    while (take(1) == "\\") {
      text += unescaped();
      text += take(rest_.find_first_of("\"\\"));
    }
    return text;
  }

  // The arena writes letters beyond ASCII as they are, so an escaped one is only marked.
  char unescaped() {
    const char letter = take(1)[0];
    if (letter == 'u') {
      const int code = std::stoi(take(4), nullptr, 16);
      return code < 0x80 ? static_cast<char>(code) : '?';
    }
    const std::size_t control = std::string_view("bfnrt").find(letter);
    return control == std::string_view::npos ? letter : "\b\f\n\r\t"[control];
  }

  std::string_view rest_;
};

// Tells whether a text is one JSON value that the arena accepts as a note.
class JsonChecker {
 public:
  static bool accepts(std::string_view text) {
    JsonChecker checker(text);
    return checker.value(0) && checker.rest_.empty();
  }

 private:
  static constexpr int kMaxDepth = 29;  // the arena refuses a line nested more than 32 deep
  static constexpr std::size_t kMaxNumberLength = 300;
  static constexpr std::string_view kDigits = "0123456789";

  explicit JsonChecker(std::string_view text) : rest_(text) {}

  // Passes one value and the spaces around it.
  bool value(int depth) {
    skip_all(" \t");
    const bool valid = skip("[")    ? members(depth + 1, "]")
                       : skip("{")  ? members(depth + 1, "}")
                       : skip("\"") ? string()
                                    : skip("true") || skip("false") || skip("null") || number();
    skip_all(" \t");
    return valid;
  }

  bool members(int depth, std::string_view end) {
    skip_all(" \t");
    if (depth > kMaxDepth || skip(end)) {
      return depth <= kMaxDepth;
    }
    do {
      skip_all(" \t");
      const bool named = end == "]" || (rest_.starts_with('"') && value(depth) && skip(":"));
      if (!named || !value(depth)) {
        return false;
      }
    } while (skip(","));
    return skip(end);
  }

  bool string() {
    while (!rest_.empty() && static_cast<unsigned char>(rest_.front()) >= ' ') {
      if (skip("\"")) {
        return true;
      }
      if (!skip("\\")) {
        rest_.remove_prefix(1);
      } else if (skip("u") ? skip_all("0123456789abcdefABCDEF") < 4 : !skip_one("\"\\/bfnrt")) {
        return false;
      }
    }
    return false;
  }

  bool number() {
    const std::size_t before = rest_.size();
    skip("-");
    bool valid = skip("0") || skip_all(kDigits) > 0;
    if (valid && skip(".")) {
      valid = skip_all(kDigits) > 0;
    }
    if (valid && skip_one("eE")) {
      skip_one("+-");
      valid = skip_all(kDigits) > 0;
    }
    return valid && before - rest_.size() <= kMaxNumberLength;
  }

  bool skip(std::string_view word) {
    const bool found = rest_.starts_with(word);
    rest_.remove_prefix(found ? word.size() : 0);
    return found;
  }

  bool skip_one(std::string_view letters) {
    return rest_.substr(0, 1).find_first_of(letters) == 0 && skip(rest_.substr(0, 1));
  }

  std::size_t skip_all(std::string_view letters) {
    const std::size_t count = std::min(rest_.size(), rest_.find_first_not_of(letters));
    rest_.remove_prefix(count);
    return count;
  }

  std::string_view rest_;
};

inline std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ') {
      char escape[7];
      std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned char>(c));
      json += escape;
    } else {
      json += c;
    }
  }
  return json + '"';
}

}  // namespace kingmaker
