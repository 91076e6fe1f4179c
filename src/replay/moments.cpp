#include "replay/moments.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "core/scalar.hpp"

namespace toepoke::replay {
namespace {

constexpr Tick build_up = 3 * ticks_per_second;         // before the shot
constexpr Tick set_piece_build_up = ticks_per_second;   // before the kick; he only stands there
constexpr Tick aftermath = ticks_per_second;            // after the climax
constexpr Tick shot_lasts = 2 * ticks_per_second;       // after which what happens is not its doing
constexpr Tick before_a_foul = ticks_per_second / 3;    // the slide itself
constexpr Tick longest_single = 15 * ticks_per_second;  // a replay with one goal in this time is of that goal
constexpr double near_miss = 2;                         // m wide of a post
constexpr std::ptrdiff_t fewest_highlights = 5;
constexpr std::ptrdiff_t most_highlights = 10;

// Reads a replay's events in order, remembering just enough to say where each moment began.
class Spotter {
 public:
  explicit Spotter(const Replay& replay) : replay_{replay}, earliest_{replay.first_tick()} {
    const Overloaded spot{[&](const Touch& touch) { see(touch); },
                          [&](const Rebound& rebound) { see(rebound); },
                          [&](const RestartAwarded& award) { see(award); },
                          [&](const Goal& goal) { add(MomentKind::Goal, goal.scorer, struck_at(), now_); },
                          [&](const Foul&) { foul_ = now_; },
                          [&](const Booking& booking) { see(booking); },
                          [&](const PhaseBegan& began) { see(began); },
                          [](const auto&) {}};
    for (const auto& [tick, event] : replay.events()) {
      now_ = tick;
      std::visit(spot, event);
    }
  }

  std::vector<Moment> moments;

 private:
  struct Shot {
    Tick tick = 0;
    Touch touch;
  };

  [[nodiscard]] bool shot_is_live() const { return shot_ && now_ - shot_->tick <= shot_lasts; }
  [[nodiscard]] Tick struck_at() const { return shot_is_live() ? shot_->tick : now_ - before_a_foul; }

  void see(const Touch& touch) {
    if (touch.kind == TouchKind::Deflection) return;
    if (touch.kind == TouchKind::Save && shot_is_live()) {
      add(MomentKind::Save, touch.player, shot_->tick, now_);
    } else {
      shot_ = touch.kind == TouchKind::Shot && in_play_ ? std::optional{Shot{now_, touch}} : std::nullopt;
    }
  }

  void see(const Rebound& rebound) {
    if (rebound.from == Obstacle::Frame && shot_is_live()) add_shot(MomentKind::Woodwork);
    const Pitch& pitch = replay_.setup().mode.pitch;
    const bool beside_the_goal = std::abs(rebound.ball.y) < pitch.goal_width / 2 + near_miss;
    if (rebound.from == Obstacle::Wall && beside_the_goal && shot_is_live()) add_shot(MomentKind::Miss);
  }

  void see(const RestartAwarded& award) {
    if (award.kind == RestartKind::GoalKick && shot_is_live()) add_shot(MomentKind::Miss);
  }

  void see(const Booking& booking) {
    if (booking.colour == CardColour::Red && foul_) {
      add(MomentKind::SendingOff, booking.player, *foul_ - before_a_foul, *foul_);
    }
  }

  void see(const PhaseBegan& began) {
    if (began.phase == Phase::Play) earliest_ = std::max(stopped_at_, now_ - set_piece_build_up);
    if (began.phase != Phase::Play) stopped_at_ = now_;
    in_play_ = began.phase == Phase::Play || began.phase == Phase::Restart || began.phase == Phase::KickOff;
    if (began.phase == Phase::Goal) shot_.reset();
  }

  void add_shot(MomentKind kind) { add(kind, shot_->touch.player, shot_->tick, now_); }

  // A save and the goal from its rebound are one moment, which is known for the better of the two.
  void add(MomentKind kind, PlayerIndex player, Tick struck, Tick climax) {
    const Tick from = std::clamp(std::max(struck - build_up, earliest_), replay_.first_tick(), climax);
    const Moment moment{.kind = kind,
                        .player = player,
                        .from = from,
                        .struck = std::max(struck, from),
                        .climax = climax,
                        .to = std::min(climax + aftermath, replay_.last_tick())};
    if (!moments.empty() && moments.back().kind != MomentKind::Goal && moments.back().climax >= from) {
      if (moments.back().kind <= kind) moments.back() = moment;
    } else {
      moments.push_back(moment);
    }
  }

  const Replay& replay_;
  Tick now_ = 0;
  Tick earliest_;  // that a build-up can begin
  Tick stopped_at_ = 0;
  bool in_play_ = true;
  std::optional<Shot> shot_;
  std::optional<Tick> foul_;
};

std::string_view name_of(MomentKind kind) {
  switch (kind) {
    case MomentKind::Miss: return "Close";
    case MomentKind::Save: return "Save";
    case MomentKind::SendingOff: return "Sent off";
    case MomentKind::Woodwork: return "Woodwork";
    case MomentKind::Goal: break;
  }
  return "Goal";
}

}  // namespace

std::vector<Moment> moments_in(const Replay& replay) { return Spotter{replay}.moments; }

std::vector<Moment> goals_in(const Replay& replay) {
  std::vector<Moment> goals = moments_in(replay);
  std::erase_if(goals, [](const Moment& moment) { return moment.kind != MomentKind::Goal; });
  return goals;
}

std::vector<Moment> highlights_of(const Replay& replay) {
  std::vector<Moment> best = moments_in(replay);
  const auto goals = std::ranges::count(best, MomentKind::Goal, &Moment::kind);
  // Among equals the later, when more was at stake.
  std::ranges::sort(best, std::greater{}, [](const Moment& moment) { return std::pair{moment.kind, moment.climax}; });
  best.resize(std::min(std::ssize(best), std::clamp(goals, fewest_highlights, most_highlights)));
  std::ranges::sort(best, {}, &Moment::climax);
  return best;
}

Stretch stretch_to_save(const Moment& moment, const Replay& replay) {
  if (moment.kind != MomentKind::Goal) return {moment.from, moment.to};
  Tick to = std::min(moment.climax + celebration_kept, replay.last_tick());
  while (to > moment.climax && replay.at(to).phase != Phase::Goal) --to;
  return {moment.from, to};
}

double pace_of(const Moment& moment, double tick) {
  constexpr double slowest = 0.35;
  constexpr double easing = 10;        // ticks
  constexpr Tick longest_slowed = 40;  // of a long flight only the end is slowed, or it would drag
  const double begins = std::max(moment.struck - 6, moment.climax - longest_slowed);
  const double ends = moment.climax + 6;
  return mix(1, slowest, smooth_ramp(tick, begins - easing, begins) * smooth_ramp(tick, ends + easing, ends));
}

bool is_seen_close(const Moment& moment, double tick) {
  constexpr Tick run_up = 36;
  constexpr Tick follow_through = 8;
  constexpr Tick arrival = 12;
  constexpr Tick shortest_cut = 16;  // anything briefer would only flicker
  const Tick flight_begins = moment.struck + follow_through;
  const Tick flight_ends = moment.climax - arrival;
  if (flight_ends - flight_begins >= shortest_cut && tick > flight_begins && tick < flight_ends) return false;
  return tick >= moment.struck - run_up || moment.struck - run_up - moment.from < shortest_cut;
}

std::string caption_of(const Moment& moment, const Replay& replay) {
  const Snapshot tick = replay.at(moment.climax);
  if (moment.player == nobody || moment.player >= tick.players.size()) return std::string{name_of(moment.kind)};
  const SeenPlayer& player = tick.players[moment.player];
  const Team& team = replay.setup().teams[player.side];
  const bool own = moment.kind == MomentKind::Goal && tick.last_goal && tick.last_goal->own;
  return fmt::format("{}: {}, {}", own ? "Own goal" : name_of(moment.kind), team.squad[player.slot].name, team.name);
}

std::string title_of(const Replay& replay) {
  const std::vector<Moment> moments = moments_in(replay);
  const bool single = !moments.empty() && replay.last_tick() - replay.first_tick() <= longest_single;
  if (single) return caption_of(moments.back(), replay);
  const BySide<Team>& teams = replay.setup().teams;
  const BySide<int> score = replay.at(replay.last_tick()).score;
  return fmt::format("{} {}-{} {}", teams.home.name, score.home, score.away, teams.away.name);
}

}  // namespace toepoke::replay
