#include "platform/user_files.hpp"

#include <cstdlib>
#include <thread>

#include <doctest/doctest.h>

#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/shared_save.hpp"
#include "files/text_file.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {

using namespace platform;
using namespace files;

namespace fs = std::filesystem;

#ifdef _WIN32
TEST_CASE("a person's files go in the profile, whatever its name") {
  set_variable("APPDATA", R"(C:\Users\Zoë\AppData\Roaming)");
  CHECK(user_config_folder() == L"C:/Users/Zoë/AppData/Roaming/toepoke");
  CHECK(user_data_folder() == user_config_folder());
}
#else
TEST_CASE("a person's files go where the XDG variables say, or else under his home") {
  setenv("HOME", "/home/Zoë", 1);
  setenv("XDG_CONFIG_HOME", "/settings", 1);
  setenv("XDG_DATA_HOME", "not/absolute", 1);
  CHECK(user_config_folder() == "/settings/toepoke");
  CHECK(user_data_folder() == "/home/Zoë/.local/share/toepoke");
}
#endif

#ifndef _WIN32  // only an administrator makes links there
TEST_CASE("saving makes its folders, follows a link and leaves nothing else behind") {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "Жора" / "save.yaml";
  save_file(file, "old\n");
  fs::create_symlink(file, folder.path() / "link");
  save_file(folder.path() / "link", "new\n");
  CHECK(read_text_file(file) == "new\n");
  CHECK(std::distance(fs::directory_iterator{file.parent_path()}, {}) == 1);
}
#endif

TEST_CASE("a file's name is the same text in a path, on the disk and back again") {
  const ScratchFolder folder;
  const std::string name = "Zoë Жора 中 😀.yaml";
  save_file(folder.path() / name, "kept\n");
  const fs::path found = contents_of_folder(folder.path()).at(0);
  CHECK(found.filename().string() == name);
  CHECK(found.filename() == fs::path{u8"Zoë Жора 中 😀.yaml"});
  CHECK(read_text_file(found.string()) == "kept\n");
}

TEST_CASE("a save that cannot be made says so, and harms nothing") {
  const ScratchFolder folder;
  const fs::path file = folder.write("file", "kept\n");
  CHECK_THROWS_AS(save_file(file / "below", "lost\n"), FileError);
  CHECK(read_text_file(file) == "kept\n");
}

TEST_CASE("a save keeps a file's permissions, and refuses one that is read-only") {
  const ScratchFolder folder;
  const fs::path file = folder.write("file", "old\n");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  const fs::perms before = fs::status(file).permissions();
  save_file(file, "private\n");
  CHECK(fs::status(file).permissions() == before);
  fs::permissions(file, fs::perms::owner_read);
  CHECK_THROWS_WITH_AS(save_file(file, "lost\n"), doctest::Contains{"file:1: this file is read-only"}, FileError);
  CHECK(read_text_file(file) == "private\n");
}

TEST_CASE("a save clears away the drafts of killed ones, but not another program's") {
  const ScratchHome home;
  const fs::path ours = user_data_folder() / "replays" / "goal.replay.123.part";
  save_file(ours, "");
  REQUIRE(fs::exists(ours));
  save_new_file(ours.parent_path() / "another.replay", "");
  CHECK_FALSE(fs::exists(ours));

  const fs::path of_this_file = home.write("x.replay.77.part", "");
  const fs::path download = home.write("film.mkv.1.part", "");
  save_file(home.path() / "x.replay", "");
  CHECK_FALSE(fs::exists(of_this_file));
  CHECK(fs::exists(download));
}

TEST_CASE("writers that save at the same moment lose nothing") {
  constexpr int turns = 20;
  const ScratchFolder folder;
  const fs::path tally = folder.write("tally", "");
  const auto work = [&] {
    for (int turn = 0; turn < turns; ++turn) {
      update_file(tally, [&] { return read_text_file(tally) + "|"; });
      save_new_file(folder.path() / "new" / "goal.gif", "");
    }
  };
  std::thread other{work};
  work();
  other.join();
  CHECK(read_text_file(tally).size() == 2 * turns);
  CHECK(contents_of_folder(folder.path() / "new").size() == 2 * turns);
}

TEST_CASE("two copies that go on from one save each keep their own") {
  const ScratchFolder folder;
  SharedSave first{folder.path() / "cup.yaml"};
  CHECK_FALSE(first.write("round: 1\n"));
  SharedSave second{first.path()};
  CHECK(second.read()["round"].text() == "1");
  CHECK_FALSE(first.write("round: 6\n"));
  CHECK(second.changed_elsewhere());
  CHECK(second.write("round: 2\n"));
  CHECK_FALSE(second.write("round: 3\n"));
  CHECK_FALSE(first.changed_elsewhere());

  SharedSave fresh{first.path()};
  CHECK_FALSE(fresh.write("round: 0\n"));
  CHECK(read_text_file(folder.path() / "cup.yaml") == "round: 6\n");
  CHECK(read_text_file(folder.path() / "cup-2.yaml") == "round: 3\n");
  CHECK(read_text_file(folder.path() / "cup-3.yaml") == "round: 0\n");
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
