#include <fmt/format.h>

#include "screens/match/match_menus.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/match/reviewing.hpp"
#include "screens/menu_screen.hpp"
#include "view/times.hpp"
#include "widgets/turning_points_page.hpp"

namespace toepoke::screens {
namespace {

using Ending = foresight::Moment::Ending;

std::string what_happened(const lab::TurningPoint& point) {
  const foresight::Moment& moment = point.moment;
  if (moment.ending == Ending::Goal) return "scores";
  if (moment.ending == Ending::Conceded) return "cannot keep it out";
  if (moment.kind == TouchKind::Shot) return "misses a chance";
  if (moment.ending == Ending::Kept) return moment.cost() < 0 ? "opens them up" : "lets the chance go";
  return is_pass(moment.kind) || moment.kind == TouchKind::Clearance ? "gives it away" : "is robbed";
}

std::string the_better_way(const lab::TurningPoint& point) {
  const auto& [option, receiver] = *point.better;
  if (foresight::is_a_run(point.moment.kind) && option.name == "dribble") return "Better: to go another way";
  if (receiver == nobody) return fmt::format("Better: {}", option.name);
  const Match& match = point.decided.match();
  return fmt::format("Better: {}, to {}", option.name, match.setup->footballer(match.players[receiver].member()).name);
}

widgets::TurningPointsPage::Point page_point(const lab::TurningPoint& point, const lab::Review& review) {
  const foresight::Moment& moment = point.moment;
  const Match& match = point.decided.match();
  const Side gainer = point.swing > 0 ? moment.by.side : other(moment.by.side);
  widgets::TurningPointsPage::Point shown{
      .at = to_seconds(moment.clock) / static_cast<double>(review.momentum.size()),
      .side = moment.by.side,
      .when = fmt::format("{}  {}-{}", view::minutes_and_seconds(moment.clock), moment.score.home, moment.score.away),
      .who = match.setup->footballer(moment.by).name,
      .what = what_happened(point),
      .swing = fmt::format("{} +{:.0f}%", match.setup->teams[gainer].short_name, 100 * std::abs(point.swing)),
      .from = moment.from,
      .to = moment.to};
  for (const Player& player : match.players) {
    if (!player.sent_off) shown.players.push_back({player.side, player.pos, player.keeper()});
  }
  if (point.chance) shown.note = fmt::format("That shot goes in {:.0f}% of the time.", 100 * *point.chance);
  if (point.led_to_a_goal) shown.note = "They scored from it.";
  if (!point.better) return shown;
  shown.better = point.better->option.target;
  shown.advice = the_better_way(point);
  return shown;
}

class TurningPointsScreen final : public Screen {
 public:
  TurningPointsScreen(Console& console, MatchScreen& match, Reviewing& reviewing)
      : Screen{console, "turning_points"}, match_{match}, reviewing_{reviewing} {}

  void press(const Press& press) override {
    if (press.nav == Nav::Back) {
      console().play(audio::Sound::Back);
      console().screens.close(*this);
    }
    if (!page_ || page_->points.empty()) return;
    if (is_direction(press.nav)) {
      chosen_ = stepped(chosen_, step_of(press.nav), static_cast<int>(page_->points.size()));
      console().play(audio::Sound::Move);
    } else if (press.nav == Nav::Confirm) {
      const lab::TurningPoint& point = reviewing_.review()->turning_points[chosen_];
      console().play(audio::Sound::Choose);
      console().screens.open(try_again_screen(console(), point.run_up, point.moment.by.side));
    }
  }

  void tick() override {
    if (page_ || !reviewing_.review()) return;
    page_ = page_of(*reviewing_.review());
    console().stir();
  }

  void draw(Pen& pen) override {
    pen.page("Turning points");
    std::vector<Prompt> prompts;
    if (page_) {
      widgets::draw_turning_points(pen, *page_, chosen_);
    } else {
      pen.write("Going over the match...", {menu::middle, 160}, menu::body.width, menu::central(menu::heading, 2));
    }
    if (page_ && !page_->points.empty()) {
      prompts = {console().prompt(Nav::Up, "Move"), console().prompt(Nav::Confirm, "Try it again")};
      pen.caption("Take the pad a few seconds before. The result stands.");
    }
    prompts.push_back(console().prompt(Nav::Back, "Back"));
    if (console().listens()) pen.footer(prompts);
  }

 private:
  [[nodiscard]] widgets::TurningPointsPage page_of(const lab::Review& review) const {
    const Match& match = match_.game().match();
    const widgets::ResultCard card = match_.card();
    widgets::TurningPointsPage page{.pitch = match.pitch(), .momentum = review.momentum};
    for (const Side side : both_sides)
      page.teams[side] = {match.setup->teams[side].short_name, card.teams[side].shirt, match.referee.score[side],
                          review.expected_goals[side]};
    for (const auto& [clock, side] : review.goals)
      page.goals.push_back({to_seconds(clock) / static_cast<double>(review.momentum.size()), side});
    for (const lab::TurningPoint& point : review.turning_points) page.points.push_back(page_point(point, review));
    return page;
  }

  MatchScreen& match_;
  Reviewing& reviewing_;
  std::optional<widgets::TurningPointsPage> page_;
  int chosen_ = 0;
};

}  // namespace

OwnedScreen turning_points_screen(Console& console, MatchScreen& match, Reviewing& reviewing) {
  return std::make_unique<TurningPointsScreen>(console, match, reviewing);
}

}  // namespace toepoke::screens
