#include "content/yaml.hpp"

#include <doctest/doctest.h>

#include "content/file_error.hpp"
#include "content/text_file.hpp"

namespace toepoke {
namespace {

using namespace std::string_literals;

Yaml file_of(const std::string& bytes) { return Yaml::parse(decoded_text(bytes, "f.yaml"), "f.yaml"); }

// What is said about a file that should hold a speed, and perhaps a name and a place.
std::string complaint(const std::string& bytes) {
  try {
    const Yaml file = file_of(bytes);
    file.allow_only({"speed", "name", "pos"});
    if (const auto name = file.find("name")) std::ignore = name->text();
    if (const auto pos = file.find("pos")) std::ignore = pos->vec2(10);
    return "speed " + std::to_string(file["speed"].integer(0, 20));
  } catch (const FileError& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("a file reads the same however an editor saved it") {
  for (const std::string& bytes :
       {"speed: 8\n"s, "\xef\xbb\xbfspeed: 8"s, "name: x\r\nspeed: 8\r\n"s, "name: x\rspeed: 8\r"s,
        "\xff\xfes\0p\0e\0e\0d\0:\0 \0008\0"s, "\xfe\xff\0s\0p\0e\0e\0d\0:\0 \0008"s, "SPEED :  08  # fast"s,
        "---\nspeed: '+8'\n...\n"s, "{speed: 8.0}"s, "speed:\u00a08"s}) {
    CHECK(complaint(bytes) == "speed 8");
  }
}

TEST_CASE("names stay text") {
  CHECK(file_of("name: NO")["name"].text() == "NO");
  CHECK(file_of("name: 'O''Neil \"007\"'")["name"].text() == "O'Neil \"007\"");
  CHECK(file_of("\xff\xfen\0:\0 \0\x41\x01\x3d\xd8\x00\xde"s)["n"].text() == "Ł😀");
}

TEST_CASE("a bad file is refused with its line and the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "f.yaml:1: the file lacks 'speed'"},
      {"name: x\nsped: 8", "f.yaml:2: unknown key 'sped'; did you mean 'speed'?"},
      {"speed: 8\nname: x\nSpeed: 9", "f.yaml:3: 'Speed' is already given on line 1"},
      {"speed: 21", "f.yaml:1: 'speed' is 21; it should be from 0 to 20"},
      {"speed: 1,5", "not '1,5'; write decimals with a point"},
      {"{speed: 1,5}", "f.yaml:1: unknown key '5'; write decimals with a point"},
      {"speed: 8\npos: [1,5, 2]", "f.yaml:2: 'pos' should have 2 numbers, not 3"},
      {"speed: 1.5", "should be a whole number"},
      {"speed: .nan", "should be a number"},
      {"speed: inf", "should be a number"},
      {"speed: [8]", "should be a single value"},
      {"name: #ff0000\nspeed: 8", "f.yaml:1: 'name' has no value; give one, in quotes if it starts with #"},
      {"speed: 8\nname: \"Rovers\npos: [1, 2]\n", "f.yaml:2: a quote is opened and not closed"},
      {"speed: 8\npos:\n\t- 1\n\t- 2\n", "f.yaml:3: this line is indented with a tab"},
      {"speed: 8\npos: [1, 2\n", "is not closed; add its ]"},
      {"speed: 8\nname: M\xfcller", "f.yaml:2: byte 0xfc is not UTF-8"},
      {"speed: 8\n---\nspeed: 9", "f.yaml:2: more text follows the end of the document"},
      {"speed: &z [*z]", "aliases (*name) are not supported"},
      {"speed: " + std::string(100, '[') + std::string(100, ']'), "nested more than 32 deep"},
      {"```yaml\nspeed: 8\n```", "f.yaml:1: this is a Markdown code fence"},
      {",", "f.yaml:1: "},
      {"- 8", "the file should hold keys"},
  };
  for (const auto& [bytes, expected] : cases) {
    const std::string said = complaint(bytes);
    CHECK_MESSAGE(said.find(expected) != std::string::npos, said);
  }
}

TEST_CASE("a folder, a missing file and an endless one are each refused by name") {
  CHECK_THROWS_WITH_AS(Yaml::load("/"), "/:1: this is a folder; name a file", FileError);
  CHECK_THROWS_WITH_AS(Yaml::load("nowhere.yaml"), doctest::Contains{"nowhere.yaml:1: cannot open"}, FileError);
  CHECK_THROWS_WITH_AS(Yaml::load("/dev/zero"), doctest::Contains{"larger than the limit"}, FileError);
}

}  // namespace toepoke
