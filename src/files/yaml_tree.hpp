// YAML text as a plain tree with line numbers. It refuses what yaml-cpp lets through:
// duplicate keys, unclosed quotes, second documents, and nesting or aliases without end.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace toepoke::files {

constexpr int max_nesting = 32;
constexpr std::size_t max_keys = 2000;              // in one map
constexpr std::size_t max_aliased_bytes = 100'000;  // that all of a file's aliases stand for

struct YamlNode {
  enum class Kind : std::uint8_t { Empty, Scalar, List, Map };

  // What YAML may have made of a name. None of it matters in a number or a word from a list.
  enum class Slip : std::uint8_t { None, UnusedAnchor, MissingComma, MissingDash, KeyWithoutSpace, OpenCurlyQuote };

  Kind kind = Kind::Empty;
  Slip slip = Slip::None;
  int line = 1;
  std::string key;  // in its parent, if that is a map
  std::string text;
  std::vector<YamlNode> children;
};

// Takes decoded text. Throws FileError.
YamlNode parse_yaml_tree(const std::string& text, const std::string& file);

}  // namespace toepoke::files
