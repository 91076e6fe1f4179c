#include <fmt/format.h>

#include "screens/match/match_cards.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick patience = 5 * ticks_per_second;

// One whose buttons look like those of the layout.
Device device_for(Layout layout) {
  return is_for_a_pad(layout) ? input::pad_device(static_cast<int>(layout) - static_cast<int>(Layout::Pad1))
                              : Device::Keys;
}

// Waits for the new key or button. Any of them may be wanted, so it gives up by itself.
class BindingScreen final : public Screen {
 public:
  BindingScreen(Console& console, Bindings::Use use, std::string& outcome)
      : Screen{console, "binding"}, use_{use}, outcome_{outcome} {}

  void press(const Press& press) override {
    const bool bindable = std::ranges::count(bindable_inputs(use_.layout), press.input) > 0;
    if (!bindable && !press.pauses()) return;
    console().play(bindable ? audio::Sound::Choose : audio::Sound::Back);
    console().screens.close(*this);
    if (!bindable) return;
    Bindings& bindings = console().settings.bindings;
    if (const auto rival = bindings.bind(use_, press.input)) {
      outcome_ =
          fmt::format("Swapped: {} ({}) is now {}.", name_of(rival->control, control_names), title_of(rival->layout),
                      console().key_labels.of_input(device_for(rival->layout), bindings[*rival]).label);
    }
  }

  void tick() override {
    if (++age_ >= patience) console().screens.close(*this);
  }

  void draw(Pen& pen) override {
    pen.page("Controls");
    const Box area = pen.dialog(name_of(use_.control, control_names), {280, 44});
    pen.write(is_for_a_pad(use_.layout) ? "Press the new button" : "Press the new key", {menu::middle, area.top + 4},
              area.width, menu::central(menu::plain));
    pen.write(std::to_string((patience - age_ - 1) / ticks_per_second + 1), {menu::middle, area.top + 22}, area.width,
              menu::central(menu::heading, 2));
    pen.footer(std::array{Prompt{console().key_labels.of_pause(console().in_hand()), "Keep the old one"}});
  }

 private:
  Bindings::Use use_;
  std::string& outcome_;
  Tick age_ = 0;
};

class ControlsScreen final : public MenuScreen {
 public:
  explicit ControlsScreen(Console& console)
      : MenuScreen{console, "controls"}, layout_{console.devices.layout_of(console.in_hand())} {}

  void press(const Press& press) override {
    outcome_.clear();
    MenuScreen::press(press);
  }

  void draw(Pen& pen) override {
    constexpr int width = 280;
    pen.page("Controls");
    draw_menu(pen, {menu::middle - width / 2, 62, width, 240}, widgets::RowSize::Medium);
  }

 private:
  std::vector<MenuItem> items() override {
    Bindings& bindings = console().settings.bindings;
    std::vector all{dial("For", title_of(layout_), about_layout(), [this](int step) {
      layout_ = static_cast<Layout>(stepped(static_cast<int>(layout_), step, layout_names.size()));
    })};
    for (std::size_t control = 0; control < control_names.size(); ++control) {
      const Bindings::Use use{layout_, static_cast<PadControl>(control)};
      all.push_back(
          button(std::string{control_names.at(control)}, outcome_.empty() ? about(use.control) : outcome_,
                 [this, use] { console().screens.open(std::make_unique<BindingScreen>(console(), use, outcome_)); }));
      all.back().row.keys = {console().key_labels.of_input(device_for(layout_), bindings[use])};
    }
    all.push_back(button("Back to the usual", "Undoes every change on this page.",
                         [&bindings, this] { bindings.reset(layout_); }));
    return all;
  }

  [[nodiscard]] std::string about_layout() const {
    if (is_for_a_pad(layout_)) return "Pads are numbered as they are plugged in. The stick always moves you.";
    return layout_ == Layout::Keyboard ? "For one person with the keyboard to himself."
                                       : "For two people who share the keyboard.";
  }

  static std::string about(PadControl control) {
    const widgets::ControlsCard::Row meaning = meaning_of(control);
    if (meaning.without_ball.empty()) return meaning.with_ball;
    return fmt::format("With the ball: {}  ·  Without it: {}", meaning.with_ball, meaning.without_ball);
  }

  Layout layout_;
  std::string outcome_;  // of the last rebinding, if it swapped two
};

}  // namespace

OwnedScreen controls_screen(Console& console) { return std::make_unique<ControlsScreen>(console); }

}  // namespace toepoke::screens
