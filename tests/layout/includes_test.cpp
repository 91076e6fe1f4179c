// Reads the includes under src/, and holds them to the table in docs/architecture.md.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <doctest/doctest.h>

#include "core/names.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"

namespace toepoke {
namespace {

using namespace files;

constexpr auto folders =
    words("core", "ball", "match", "skills", "ai", "control", "game", "foresight", "loop", "competition", "people",
          "platform", "files", "assets", "catalogue", "workshop", "career", "saves", "imports", "replay", "story",
          "lab", "input", "view", "widgets", "audio", "overlay", "screens", "cli", "bake");
constexpr auto not_in_the_simulation = words("chrono", "ctime", "filesystem", "fstream", "iostream", "cstdio", "thread",
                                             "future", "mutex", "atomic", "random");

bool library_is_allowed(const std::string& library, const std::string& folder) {
  static const std::map<std::string, std::set<std::string>> users{
      {"box2d", {"match"}},
      {"yaml-cpp", {"files"}},
      {"utf8proc.h", {"files"}},
      {"zstd.h", {"replay"}},
      {"gif_lib.h", {"replay"}},
      {"nlohmann", {"imports", "lab"}},
      {"SDL.h", {"input", "audio"}},
      {"imgui.h", {"overlay"}},
      {"imgui_internal.h", {"overlay"}},
      {"backends", {"overlay"}},
      {"imgui_impl_opengl2.h", {"overlay"}},
      {"X11", {"platform"}},
      {"dbus", {"platform"}},
      {"sys", {"platform"}},
      {"unistd.h", {"platform"}},
      {"fcntl.h", {"platform"}},
      {"csignal", {"platform"}},
      {"dirent.h", {"platform"}},
      {"dlfcn.h", {"platform"}},
      {"malloc.h", {"platform"}},
      {"windows.h", {"platform"}},
      {"commctrl.h", {"platform"}},
      {"shlobj.h", {"platform"}},
      {"io.h", {"platform"}},
      {"CLI", {"cli", "bake"}},
      {"SFML", {"platform", "input", "view", "widgets", "overlay", "screens", "bake"}}};
  if (users.contains(library)) return users.at(library).contains(folder);
  if (place_among(folder, folders) > place_among("people", folders) || library == "fmt") return true;
  return library.find('.') == std::string::npos && !place_among(library, not_in_the_simulation);
}

bool is_allowed(const std::string& line, const std::string& folder) {
  const std::string directive = "#include ";
  if (!line.starts_with(directive)) return true;
  const std::string path = line.substr(directive.size() + 1);
  const std::string top = path.substr(0, path.find_first_of("/>\""));
  if (line[directive.size()] == '<') return library_is_allowed(top, folder);
  if (top == "overlay" && !place_among(folder, words("overlay", "screens", "cli"))) return false;
  if (top == "ai" && place_among(folder, words("control", "input"))) return false;
  const bool only_shows = place_among(folder, words("story", "view", "audio", "bake", "assets")).has_value();
  if (only_shows && place_among(top, words("ai", "control", "game", "foresight", "loop", "catalogue", "saves", "lab")))
    return false;
  if ((folder == "files" || folder == "platform") && place_among(top, words("ball", "match", "ai", "game")))
    return false;
  return place_among(top, folders) && place_among(top, folders) <= place_among(folder, folders);
}

}  // namespace

TEST_CASE("the rules catch a folder that reaches where it should not") {
  CHECK(is_allowed("#include \"ball/path.hpp\"", "ai"));
  CHECK_FALSE(is_allowed("#include \"ai/mind.hpp\"", "match"));
  CHECK_FALSE(is_allowed("#include \"ai/senses.hpp\"", "control"));
  CHECK_FALSE(is_allowed("#include \"../ai/mind.hpp\"", "match"));
  CHECK_FALSE(is_allowed("#include <SFML/System/Clock.hpp>", "game"));
  CHECK_FALSE(is_allowed("#include <chrono>", "ai"));
  CHECK_FALSE(is_allowed("#include <unistd.h>", "files"));
  CHECK_FALSE(is_allowed("#include \"overlay/overlay.hpp\"", "bake"));
  CHECK_FALSE(is_allowed("#include \"game/game.hpp\"", "view"));
  CHECK_FALSE(is_allowed("#include \"match/team.hpp\"", "files"));
  CHECK_FALSE(is_allowed("#include <yaml-cpp/yaml.h>", "bake"));
}

TEST_CASE("each folder has its namespace, and includes only the folders above it, and its own libraries") {
  const std::filesystem::path source = game_root() / "src";
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{source}) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    ++files;
    const std::string folder = entry.path().lexically_relative(source).begin()->string();
    REQUIRE_MESSAGE(place_among(folder, folders), folder, " is not in the table");
    const std::string code = read_text_file(entry.path());
    const bool is_simulation = place_among(folder, folders) <= place_among("competition", folders);
    const std::string opening = is_simulation ? "\nnamespace toepoke" : "\nnamespace toepoke::" + folder;
    if (entry.path().stem() != "main") CHECK_MESSAGE(code.find(opening) != std::string::npos, entry.path(), opening);
    std::istringstream text{code};
    for (std::string line; std::getline(text, line);) {
      if (!is_allowed(line, folder)) FAIL_CHECK(entry.path().string(), ": ", line);
    }
  }
  CHECK(files > 100);
}

}  // namespace toepoke
