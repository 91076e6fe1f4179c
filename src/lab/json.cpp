#include "lab/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "control/pad.hpp"
#include "core/file_error.hpp"
#include "files/words.hpp"

namespace toepoke::lab {
namespace {

using Json = nlohmann::json;

constexpr const char* example = R"([{"move":[1,0],"hold":["sprint"]}])";

class PadReader {
 public:
  explicit PadReader(int line_number) : line_number_{line_number} {}

  [[noreturn]] void fail(const std::string& problem) const { throw FileError{"stdin", line_number_, problem}; }

  [[nodiscard]] Pad pad(const Json& object) const {
    if (!object.is_object()) fail(fmt::format("each pad should be an object, as in {}", example));
    Pad result;
    for (const auto& [key, value] : object.items()) {
      if (key == "move") {
        result.move = stick(value);
      } else if (key == "hold") {
        hold(result, value);
      } else {
        fail(fmt::format("unknown key '{}'; {}", key, files::suggestion(key, words("move", "hold"))));
      }
    }
    return result;
  }

 private:
  [[nodiscard]] Vec2 stick(const Json& value) const {
    if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number()) {
      fail("'move' should be two numbers, as in [1,0]");
    }
    const Vec2 move{value[0].get<double>(), value[1].get<double>()};
    // Scaled down first, since the length of a huge one would overflow.
    return move / std::max({std::abs(move.x), std::abs(move.y), 1.0});
  }

  void hold(Pad& pad, const Json& buttons) const {
    const auto is_text = [](const Json& button) { return button.is_string(); };
    if (!buttons.is_array() || !std::ranges::all_of(buttons, is_text))
      fail(R"('hold' should be a list of buttons, as in ["sprint"])");
    for (const Json& button : buttons) {
      const auto& name = button.get_ref<const std::string&>();
      const auto place = files::place_among(name, button_names);
      if (!place) fail(fmt::format("there is no button '{}'; {}", name, files::suggestion(name, button_names)));
      pad.hold(static_cast<Button>(*place));
    }
  }

  int line_number_;
};

}  // namespace

std::string json_string(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Pads parse_pads(const std::string& text, int seats, int line_number) {
  const PadReader reader{line_number};
  const Json line = Json::parse(text, nullptr, false);
  if (!line.is_array())
    reader.fail(fmt::format("this should be a JSON array with one object for each seat, as in {}", example));
  if (std::ssize(line) > seats) {
    reader.fail(fmt::format("there are {} pads here for {} seats; add a --seat for each", line.size(), seats));
  }
  Pads pads;
  for (const Json& object : line) pads.push_back(reader.pad(object));
  return pads;
}

}  // namespace toepoke::lab
