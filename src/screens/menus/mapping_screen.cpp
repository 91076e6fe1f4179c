#include <fmt/format.h>

#include "screens/console.hpp"
#include "screens/menus/menus.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick patience = 15 * ticks_per_second;

struct Question {
  const char* target;  // in SDL's mappings
  const char* words;
  int x;  // on the drawing of a pad
  int y;
};

constexpr std::array<Question, 10> questions{{{"dpup", "Push up", -48, -13},
                                              {"dpdown", "Push down", -48, 13},
                                              {"dpleft", "Push left", -61, 0},
                                              {"dpright", "Push right", -35, 0},
                                              {"a", "Press the bottom button: pass", 48, 14},
                                              {"b", "Press the right button: shoot", 62, 0},
                                              {"x", "Press the left button: lob", 34, 0},
                                              {"start", "Press start: pause", 0, 4},
                                              {"y", "Press the top button: switch", 48, -14},
                                              {"rightshoulder", "Press the right shoulder: sprint", 48, -36}}};

// A pad with few buttons can do without the rest.
constexpr std::size_t needed = 6;

class MappingScreen final : public Screen {
 public:
  MappingScreen(Console& console, int instance) : Screen{console, "mapping"}, instance_{instance} {}

  void press(const Press& press) override {
    if (press.nav == Nav::Back) console().screens.close(*this);
  }

  void press_by_stranger(const input::StrangerPress& press) override {
    if (press.instance != instance_ || !gamepads().stranger_name(instance_)) return;
    const bool used = std::ranges::count(answers_, press.element) > 0;
    if (used && answers_.size() < needed) return;
    answers_.push_back(used ? "" : press.element);
    idle_ = 0;
    console().play(audio::Sound::Choose);
    if (answers_.size() < questions.size()) return;
    console().screens.close(*this);
    gamepads().teach(instance_, elements());
  }

  void tick() override {
    if (++idle_ >= patience || !gamepads().stranger_name(instance_)) console().screens.close(*this);
  }

  void draw(Pen& pen) override {
    pen.page("A new pad");
    const Box area = pen.dialog(questions.at(answers_.size()).words, {460, 130});
    pen.write(gamepads().stranger_name(instance_).value_or(""), {menu::middle, area.top + 2}, area.width,
              menu::central(menu::quiet));
    draw_pad(pen, {menu::middle, area.top + 76});
    pen.caption(answers_.size() < needed ? "Show the game where this pad's buttons are. It asks only once."
                                         : "If it has no such button, press one that you have used.");
    pen.footer(std::array{console().prompt(Nav::Back, "Not now")});
  }

 private:
  [[nodiscard]] input::Gamepads& gamepads() const { return console().devices.gamepads(); }

  // Two directions that are the ends of one axis make a stick.
  [[nodiscard]] std::string elements() const {
    std::string text;
    for (std::size_t answer = 0; answer < answers_.size(); ++answer) {
      const std::string& first = answers_[answer];
      if (answer < 4 && answer % 2 == 0 && first[1] == 'a' && first.substr(1) == answers_[answer + 1].substr(1)) {
        text += fmt::format("{}:{}{},", answer == 0 ? "lefty" : "leftx", first.substr(1), first[0] == '+' ? "~" : "");
        ++answer;
      } else if (!first.empty()) {
        text += fmt::format("{}:{},", questions.at(answer).target, first);
      }
    }
    return text;
  }

  void draw_pad(Pen& pen, Pixel centre) const {
    view::outlined(pen.painter(), colours::ink, [&](view::Painter& on) {
      for (const auto& [down, colour] : {std::pair{4, colours::steel.dark}, {0, colours::steel.mid}}) {
        on.fill(view::centred(centre + Pixel{0, down - 4}, {96, 56}), colour);
        for (const int side : {-48, 48})
          view::draw_ellipse(on, view::centred(centre + Pixel{side, down}, {64, 64}), colour);
      }
    });
    pen.painter().fill(view::centred(centre + Pixel{-48, 0}, {14, 14}), colours::concrete.dark);
    for (std::size_t place = 0; place < questions.size(); ++place) {
      const Question& question = questions.at(place);
      Ramp colour = place < answers_.size() ? menu::green : colours::concrete;
      if (place == answers_.size()) colour = pen.blink() ? colours::orange : colours::gold;
      const Pixel at = centre + Pixel{question.x, question.y};
      if (std::string_view{question.target}.size() == 1) {
        view::outlined(pen.painter(), colours::ink,
                       [&](view::Painter& on) { view::draw_ellipse(on, view::centred(at, {13, 13}), colour.mid); });
      } else {
        view::draw_raised_plate(pen.painter(), view::centred(at, place < 4 ? Pixel{12, 12} : Pixel{24, 7}), colour);
      }
    }
  }

  int instance_;
  std::vector<std::string> answers_;  // empty for one that was passed over
  Tick idle_ = 0;
};

}  // namespace

void meet_stranger(Console& console, const input::StrangerPress& press) {
  if (press.element.starts_with('b')) console.screens.open(std::make_unique<MappingScreen>(console, press.instance));
}

}  // namespace toepoke::screens
