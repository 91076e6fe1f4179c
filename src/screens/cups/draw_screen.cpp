#include <fmt/format.h>

#include "screens/console.hpp"
#include "screens/cups/cup_screens.hpp"
#include "widgets/cup_draw.hpp"
#include "widgets/cup_words.hpp"

namespace toepoke::screens {
namespace {

class DrawScreen final : public Screen {
 public:
  DrawScreen(Console& console, Cup cup) : Screen{console, "draw"}, cup_{std::move(cup)} {
    if (console.settings.reduced_motion) age_ = draw_.length() - 1;
  }

  void tick() override {
    if (++age_ == draw_.length()) console().play(audio::Sound::CupDraw);
    const std::optional<int> team = draw_.opened_at(age_);
    if (!team) return;
    console().play(audio::Sound::DrawnBall);
    if (cup_.campaign.entrants[*team].people) console().play(audio::Sound::Join);
  }

  void press(const Press& press) override {
    if (press.nav != Nav::Confirm && press.nav != Nav::Back) return;
    console().play(audio::Sound::Choose);
    console().screens.replace(*this, chart_screen(console(), std::move(cup_)));
  }

  void draw(Pen& pen) override {
    pen.page("The draw");
    draw_.draw(pen, age_);
    pen.caption(caption());
    pen.footer(std::array{console().prompt(Nav::Confirm, age_ < draw_.length() ? "Skip" : "Continue")});
  }

 private:
  [[nodiscard]] std::string caption() const {
    const Competition& competition = cup_.campaign.competition;
    const std::optional<int> first = cup_.next_for_people();
    if (age_ < draw_.length() || !first) {
      return competition.format().kind == CompetitionKind::WorldCup ? "The groups"
                                                                    : widgets::round_name(competition, 0);
    }
    const BySide<int> teams = cup_.campaign.fixture(*first).team;
    return fmt::format("First up: {} v {}", cup_.campaign.entrants[teams.home].team.name,
                       cup_.campaign.entrants[teams.away].team.name);
  }

  Cup cup_;
  widgets::CupDraw draw_{cup_.campaign};
  Tick age_ = 0;
};

}  // namespace

OwnedScreen draw_screen(Console& console, Cup cup) { return std::make_unique<DrawScreen>(console, std::move(cup)); }

}  // namespace toepoke::screens
