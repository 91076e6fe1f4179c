#include "lab/batch.hpp"
#include "lab/matchday.hpp"
#include "screens/console.hpp"
#include "screens/cups/cup_screens.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/cup_pages.hpp"

namespace toepoke::screens {
namespace {

class MatchdayScreen final : public Screen {
 public:
  MatchdayScreen(Console& console, Cup& cup, const std::vector<int>& fixtures)
      : Screen{console, "matchday"},
        cup_{cup},
        round_{cup.campaign.fixture(fixtures.front()).round},
        matchday_{cup.campaign, fixtures, lab::core_count(), console.files()} {}

  void tick() override {
    ties_ = matchday_.ties();
    for (const lab::Matchday::Tie& tie : ties_) {
      if (!tie.report || cup_.campaign.fixture(tie.fixture).result) continue;
      cup_.record(console(), tie.fixture, *tie.report);
      console().play(audio::Sound::Adjust);
    }
  }

  void press(const Press& press) override {
    if (press.nav != Nav::Back && (press.nav != Nav::Confirm || !all_played())) return;
    console().play(press.nav == Nav::Back ? audio::Sound::Back : audio::Sound::Choose);
    console().screens.close(*this);
  }

  void draw(Pen& pen) override {
    std::map<int, BySide<int>> live;
    double played = 0;
    for (const lab::Matchday::Tie& tie : ties_) {
      if (tie.score) live[tie.fixture] = *tie.score;
      played += tie.played / static_cast<double>(ties_.size());
    }
    pen.page(all_played() ? "Results" : "Latest scores");
    widgets::draw_round(pen, cup_.campaign, round_, live, menu::body);
    const Box trough = view::centred({menu::middle, view::bottom_of(menu::body) + 8}, {400, 9});
    view::draw_plate(pen.painter(), trough, colours::panel.dark);
    pen.painter().fill({trough.left, trough.top, view::whole(trough.width * played), trough.height}, menu::green.mid);
    pen.painter().fill({trough.left, trough.top, view::whole(trough.width * played), 2}, menu::green.light);
    pen.footer(
        std::array{all_played() ? console().prompt(Nav::Confirm, "Continue") : console().prompt(Nav::Back, "Stop")});
  }

 private:
  [[nodiscard]] bool all_played() const {
    return !ties_.empty() &&
           std::ranges::all_of(ties_, [](const lab::Matchday::Tie& tie) { return tie.report.has_value(); });
  }

  Cup& cup_;
  int round_;
  lab::Matchday matchday_;
  std::vector<lab::Matchday::Tie> ties_;  // as of the last tick
};

}  // namespace

OwnedScreen matchday_screen(Console& console, Cup& cup, const std::vector<int>& fixtures) {
  return std::make_unique<MatchdayScreen>(console, cup, fixtures);
}

}  // namespace toepoke::screens
