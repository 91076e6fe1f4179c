#include "screens/console.hpp"
#include "screens/trophies/trophy_screens.hpp"
#include "widgets/trophy_scene.hpp"

namespace toepoke::screens {
namespace {

class WinnersScreen final : public Screen {
 public:
  WinnersScreen(Console& console, const Winners& winners)
      : Screen{console, "trophy"},
        scene_{winners.team, winners.flag},
        headline_{winners.headline},
        owners_{winners.owners},
        caption_{winners.caption},
        trophy_{winners.trophy} {
    console.mixer.stop_stingers();
    console.play(audio::Sound::Roar);
  }

  void tick() override {
    ++age_;
    console().play(audio::Sound::Champions);
  }

  void press(const Press& press) override {
    if (age_ >= deaf_for && (press.nav == Nav::Confirm || press.nav == Nav::Back)) console().screens.close(*this);
  }

  void leave() override {
    if (trophy_) add_to_cabinet(console(), [trophy = *trophy_](people::Cabinet& cabinet) { cabinet.note(trophy); });
  }

  // So that the title's match and its tune stop.
  [[nodiscard]] bool has_scene() const override { return true; }

  void draw(Pen& pen) override {
    scene_.draw(pen, console().settings.reduced_motion ? 0 : age_);
    pen.write(headline_, {menu::middle, 28}, view::screen_width, menu::central(menu::heading, 4));
    pen.paragraph(owners_, {menu::body.left, 66, menu::body.width, 24}, {.outline = true});
    pen.caption(caption_);
    if (age_ >= deaf_for) pen.footer(std::array{console().prompt(Nav::Confirm, "Continue")});
  }

 private:
  static constexpr Tick deaf_for = 2 * ticks_per_second;

  widgets::TrophyScene scene_;
  std::string headline_;
  std::string owners_;
  std::string caption_;
  std::optional<people::Trophy> trophy_;
  Tick age_ = 0;
};

}  // namespace

OwnedScreen winners_screen(Console& console, const Winners& winners) {
  return std::make_unique<WinnersScreen>(console, winners);
}

}  // namespace toepoke::screens
