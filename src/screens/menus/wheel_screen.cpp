#include <algorithm>
#include <ranges>

#include "catalogue/modifier_file.hpp"
#include "screens/console.hpp"
#include "screens/menus/menus.hpp"
#include "widgets/wheel.hpp"

namespace toepoke::screens {
namespace {

constexpr std::size_t most_wedges = 10;
constexpr Tick spins_for = 150;
constexpr Tick rests_for = 150;
constexpr double turns = 3;

class WheelScreen final : public Screen {
 public:
  // It stops at the first.
  WheelScreen(Console& console, std::vector<ModifierShow> wedges, std::string about, std::function<void()> then)
      : Screen{console, "wheel"}, wedges_{std::move(wedges)}, about_{std::move(about)}, then_{std::move(then)} {}

  void press(const Press& press) override {
    if (press.nav == Nav::Back) {
      console().screens.close(*this);
    } else if (press.nav == Nav::Confirm) {
      age_ = age_ < spins_for ? spins_for - 1 : spins_for + rests_for;
    }
  }

  void tick() override {
    const int before = wedge_now();
    if (age_ < spins_for || console().focused()) ++age_;
    if (wedge_now() != before) console().play(audio::Sound::Move);
    if (age_ == spins_for && !std::exchange(stopped_, true)) console().play(audio::Sound::Join);
    if (age_ < spins_for + rests_for) return;
    console().screens.close(*this);
    console().guarded(then_);
  }

  void draw(Pen& pen) override {
    pen.page(age_ < spins_for ? "The wheel" : wedges_.front().name);
    widgets::draw_wheel(pen, wedges_, position(), {menu::middle, 184});
    pen.caption(age_ < spins_for ? wedges_[wedge_now()].name : about_);
    pen.footer(std::array{console().prompt(Nav::Confirm, age_ < spins_for ? "Stop it" : "Kick off")});
  }

 private:
  [[nodiscard]] double position() const {
    return turns * static_cast<double>(wedges_.size()) * (1 - squared(ramp(age_, spins_for, 0)));
  }
  [[nodiscard]] int wedge_now() const { return view::whole(position()) % static_cast<int>(wedges_.size()); }

  std::vector<ModifierShow> wedges_;
  std::string about_;
  std::function<void()> then_;
  Tick age_ = 0;
  bool stopped_ = false;
};

}  // namespace

void spin_the_wheel(Console& console, const Mode& mode, const std::set<std::string>& in_use, std::uint64_t seed,
                    int turn, const std::function<void(std::optional<std::string>)>& then) {
  std::vector<std::pair<ModifierShow, std::string>> choices;
  for (const auto& [id, name, about] : console.catalogue().listings(catalogue::FileKind::Modifier)) {
    const catalogue::Modifier modifier =
        catalogue::read_modifier(console.files().read(catalogue::FileKind::Modifier, id), id, console.files());
    if (!in_use.contains(id) && catalogue::changes(modifier, mode)) choices.emplace_back(modifier.show, about);
  }
  if (choices.empty()) {
    then(std::nullopt);
    return;
  }
  Random{seed}.shuffle(std::span{choices});
  std::ranges::rotate(choices, choices.begin() + turn % std::ssize(choices));
  // Or its neighbours would give away the order.
  Random{console.next_seed()}.shuffle(std::span{choices}.subspan(1));
  choices.resize(std::min(choices.size(), most_wedges));

  const auto shows = std::views::keys(choices);
  console.screens.open(std::make_unique<WheelScreen>(console, std::vector<ModifierShow>{shows.begin(), shows.end()},
                                                     choices.front().second,
                                                     [then, id = choices.front().first.id] { then(id); }));
}

}  // namespace toepoke::screens
