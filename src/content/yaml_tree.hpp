// YAML text as a plain tree with line numbers. This is the only code that sees yaml-cpp, and it refuses what that
// library lets through: duplicate keys, unclosed quotes, aliases, second documents and bottomless nesting.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace toepoke {

struct YamlNode {
  enum class Kind : std::uint8_t { Empty, Scalar, List, Map };

  Kind kind = Kind::Empty;
  int line = 1;
  std::string key;  // in its parent, if that is a map
  std::string text;
  std::vector<YamlNode> children;
};

// Takes decoded text. Throws FileError.
YamlNode parse_yaml_tree(const std::string& text, const std::string& file);

}  // namespace toepoke
