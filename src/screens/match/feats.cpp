#include "screens/match/feats.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "platform/user_files.hpp"
#include "replay/moments.hpp"
#include "replay/replay_file.hpp"
#include "screens/console.hpp"
#include "screens/trophies/trophy_screens.hpp"
#include "view/names.hpp"

namespace toepoke::screens {

using people::Feat;

int Feats::Scored::merit() const { return view::whole(2 * strike.distance + strike.speed) + (strike.great ? 20 : 0); }

void Feats::hear(const Game& game, const Snapshot& seen) {
  std::erase_if(goals_, [&](const Scored& goal) { return goal.tick >= seen.tick; });
  if (seen.strike && seen.phase_age == 0 && seen.scorers_seat && *seen.scorers_seat < game.seats().size())
    goals_.push_back({seen.tick, game.seats()[*seen.scorers_seat].setup.who.title(), *seen.strike});
}

void Feats::put_in_the_cabinet(Console& console, const Game& game, const replay::Replay& replay) const {
  const MatchSetup& setup = game.setup().match;
  if (!setup.modifiers.empty()) return;
  const BySide<int>& score = game.match().referee.score;
  const std::string match =
      fmt::format("{} {}-{} {}", setup.teams.home.short_name, score.home, score.away, setup.teams.away.short_name);
  std::vector<std::pair<Feat, people::Mark>> marks;
  for (const Seat& seat : game.seats()) {
    const std::string who = seat.setup.who.title();
    marks.push_back({Feat::BiggestWin, {score[seat.setup.side] - score[other(seat.setup.side)], who, match}});
    marks.push_back({Feat::MostGoals, {game.tallies()[seat.setup.who].tally.goals, who, match}});
  }
  for (const Scored& goal : goals_) {
    marks.push_back({Feat::LongestGoal, {view::whole(goal.strike.distance), goal.who, match}});
    marks.push_back({Feat::HardestGoal, {view::whole(goal.strike.speed * 3.6), goal.who, match}});
  }
  add_to_cabinet(console, [marks](people::Cabinet& cabinet) {
    for (const auto& [feat, mark] : marks) cabinet.note(feat, mark);
  });
  if (!goals_.empty()) keep(std::ranges::max(goals_, {}, &Scored::merit), console, replay);
}

void Feats::keep(const Scored& goal, Console& console, const replay::Replay& replay) {
  const std::vector<people::GreatGoal> before = console.household().cabinet.goals;
  const std::vector<replay::Moment> moments = replay::goals_in(replay);
  if (moments.empty() || !console.household().cabinet.would_keep_a_goal_of(goal.merit())) return;
  const replay::Moment moment =
      std::ranges::min(moments, {}, [&](const replay::Moment& it) { return std::abs(it.climax - goal.tick); });
  const auto [from, to] = replay::stretch_to_save(moment, replay);
  const std::filesystem::path file =
      platform::save_new_file(great_goals_folder() / "goal.replay", replay::replay_bytes(replay.excerpt(from, to)));
  const people::GreatGoal great{
      goal.merit(), goal.who,
      fmt::format("{:.0f} m, {}", goal.strike.distance, view::speed_in_words(goal.strike.speed)),
      file.filename().string()};
  add_to_cabinet(console, [great](people::Cabinet& cabinet) { cabinet.note(great); });
  for (const people::GreatGoal& old : before) {
    if (std::ranges::count(console.household().cabinet.goals, old) == 0)
      platform::delete_file(great_goals_folder() / old.file);
  }
}

}  // namespace toepoke::screens
