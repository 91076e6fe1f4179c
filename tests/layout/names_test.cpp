// Two types of one name can compile and link without a word, and then share each other's inline functions.
#include <map>
#include <sstream>

#include <doctest/doctest.h>

#include "files/locations.hpp"
#include "files/text_file.hpp"

namespace toepoke {
namespace {

// Those that a header defines outside any class, each with its namespace.
std::vector<std::string> types_in(const std::string& header) {
  std::vector<std::string> types;
  std::vector<std::string> spaces;
  std::istringstream text{header};
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("}  // namespace")) spaces.pop_back();
    if (line.starts_with(' ') || line.find('{') == std::string::npos) continue;
    std::string keyword;
    std::string name;
    std::istringstream words{line};
    words >> keyword >> name;
    if (keyword == "enum" && name == "class") words >> name;
    if (keyword == "namespace") spaces.push_back(spaces.empty() ? name : spaces.back() + "::" + name);
    if (keyword == "struct" || keyword == "class" || keyword == "enum") types.push_back(spaces.back() + "::" + name);
  }
  return types;
}

TEST_CASE("no two headers define types of the same name") {
  std::map<std::string, std::string> homes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{game_root() / "src"}) {
    if (entry.path().extension() != ".hpp") continue;
    for (const std::string& type : types_in(read_text_file(entry.path()))) {
      const auto found = homes.emplace(type, entry.path().string());
      CHECK_MESSAGE(found.second, type, " is in ", found.first->second, " and ", entry.path().string());
    }
  }
  CHECK(homes.contains("toepoke::Game"));
  CHECK(homes.contains("toepoke::menu::Area"));
  CHECK(homes.contains("toepoke::Side"));
}

}  // namespace
}  // namespace toepoke
