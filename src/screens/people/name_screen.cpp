#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "files/letters.hpp"
#include "saves/person_fields.hpp"
#include "screens/menu_screen.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr int columns = 15;
constexpr int letter_rows = 6;
constexpr auto alphabets = words(
    "ABCDEFGHIJKLMNO"
    "PQRSTUVWXYZ-'.!"
    "0123456789&ÁÀÂÄ"
    "ÃÅĄĂÆÇĆČĎÉÈÊËĘĚ"
    "ĞÍÌÎÏİŁÑŃŇÓÒÔÖÕ"
    "ØŐŘŚŠŞŤÚÙÛÜŰÝŻŽ",
    "АБВГДЕЁЖЗИЙКЛМН"
    "ОПРСТУФХЦЧШЩЪЫЬ"
    "ЭЮЯЄІЇҐЎЂЈЉЊЋЏ-"
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟ"
    "ΠΡΣΤΥΦΧΨΩÞĐŒẞŹŮ"
    "ȘȚĀĒĪŌŪĢĶĻŅĖĮŲĽ");

// The bottom row, each as wide as several letters.
enum class Key : std::uint8_t { Alphabet, Space, Rub, Cancel, Done };
constexpr auto key_names = names_of<Key>({{Key::Alphabet, "More"},
                                          {Key::Space, "Space"},
                                          {Key::Rub, "Rub out"},
                                          {Key::Cancel, "Cancel"},
                                          {Key::Done, "Done"}});
constexpr int wide_key = columns / static_cast<int>(key_names.size());
constexpr int first_wide_key = columns * letter_rows;

// The key that opened the screen is also a letter, which may come a frame after it.
constexpr Tick deaf_for = 4;

class NameScreen final : public Screen {
 public:
  NameScreen(Console& console, std::string title, std::string name, std::function<void(const std::string&)> done)
      : Screen{console, "name"}, title_{std::move(title)}, name_{std::move(name)}, done_{std::move(done)} {}

  void tick() override { ++age_; }
  void point_at(int item) override { cursor_ = item; }

  void type(char32_t letter) override {
    if (age_ < deaf_for) return;
    const std::string text = files::utf8_of(letter);
    if (letter == '\b') {
      rub_out();
    } else if (letter >= ' ' && files::length_of_text(text) == text.size()) {
      add(text);
    } else {
      return;
    }
    cursor_ = first_wide_key + static_cast<int>(Key::Done) * wide_key;
  }

  void press(const Press& press) override {
    if (!is_for_this_screen(press)) return;
    if (press.input == "start") {
      finish();
    } else if (press.input == "Esc" || (press.nav == Nav::Back && name_.empty())) {
      use(Key::Cancel);
    } else if (press.nav <= Nav::Right) {
      move(press.nav);
    } else if (press.nav == Nav::Confirm && cursor_ < first_wide_key) {
      add(letters()[cursor_]);
    } else if (press.nav == Nav::Confirm) {
      use(static_cast<Key>((cursor_ - first_wide_key) / wide_key));
    } else if (press.nav == Nav::Back || press.nav == Nav::Extra) {
      use(press.nav == Nav::Back ? Key::Rub : Key::Space);
    }
  }

  void draw(Pen& pen) override {
    constexpr int pitch = 28;
    const Pixel corner{menu::middle - columns * pitch / 2, 110};
    const Box field = view::centred({menu::middle, 72}, {columns * pitch - 4, 40});
    pen.page(title_);
    pen.panel(field);
    pen.write(name_, {menu::middle, field.top + 11}, field.width, menu::central(menu::heading, 3));
    if (pen.blink())
      pen.painter().fill({menu::middle + 3 * pen.width(name_) / 2 + 4, field.top + 9, 3, 24}, colours::white);

    const std::vector<std::string_view> all = letters();
    for (int key = 0; key < first_wide_key + columns; key += key < first_wide_key ? 1 : wide_key) {
      const int span = key < first_wide_key ? 1 : wide_key;
      const Box plate{corner + Pixel{key % columns, key / columns} * pitch + Pixel{2, 0},
                      {span * pitch - 4, pitch - 4}};
      const bool chosen = cursor_ >= key && cursor_ < key + span;
      const Ramp& unchosen = key + span == first_wide_key + columns ? menu::green : colours::panel;
      view::draw_raised_plate(pen.painter(), plate, chosen ? menu::lit : unchosen);
      const int scale = span == 1 ? 2 : 1;
      pen.write(span == 1 ? all[key] : key_names.at((key - first_wide_key) / wide_key),
                {plate.left + plate.width / 2, plate.top + 12 - 3 * scale}, plate.width,
                menu::central({.outline = true}, scale));
      pen.hot_spot({plate, key});
    }
    pen.footer(prompts());
  }

 private:
  // On a keyboard most keys are letters here, whatever else they are bound to.
  [[nodiscard]] bool is_for_this_screen(const Press& press) const {
    if (press.input == "Mouse") return true;
    if (input::is_pad(press.device))
      return press.device == opener_ || !input::is_pad(opener_) || !console().devices.plugged_in(opener_);
    return std::ranges::count(words("Up", "Down", "Left", "Right", "Enter", "Esc"), press.input) > 0;
  }

  [[nodiscard]] std::vector<Prompt> prompts() const {
    if (!input::is_pad(opener_))
      return {{{{"A"}, {"B"}, {"C"}}, "Type it"}, {{{"Enter"}}, "Choose"}, {{{"Esc"}}, "Cancel"}};
    const KeyLabels& keys = console().key_labels;
    return {{keys.of(opener_, Nav::Confirm), "Choose"},
            {keys.of(opener_, Nav::Back), name_.empty() ? "Cancel" : "Rub out", Nav::Back},
            {keys.of(opener_, Nav::Extra), "Space", Nav::Extra},
            {keys.of_pause(opener_), "Done"}};
  }

  [[nodiscard]] std::vector<std::string_view> letters() const { return files::letters_of(alphabets.at(alphabet_)); }

  void move(Nav direction) {
    const int step = direction == Nav::Up || direction == Nav::Left ? -1 : 1;
    const int row = cursor_ / columns;
    if (direction <= Nav::Down) {
      cursor_ = stepped(row, step, letter_rows + 1) * columns + cursor_ % columns;
    } else {
      cursor_ = row * columns + stepped(cursor_ % columns, row < letter_rows ? step : step * wide_key, columns);
    }
    console().play(audio::Sound::Move);
  }

  void use(Key key) {
    switch (key) {
      case Key::Alphabet: alphabet_ = stepped(alphabet_, 1, alphabets.size()); break;
      case Key::Space: add(" "); break;
      case Key::Rub: rub_out(); break;
      case Key::Cancel: console().screens.close(*this); break;
      case Key::Done: finish(); break;
    }
  }

  void add(std::string_view letter) {
    const std::string longer = files::composed(name_ + std::string{letter});
    const bool idle_space = letter == " " && (name_.empty() || name_.ends_with(' '));
    const view::Font& font = console().art.match.font;
    const bool fits = !idle_space && font.has(files::letters_of(longer).back()) &&
                      files::letters_of(longer).size() <= people::longest_name &&
                      font.width(longer) <= widgets::widest_name;
    if (fits) name_ = longer;
    console().play(fits ? audio::Sound::Adjust : audio::Sound::Refuse);
  }

  void rub_out() {
    if (!name_.empty()) name_.resize(name_.size() - files::letters_of(name_).back().size());
    console().play(audio::Sound::Back);
  }

  void finish() {
    if (name_.ends_with(' ')) name_.pop_back();
    console().play(name_.empty() ? audio::Sound::Refuse : audio::Sound::Join);
    if (name_.empty()) return;
    console().screens.close(*this);
    done_(name_);
  }

  std::string title_;
  std::string name_;
  std::function<void(const std::string&)> done_;
  Device opener_ = console().in_hand();
  int alphabet_ = 0;
  int cursor_ = 0;
  Tick age_ = 0;
};

// Drawn at random, so that one that has been deleted, or made by another copy of the game, is never given again.
PersonId unused_id() {
  std::random_device chance;
  return std::uniform_int_distribution<PersonId>{1, saves::highest_person_id}(chance);
}

PersonId make_profile(Console& console, const std::string& name) {
  const people::Profile profile{.id = unused_id(),
                                .name = name,
                                .face = any_face(console, console.next_seed()),
                                .marker = console.household().rarest_marker()};
  console.change_household([profile](people::Household& household) { household.profiles.push_back(profile); });
  return profile.id;
}

}  // namespace

OwnedScreen name_screen(Console& console, std::string title, std::string name,
                        std::function<void(const std::string&)> done) {
  return std::make_unique<NameScreen>(console, std::move(title), std::move(name), std::move(done));
}

void ask_for_a_new_name(Console& console, std::function<void(PersonId)> named) {
  if (std::ssize(console.household().profiles) >= people::most_profiles) {
    console.notify(
        fmt::format("There is room for {} people. Delete one first, in Couch night.", people::most_profiles));
    return;
  }
  console.screens.open(
      name_screen(console, "Your name", "", [&console, named = std::move(named)](const std::string& name) {
        const people::Profile* const known = profile_named(console, name);
        named(known ? known->id : make_profile(console, name));
      }));
}

}  // namespace toepoke::screens
