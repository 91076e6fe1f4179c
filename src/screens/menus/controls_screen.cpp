#include <fmt/format.h>

#include "screens/match/match_cards.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick patience = 5 * ticks_per_second;

// One layout, of the household's or of a person's own.
struct Page {
  Layout layout = Layout::Keyboard;
  PersonId owner = guest;
};

// Somebody who has none of his own yet starts from the household's.
Bindings bindings_on(const Console& console, Page page) {
  const people::Profile* const profile = console.household().find(page.owner);
  return profile && profile->bindings ? *profile->bindings : console.settings.bindings;
}

void keep(Console& console, Page page, const Bindings& bindings) {
  if (page.owner == guest) {
    console.settings.bindings = bindings;
    return;
  }
  console.change_household([id = page.owner, bindings](people::Household& household) {
    if (people::Profile* const profile = household.find(id)) profile->bindings = bindings;
  });
}

// One whose buttons look like those of the layout.
Device device_for(Layout layout) {
  return is_for_a_pad(layout) ? input::pad_device(static_cast<int>(layout) - static_cast<int>(Layout::Pad1))
                              : Device::Keys;
}

// Waits for the new key or button. Any of them may be wanted, so it gives up by itself.
class BindingScreen final : public Screen {
 public:
  BindingScreen(Console& console, Page page, PadControl control, std::string& outcome)
      : Screen{console, "binding"}, page_{page}, use_{page.layout, control}, outcome_{outcome} {}

  void press(const Press& press) override {
    const bool bindable = std::ranges::count(bindable_inputs(use_.layout), press.input) > 0;
    if (!bindable && !press.pauses()) return;
    console().play(bindable ? audio::Sound::Choose : audio::Sound::Back);
    console().screens.close(*this);
    if (!bindable) return;
    Bindings bindings = bindings_on(console(), page_);
    if (const auto rival = bindings.bind(use_, press.input)) {
      outcome_ =
          fmt::format("Swapped: {} ({}) is now {}.", name_of(rival->control, control_names), title_of(rival->layout),
                      console().key_labels.of_input(device_for(rival->layout), bindings[*rival]).label);
    }
    keep(console(), page_, bindings);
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
  Page page_;
  Bindings::Use use_;
  std::string& outcome_;
  Tick age_ = 0;
};

class ControlsScreen final : public MenuScreen {
 public:
  ControlsScreen(Console& console, PersonId owner) : MenuScreen{console, "controls"} {
    if (owner == guest) {
      for (std::size_t layout = 0; layout < layout_names.size(); ++layout)
        pages_.push_back({static_cast<Layout>(layout)});
      page_ = static_cast<int>(console.devices.layout_of(console.in_hand()));
      add_those_who_joined();
    } else {
      pages_ = {{Layout::Keyboard, owner}, {Layout::Pad1, owner}};
      page_ = input::is_pad(console.in_hand()) ? 1 : 0;
    }
  }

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
  void add_those_who_joined() {
    for (const auto& [device, seat] : console().roster.people()) {
      if (seat.who.id == guest || !device || (!input::is_pad(*device) && console().devices.keyboard_is_shared()))
        continue;
      if (device == console().in_hand()) page_ = static_cast<int>(pages_.size());
      pages_.push_back({input::is_pad(*device) ? Layout::Pad1 : Layout::Keyboard, seat.who.id});
    }
  }

  std::vector<MenuItem> items() override {
    const Page page = pages_[page_];
    const Bindings bindings = bindings_on(console(), page);
    std::vector all{dial("For", title(page), about(page),
                         [this](int step) { page_ = stepped(page_, step, static_cast<int>(pages_.size())); })};
    for (std::size_t number = 0; number < control_names.size(); ++number) {
      const auto control = static_cast<PadControl>(number);
      all.push_back(button(
          std::string{control_names.at(number)}, outcome_.empty() ? about(control) : outcome_, [this, page, control] {
            console().screens.open(std::make_unique<BindingScreen>(console(), page, control, outcome_));
          }));
      all.back().row.keys = {console().key_labels.of_input(device_for(page.layout), bindings[{page.layout, control}])};
    }
    all.push_back(
        button("Back to the usual", "Undoes every change on this page.", [this, page, usual = bindings]() mutable {
          usual.reset(page.layout);
          keep(console(), page, usual);
        }));
    return all;
  }

  [[nodiscard]] std::string title(Page page) const {
    const people::Profile* const profile = console().household().find(page.owner);
    if (!profile) return title_of(page.layout);
    return fmt::format("{}'s {}", profile->name, is_for_a_pad(page.layout) ? "pad" : "keys");
  }

  static std::string about(Page page) {
    if (page.owner != guest) return "These go with the name, to any pad, or to a keyboard that is not shared.";
    if (is_for_a_pad(page.layout)) return "Pads are numbered as they are plugged in. The stick always moves you.";
    return page.layout == Layout::Keyboard ? "For one person with the whole keyboard."
                                           : "For two people who share the keyboard.";
  }

  static std::string about(PadControl control) {
    const widgets::ControlsCard::Row meaning = meaning_of(control);
    if (meaning.without_ball.empty()) return meaning.with_ball;
    return fmt::format("With the ball: {}  ·  Without it: {}", meaning.with_ball, meaning.without_ball);
  }

  std::vector<Page> pages_;
  int page_ = 0;
  std::string outcome_;  // of the last rebinding, if it swapped two
};

}  // namespace

OwnedScreen controls_screen(Console& console, PersonId owner) {
  return std::make_unique<ControlsScreen>(console, owner);
}

}  // namespace toepoke::screens
