#include "content/user_files.hpp"

#include <cstdlib>

#include <doctest/doctest.h>

#include "content/file_error.hpp"
#include "content/text_file.hpp"
#include "support/process.hpp"

namespace toepoke::testing {

namespace fs = std::filesystem;

TEST_CASE("a person's files go where the XDG variables say, or else under his home") {
  setenv("HOME", "/home/Zoë", 1);
  setenv("XDG_CONFIG_HOME", "/settings", 1);
  setenv("XDG_DATA_HOME", "not/absolute", 1);
  CHECK(user_config_folder() == "/settings/toepoke");
  CHECK(user_data_folder() == "/home/Zoë/.local/share/toepoke");
}

TEST_CASE("saving makes its folders, follows a link and leaves nothing else behind") {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "Жора" / "save.yaml";
  save_file(file, "old\n");
  fs::create_symlink(file, folder.path() / "link");
  save_file(folder.path() / "link", "new\n");
  CHECK(read_text_file(file) == "new\n");
  CHECK(std::distance(fs::directory_iterator{file.parent_path()}, {}) == 1);
}

TEST_CASE("a save that cannot be made says so, and harms nothing") {
  const ScratchFolder folder;
  const fs::path file = folder.write("file", "kept\n");
  CHECK_THROWS_AS(save_file(file / "below", "lost\n"), FileError);
  CHECK(read_text_file(file) == "kept\n");
}

TEST_CASE("a file that is set aside never replaces an earlier one") {
  const ScratchFolder folder;
  const fs::path first = set_aside(folder.write("save", "first\n"));
  const fs::path second = set_aside(folder.write("save", "second\n"));
  CHECK(read_text_file(first) == "first\n");
  CHECK(read_text_file(second) == "second\n");
  CHECK_FALSE(fs::exists(folder.path() / "save"));
}

}  // namespace toepoke::testing
