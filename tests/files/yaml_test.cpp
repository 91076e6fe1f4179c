#include "files/yaml.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/file_error.hpp"
#include "files/text_file.hpp"
#include "files/yaml_writer.hpp"

namespace toepoke {
namespace {

using namespace files;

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
  CHECK(file_of("name: Null")["name"].text() == "Null");
  CHECK(file_of("NAME: x\nKİT: y")["kit"].text() == "y");
  CHECK(file_of("name: NO")["name"].text() == "NO");
  CHECK(file_of("name: 'O''Neil \"007\"'")["name"].text() == "O'Neil \"007\"");
  CHECK(file_of("\xff\xfen\0:\0 \0\x41\x01\x3d\xd8\x00\xde"s)["n"].text() == "Ł😀");
}

TEST_CASE("any text is written so that it reads back the same") {
  for (const std::string text : {"NO", "Null", "null", "~", "007", "-", "---", "a: #ff0000, b", R"("a": #ff0000 \)",
                                 "{0} {}", "[[[", "*a &b !c %d", "it's", "Ψ Ж ğ", "two\nlines"}) {
    const Yaml file = file_of(YamlValue::map({{"name", text}, {"list", std::array{text}}}).text());
    CHECK(file["name"].text() == text);
    CHECK(file_of(YamlValue{file.node()}.text())["list"].items().at(0).text() == text);
  }
}

TEST_CASE("an alias stands for its value") {
  CHECK(file_of("a: &kit {shirt: red}\nb: *kit")["b"]["shirt"].text() == "red");
}

TEST_CASE("a file is refused beyond each limit") {
  std::string laughs = "l0: &l0 [ha, ha]\n";
  for (int level = 1; level < 30; ++level) laughs += fmt::format("l{0}: &l{0} [*l{1}, *l{1}]\n", level, level - 1);
  std::string tower = "t0: &t0 [x]\n";
  for (int level = 1; level < 50; ++level) tower += fmt::format("t{0}: &t{0} [*t{1}]\n", level, level - 1);
  std::string keys;
  for (int key = 0; key <= 2000; ++key) keys += fmt::format("k{}: 1\n", key);

  CHECK(complaint(laughs).ends_with("aliases stand for more than the limit of 100 KB"));
  CHECK(complaint(tower).ends_with("nested more than 32 deep"));
  CHECK(complaint(std::string(max_file_bytes, '[')) == "f.yaml:1: nested more than 32 deep");
  CHECK(complaint(keys) == "f.yaml:2001: more than 2000 keys");
  CHECK(complaint("speed: " + std::string(100'000, 'x')).size() < 200);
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
      {"name: #ff0000\nspeed: 8", "f.yaml:1: #ff0000 is read as a comment; put it in quotes"},
      {"{speed: 8,\n name: #FF0000, pos: [1, 2]}", "f.yaml:2: #FF0000 is read as a comment"},
      {"name: # none\nspeed: 8", "f.yaml:1: 'name' has no value"},
      {"name: Team #1\nspeed: 8", "f.yaml:1: the # starts a comment"},
      {"name: !Kung United", "f.yaml:1: text that starts with ! must be in quotes"},
      {"name: *Stars*", "f.yaml:1: text that starts with * must be in quotes"},
      {"speed: 8\nname: FC: Köln", "f.yaml:2: a colon is out of place; put text that holds one in quotes"},
      {R"(name: "a\_b")", "f.yaml:1: a \\ here stands for no letter"},
      {"name:Rovers\nspeed: 8", "f.yaml:1: put a space after the colon"},
      {"{speed:8}", "put a space after the colon"},
      {"pos:\n  - 1\n    - 2\n", "f.yaml:2: the next line would be read as part of this value"},
      {"łódź: 1\nŁÓDŹ: 2", "f.yaml:2: 'ŁÓDŹ' is already given on line 1"},
      {"speed: 8\nname: \"Rovers\npos: [1, 2]\n", "f.yaml:2: a quote is opened and not closed"},
      {"speed: 8\npos:\n\t- 1\n\t- 2\n", "f.yaml:3: this line is indented with a tab"},
      {"speed: 8\npos: [1, 2\n", "is not closed; add its ]"},
      {"speed: 8\nname: M\xfcller", "f.yaml:2: byte 0xfc is not UTF-8"},
      {"speed: 8\n---\nspeed: 9", "f.yaml:2: more text follows the end of the document"},
      {"speed: &z [*z]", "f.yaml:1: this alias is inside the value that it stands for"},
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
  CHECK_THROWS_WITH_AS(Yaml::load("/"), "/:1: cannot read this file: Is a directory", FileError);
  CHECK_THROWS_WITH_AS(Yaml::load("nowhere.yaml"), doctest::Contains{"nowhere.yaml:1: cannot open"}, FileError);
#ifndef _WIN32
  CHECK_THROWS_WITH_AS(Yaml::load("/dev/zero"), doctest::Contains{"larger than the limit"}, FileError);
#endif
}

}  // namespace toepoke
