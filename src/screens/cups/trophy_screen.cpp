#include <fmt/format.h>

#include "screens/console.hpp"
#include "screens/cups/cup_screens.hpp"
#include "widgets/trophy_scene.hpp"

namespace toepoke::screens {
namespace {

constexpr auto headlines = names_of<CompetitionKind>({{CompetitionKind::WorldCup, "World champions!"},
                                                      {CompetitionKind::Knockout, "Cup winners!"},
                                                      {CompetitionKind::League, "League champions!"}});

std::string top_scorer_line(const saves::Campaign& campaign) {
  const std::vector<Scorer> scorers = top_scorers(campaign.competition.fixtures());
  if (scorers.empty()) return "";
  const Scorer& best = scorers.front();
  const Team& team = campaign.entrants[best.team].team;
  const bool shared = scorers.size() > 1 && scorers[1].goals == best.goals;
  return fmt::format("{} scorer: {} ({}), with {}", shared ? "Joint top" : "Top",
                     std::ranges::find(team.squad, best.id, &Footballer::id)->name, team.short_name, best.goals);
}

class TrophyScreen final : public Screen {
 public:
  TrophyScreen(Console& console, const saves::Campaign& campaign, const saves::Entrant& champion)
      : Screen{console, "trophy"},
        scene_{champion.team, champion.file.flag},
        headline_{name_of(campaign.rules.format.kind, headlines)},
        owners_{champion.names()},
        top_scorer_{top_scorer_line(campaign)} {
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

  // So that the title's match and its tune stop.
  [[nodiscard]] bool has_scene() const override { return true; }

  void draw(Pen& pen) override {
    scene_.draw(pen, console().settings.reduced_motion ? 0 : age_);
    pen.write(headline_, {menu::middle, 28}, view::screen_width, menu::central(menu::heading, 4));
    pen.paragraph(owners_, {menu::body.left, 66, menu::body.width, 24}, {.outline = true});
    pen.caption(top_scorer_);
    if (age_ >= deaf_for) pen.footer(std::array{console().prompt(Nav::Confirm, "Continue")});
  }

 private:
  static constexpr Tick deaf_for = 2 * ticks_per_second;

  widgets::TrophyScene scene_;
  std::string_view headline_;
  std::string owners_;
  std::string top_scorer_;
  Tick age_ = 0;
};

}  // namespace

OwnedScreen trophy_screen(Console& console, const saves::Campaign& campaign) {
  return std::make_unique<TrophyScreen>(console, campaign, campaign.entrants[campaign.competition.champion()]);
}

}  // namespace toepoke::screens
