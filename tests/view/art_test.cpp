#include "view/art.hpp"

#include <set>

#include <doctest/doctest.h>

#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "view/paint/picture.hpp"
#include "view/times.hpp"

namespace toepoke {
namespace {

using namespace files;
using namespace view;

// A character to a pixel, row after row: # where there is paint.
std::string painted(const Picture& picture) {
  std::string marks;
  const Box area = picture.area();
  for (int y = area.top; y < bottom_of(area); ++y) {
    for (int x = area.left; x < right_of(area); ++x) marks += picture.at({x, y}).alpha > 0 ? '#' : '.';
  }
  return marks;
}

std::string lettered(const Font& font, std::string_view text) {
  Picture picture{{0, 0, 100, Font::height + 5}};
  font.draw(picture, text, {0, 3});
  return painted(picture);
}

std::string complaint_about(const std::string& rows) {
  try {
    read_stamps(Yaml::parse(rows, "props.yaml"), "ws");
  } catch (const FileError& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("a stamp is drawn as it is written, and can be mirrored and outlined") {
  const auto frames = read_stamps(Yaml::parse("[ww. w, ws. w, ..w w]", "props.yaml"), "ws");
  REQUIRE(frames.size() == 2);
  const auto draw = [&](Painter& painter) { draw_stamp(painter, frames[0], {0, 0}, {{'w', colours::white}}); };
  Picture picture{{0, 0, 3, 3}};

  SUBCASE("plain") {
    draw(picture);
    CHECK(painted(picture) == "##.#....#");
  }
  SUBCASE("mirrored") {
    Turned mirror{picture, {3, 0}, {-1, 0}, {0, 1}};
    draw(mirror);
    CHECK(painted(picture) == ".##..##..");
  }
  SUBCASE("outlined") {
    outlined(picture, colours::ink, draw);
    CHECK(picture.at({0, 0}).colour == colours::white);
    CHECK(picture.at({2, 0}).colour == colours::ink);
  }
}

TEST_CASE("a mistake in a picture is reported with its file and line") {
  CHECK(complaint_about("- ww\n- wx\n") == "props.yaml:2: character 2 of this row has no colour; use . or one of ws");
  CHECK(complaint_about("- ww\n- ww\n- www\n").starts_with("props.yaml:3: frame 1 is 3 wide"));
  CHECK(complaint_about("- w w\n- w\n").starts_with("props.yaml:2: this row has 1 frames"));
  CHECK(complaint_about("[]").starts_with("props.yaml:1:"));
}

TEST_CASE("a font needs a shape for each of its letters") {
  const Yaml file = Yaml::parse("strips:\n  - rows: ['#']\n    letters: AB\n", "font.yaml");
  CHECK_THROWS_WITH_AS(Font{file}, "font.yaml:3: 2 letters have 1 shapes; give each one", FileError);
}

TEST_CASE("lower case draws as capitals with their accents, and unknown letters and broken bytes as boxes") {
  const Font font = load_art().font;
  CHECK(lettered(font, "Müller") == lettered(font, "MÜLLER"));
  CHECK(lettered(font, "Müller") != lettered(font, "MULLER"));
  CHECK(lettered(font, "Βραχάκης") == lettered(font, "ΒΡΑΧΑΚΗΣ"));
  CHECK(lettered(font, "日本") == lettered(font, "□□"));
  CHECK(lettered(font, "\xff\xe2\x86") == lettered(font, "□□"));
  CHECK(lettered(font, "□") != lettered(font, " "));
  CHECK(lettered(font, "←") != lettered(font, "□"));
}

TEST_CASE("each letter of Polish, Turkish, Greek and Cyrillic has a shape that no other in its alphabet has") {
  const Font font = load_art().font;
  for (const std::string_view alphabet :
       {"aąbcćdeęfghijklłmnńoóprsśtuwyzźż□", "abcçdefgğhıİjklmnoöprsştuüvyz□", "αβγδεζηθικλμνξοπρστυφχψω□",
        "абвгґдеёєжзиіїйклмнопрстуўфхцчшщъыьэюяђјљњћџ□", "aáàâãäåăæcčdđeěnñoőøœßsșuůþ□"}) {
    std::set<std::string> shapes;
    for (const std::string_view letter : letters_of(alphabet)) {
      CHECK_MESSAGE(shapes.insert(lettered(font, letter)).second, std::string{letter});
    }
  }
}

TEST_CASE("text is cut short only when it does not fit, and never within a letter") {
  const Font font = load_art().font;
  CHECK(font.fitted("Åström", font.width("Åström")) == "Åström");
  CHECK(font.fitted("Åströmsson", font.width("Åströ..")) == "Åströ..");
}

TEST_CASE("the clock shows zero only when the time is up") {
  CHECK(clock_text(120) == "2:00");
  CHECK(clock_text(64.2) == "1:05");
  CHECK(clock_text(0.01) == "0:01");
  CHECK(clock_text(-0.5) == "0:00");
}

}  // namespace toepoke
