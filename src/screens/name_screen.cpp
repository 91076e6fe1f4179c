#include "screens/name_screen.hpp"

#include <algorithm>

#include "files/letters.hpp"
#include "screens/menu_screen.hpp"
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
constexpr int done_key = first_wide_key + static_cast<int>(Key::Done) * wide_key;

// The key that opened the screen is also a letter, which may come a frame after it.
constexpr Tick deaf_for = 4;

class NameScreen final : public Screen {
 public:
  NameScreen(Console& console, NameRequest request, std::function<void(const std::string&)> done)
      : Screen{console, "name"}, request_{std::move(request)}, done_{std::move(done)} {}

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
    cursor_ = done_key;
  }

  void press(const Press& press) override {
    if (!is_for_this_screen(press)) return;
    if (press.input == "start") {
      finish();
    } else if (press.input == "Esc" || (press.nav == Nav::Back && back_cancels())) {
      use(Key::Cancel);
    } else if (is_direction(press.nav)) {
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
    pen.page(request_.title);
    pen.panel(field);
    draw_name(pen, field);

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
  [[nodiscard]] bool back_cancels() const { return name_.empty() || suggested_; }

  void draw_name(Pen& pen, Box field) const {
    const std::string shown = pen.font().fitted(name_, menu::body.width);
    const int scale = std::clamp((field.width - 2 * menu::padding) / std::max(pen.width(shown), 1), 1, 3);
    const Box letters =
        view::centred({menu::middle, field.top + 21}, Pixel{pen.width(shown), view::Font::height} * scale);
    if (suggested_) pen.painter().fill(view::grown(letters, 3), menu::blue.dark);
    pen.write(shown, {menu::middle, letters.top}, menu::body.width, menu::central(menu::heading, scale));
    if (pen.blink())
      pen.painter().fill({view::right_of(letters) + 4, letters.top - 2, scale, letters.height + 3}, colours::white);
  }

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
            {keys.of(opener_, Nav::Back), back_cancels() ? "Cancel" : "Rub out", Nav::Back},
            {keys.of(opener_, Nav::Extra), "Space", Nav::Extra},
            {keys.of_pause(opener_), "Done"}};
  }

  [[nodiscard]] std::vector<std::string_view> letters() const { return files::letters_of(alphabets.at(alphabet_)); }

  void move(Nav direction) {
    const int step = step_of(direction);
    const int row = cursor_ / columns;
    if (is_up_or_down(direction)) {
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
    const std::string longer = files::composed((suggested_ && letter != " " ? "" : name_) + std::string{letter});
    const bool idle_space = letter == " " && (name_.empty() || name_.ends_with(' '));
    const view::Font& font = console().art.match.font;
    const bool fits = !idle_space && font.has(files::letters_of(longer).back()) &&
                      files::letters_of(longer).size() <= request_.longest && font.width(longer) <= request_.widest;
    if (fits) name_ = longer;
    suggested_ = suggested_ && !fits;
    console().play(fits ? audio::Sound::Adjust : audio::Sound::Refuse);
  }

  void rub_out() {
    suggested_ = false;
    if (!name_.empty()) name_.resize(name_.size() - files::letters_of(name_).back().size());
    console().play(audio::Sound::Back);
  }

  void finish() {
    if (name_.ends_with(' ')) name_.pop_back();
    const bool refused = name_.empty() && !request_.may_be_empty;
    console().play(refused ? audio::Sound::Refuse : audio::Sound::Join);
    if (refused) return;
    console().screens.close(*this);
    done_(name_);
  }

  NameRequest request_;
  std::string name_ = request_.name;
  bool suggested_ = request_.is_a_suggestion && !name_.empty();
  std::function<void(const std::string&)> done_;
  Device opener_ = console().in_hand();
  int alphabet_ = 0;
  // On a keyboard, Enter takes a suggestion.
  int cursor_ = suggested_ && !input::is_pad(opener_) ? done_key : 0;
  Tick age_ = 0;
};

}  // namespace

OwnedScreen name_screen(Console& console, NameRequest request, std::function<void(const std::string&)> done) {
  return std::make_unique<NameScreen>(console, std::move(request), std::move(done));
}

}  // namespace toepoke::screens
