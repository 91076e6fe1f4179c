// Reads the includes under src/, and holds them to the table in docs/architecture.md.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <doctest/doctest.h>

#include "content/locations.hpp"
#include "content/names.hpp"
#include "content/text_file.hpp"
#include "content/words.hpp"

namespace toepoke {
namespace {

constexpr auto folders = words("core", "ball", "match", "ai", "control", "game", "competition", "content", "replay",
                               "lab", "input", "view", "audio", "overlay", "screens", "cli", "bake");
constexpr auto not_in_the_simulation = words("chrono", "ctime", "filesystem", "fstream", "iostream", "cstdio", "thread",
                                             "future", "mutex", "atomic", "random");

bool library_is_allowed(const std::string& library, const std::string& folder) {
  static const std::map<std::string, std::set<std::string>> users{
      {"box2d", {"match"}},
      {"yaml-cpp", {"content"}},
      {"utf8proc.h", {"content"}},
      {"zstd.h", {"replay"}},
      {"cgif.h", {"replay"}},
      {"nlohmann", {"lab"}},
      {"SDL.h", {"input"}},
      {"imgui.h", {"overlay"}},
      {"imgui_internal.h", {"overlay"}},
      {"backends", {"overlay"}},
      {"imgui_impl_opengl2.h", {"overlay"}},
      {"fontconfig", {"overlay"}},
      {"X11", {"screens"}},
      {"dbus", {"screens"}},
      {"CLI", {"cli", "bake"}},
      {"SFML", {"input", "view", "audio", "overlay", "screens", "bake"}}};
  if (users.contains(library)) return users.at(library).contains(folder);
  if (place_among(folder, folders) > place_among("competition", folders) || library == "fmt") return true;
  return library.find('.') == std::string::npos && !place_among(library, not_in_the_simulation);
}

bool is_allowed(const std::string& line, const std::string& folder) {
  const std::string directive = "#include ";
  if (!line.starts_with(directive)) return true;
  const std::string path = line.substr(directive.size() + 1);
  const std::string top = path.substr(0, path.find_first_of("/>\""));
  if (line[directive.size()] == '<') return library_is_allowed(top, folder);
  return place_among(top, folders) && place_among(top, folders) <= place_among(folder, folders);
}

}  // namespace

TEST_CASE("the rules catch a folder that reaches where it should not") {
  CHECK(is_allowed("#include \"ball/path.hpp\"", "ai"));
  CHECK_FALSE(is_allowed("#include \"ai/mind.hpp\"", "match"));
  CHECK_FALSE(is_allowed("#include \"../ai/mind.hpp\"", "match"));
  CHECK_FALSE(is_allowed("#include <SFML/System/Clock.hpp>", "game"));
  CHECK_FALSE(is_allowed("#include <chrono>", "ai"));
  CHECK_FALSE(is_allowed("#include <yaml-cpp/yaml.h>", "bake"));
}

TEST_CASE("each folder includes only the folders above it, and its own libraries") {
  const std::filesystem::path source = game_root() / "src";
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{source}) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    ++files;
    const std::string folder = entry.path().lexically_relative(source).begin()->string();
    REQUIRE_MESSAGE(place_among(folder, folders), folder, " is not in the table");
    std::istringstream text{read_text_file(entry.path())};
    for (std::string line; std::getline(text, line);) {
      if (!is_allowed(line, folder)) FAIL_CHECK(entry.path().string(), ": ", line);
    }
  }
  CHECK(files > 100);
}

}  // namespace toepoke
