#include "screens/console.hpp"
#include "screens/cups/cup_screens.hpp"
#include "widgets/verdict_scene.hpp"

namespace toepoke::screens {
namespace {

class VerdictScreen final : public Screen {
 public:
  VerdictScreen(Console& console, const saves::Campaign& campaign, std::span<const Verdict> verdicts)
      : Screen{console, verdicts.front().through ? "through" : "knocked_out"},
        campaign_{campaign},
        scene_{campaign, verdicts.front()},
        rest_{verdicts.begin() + 1, verdicts.end()} {
    const bool through = verdicts.front().through;
    console.play(through ? audio::Sound::Through : audio::Sound::KnockedOut);
    console.mixer.play({through ? audio::Sound::Roar : audio::Sound::Applause, crowd_volume});
  }

  [[nodiscard]] bool hears_everyone() const override { return true; }

  void tick() override { ++age_; }

  void press(const Press& press) override {
    if (press.nav != Nav::Confirm && press.nav != Nav::Back) return;
    if (press.nav == Nav::Confirm && !rest_.empty()) {
      console().screens.replace(*this, verdict_screen(console(), campaign_, rest_));
    } else {
      console().mixer.stop_stingers();
      console().screens.close(*this);
    }
  }

  void draw(Pen& pen) override {
    scene_.draw(pen, console().settings.reduced_motion ? std::nullopt : std::optional{age_});
    std::vector prompts{console().prompt(Nav::Confirm, rest_.empty() ? "Continue" : "Next")};
    if (!rest_.empty()) prompts.push_back(console().prompt(Nav::Back, "Skip all"));
    pen.footer(prompts);
  }

 private:
  static constexpr double crowd_volume = 0.5;

  const saves::Campaign& campaign_;
  widgets::VerdictScene scene_;
  std::vector<Verdict> rest_;
  Tick age_ = 0;
};

}  // namespace

OwnedScreen verdict_screen(Console& console, const saves::Campaign& campaign, std::span<const Verdict> verdicts) {
  return std::make_unique<VerdictScreen>(console, campaign, verdicts);
}

}  // namespace toepoke::screens
