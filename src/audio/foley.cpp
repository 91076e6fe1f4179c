#include "audio/foley.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "core/scalar.hpp"

namespace toepoke::audio {
namespace {

// How a sound answers to the speed of whatever made it.
struct Dynamics {
  double soft = 0;  // m/s, at and below which it has its least volume
  double hard = 0;  // m/s, at and above which it plays as baked
  double least_volume = 0;
};

Dynamics dynamics_of(Sound sound) {
  switch (sound) {
    case Sound::Dribble: return {.soft = 4, .hard = 16, .least_volume = 0.45};
    case Sound::Pass:
    case Sound::Lob: return {.soft = 10, .hard = 28, .least_volume = 0.45};
    case Sound::Shot: return {.soft = 20, .hard = 36, .least_volume = 0.6};
    case Sound::Tackle: return {.soft = 4, .hard = 16, .least_volume = 0.6};
    case Sound::Thud:
    case Sound::Gloves: return {.soft = 4, .hard = 28, .least_volume = 0.25};
    case Sound::Bounce: return {.soft = 2, .hard = 14, .least_volume = 0.15};
    case Sound::Wall:
    case Sound::Fence: return {.soft = 2, .hard = 26, .least_volume = 0.15};
    case Sound::Post:
    case Sound::Net: return {.soft = 2, .hard = 22, .least_volume = 0.25};
    case Sound::Slide:
    case Sound::Fall: return {.soft = 3, .hard = 12, .least_volume = 0.5};
    default: return {.least_volume = 1};
  }
}

// A ball that settles, rolls round a corner or rattles between legs knocks on tick after tick. Only the first knock of
// such a run is heard, and any that is much harder than the one before.
constexpr double faintest_knock = 2;  // m/s
constexpr Tick rattle_gap = 7;
constexpr double much_harder = 2;

constexpr double thunderbolt_speed = 33;  // m/s

constexpr double pitch_scatter = 0.04;  // so that no two touches are alike
constexpr double pitch_by_force = 0.05;
constexpr double header_pitch = 1.25;  // a skull is harder than a chest

// The camera follows the ball, so the pan only hints at the end of the pitch.
constexpr double widest_pan = 0.22;
constexpr double widest_pan_at = 38;  // m from the halfway line

Sound sound_of(const Touch& touch) {
  if (touch.part == BodyPart::Hands) return Sound::Gloves;
  if (touch.part != BodyPart::Foot) return Sound::Thud;
  switch (touch.kind) {
    case TouchKind::Dribble:
    case TouchKind::Trap: return Sound::Dribble;
    case TouchKind::Pass: return Sound::Pass;
    case TouchKind::Lob: return Sound::Lob;
    case TouchKind::Tackle: return Sound::Tackle;
    case TouchKind::Shot: return length(touch.vel) < thunderbolt_speed ? Sound::Shot : Sound::Thunderbolt;
    case TouchKind::Clearance: return Sound::Shot;
    case TouchKind::Throw:
    case TouchKind::Catch: return Sound::Gloves;
    case TouchKind::Save:
    case TouchKind::Deflection: break;
  }
  return Sound::Thud;
}

bool takes_the_pace_off(TouchKind kind) {
  return kind == TouchKind::Trap || kind == TouchKind::Save || kind == TouchKind::Catch ||
         kind == TouchKind::Deflection;
}

std::optional<Cue> whistle_for(Phase phase) {
  switch (phase) {
    case Phase::KickOff: return Cue{Sound::KickOff};
    case Phase::Goal: return Cue{Sound::Goal};
    case Phase::Break: return Cue{Sound::HalfTime};
    case Phase::FullTime: return Cue{Sound::FullTime};
    case Phase::Play:
    case Phase::Restart:
    case Phase::Shootout: break;
  }
  return std::nullopt;
}

// A foul or an offside is whistled when its restart is given, so that an advantage is played in silence.
std::optional<Cue> whistle_for(const RestartAwarded& award, Phase phase) {
  switch (award.kind) {
    case RestartKind::KickOff: return std::nullopt;  // its phase has one
    case RestartKind::ThrowIn:
    case RestartKind::GoalKick:
    case RestartKind::Corner:
    case RestartKind::DropBall: return Cue{Sound::Out};
    case RestartKind::Penalty: return Cue{phase == Phase::Shootout ? Sound::KickOff : Sound::Penalty};
    case RestartKind::FreeKick:
    case RestartKind::IndirectFreeKick: break;
  }
  return Cue{award.reason == Reason::Offside ? Sound::Offside : Sound::Foul};
}

// The red card for a second yellow comes with that yellow, which has had the whistle.
std::optional<Cue> whistle_for(const Booking& card) {
  return card.reason == CardReason::SecondYellow ? std::nullopt : std::optional{Cue{Sound::Booking}};
}

std::optional<Sound> sound_of_starting(ClipUse use) {
  if (use == ClipUse::Slide) return Sound::Slide;
  if (use == ClipUse::Fall) return Sound::Fall;
  return std::nullopt;
}

}  // namespace

std::vector<Cue> Foley::cues_for(const Snapshot& tick) {
  std::vector<Cue> cues;
  const Overloaded listen{
      [&](const Touch& touch) { return cue_for(touch); },
      [&](const Rebound& rebound) { return cue_for(rebound); },
      [](const PhaseBegan& began) { return whistle_for(began.phase); },
      [&](const RestartAwarded& award) { return whistle_for(award, tick.phase); },
      [](const Booking& card) { return whistle_for(card); },
      [](const ShootoutKick& kick) { return std::optional{Cue{kick.scored ? Sound::Goal : Sound::Out}}; },
      [](const auto&) { return std::optional<Cue>{}; }};
  for (const Event& event : tick.events) {
    if (const auto cue = std::visit(listen, event)) cues.push_back(*cue);
  }

  for (PlayerIndex index = 0; index < tick.players.size(); ++index) {
    const SeenPlayer& player = tick.players[index];
    const ClipUse use = setup_->sheet.clips.at(player.clip).use;
    const auto sound = use == doing_.at(index) ? std::nullopt : sound_of_starting(use);
    if (sound) cues.push_back(strike(*sound, length(player.vel), player.pos.x));
    doing_.at(index) = use;
  }

  ball_speed_ = length(tick.ball.vel);
  ++now_;
  return cues;
}

std::optional<Cue> Foley::cue_for(const Touch& touch) {
  // A caught shot leaves at no speed at all, and should still sting.
  const double speed = std::max(length(touch.vel), takes_the_pace_off(touch.kind) ? ball_speed_ : 0);
  std::optional<Cue> cue = touch.kind == TouchKind::Deflection ? knock(sound_of(touch), speed, touch.ball.x)
                                                               : strike(sound_of(touch), speed, touch.ball.x);
  if (cue && touch.part == BodyPart::Head) cue->pitch *= header_pitch;
  return cue;
}

std::optional<Cue> Foley::cue_for(const Rebound& rebound) {
  const Sound wall = setup_->mode.venue == Venue::Street ? Sound::Fence : Sound::Wall;
  switch (rebound.from) {
    case Obstacle::Ground: return knock(Sound::Bounce, rebound.impact, rebound.ball.x);
    case Obstacle::Wall: return knock(wall, rebound.impact, rebound.ball.x);
    case Obstacle::Frame: return knock(Sound::Post, rebound.impact, rebound.ball.x);
    case Obstacle::Net: return knock(Sound::Net, rebound.impact, rebound.ball.x);
    case Obstacle::None: break;
  }
  return std::nullopt;
}

// A contact that nobody meant, and that may not be worth hearing.
std::optional<Cue> Foley::knock(Sound sound, double speed, double x) {
  Knock& last = last_knocks_.at(static_cast<std::size_t>(sound));
  const bool rattles = now_ - last.when < rattle_gap && speed < much_harder * last.speed;
  last = {now_, speed};
  if (rattles || speed < faintest_knock) return std::nullopt;
  return strike(sound, speed, x);
}

Cue Foley::strike(Sound sound, double speed, double x) {
  const Dynamics dynamics = dynamics_of(sound);
  const double force = ramp(speed, dynamics.soft, dynamics.hard);
  double tone = 1;
  for (const ModifierShow& modifier : setup_->modifiers) tone = between(tone * modifier.tone, 0.5, 2);
  return {.sound = sound,
          .volume = mix(dynamics.least_volume, 1, force),
          .pitch = tone + mix(-pitch_by_force, pitch_by_force, force) + random_.uniform(-pitch_scatter, pitch_scatter),
          .pan = widest_pan * between(x / widest_pan_at, -1, 1)};
}

}  // namespace toepoke::audio
