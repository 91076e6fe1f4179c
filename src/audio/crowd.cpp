#include "audio/crowd.hpp"

#include <utility>

#include "core/overloaded.hpp"
#include "core/scalar.hpp"

namespace toepoke::audio {
namespace {

// The volumes of a venue's crowd.
struct Attendance {
  double thousands = 0;  // the murmur, the roar and the rest
  double handful = 0;    // those near enough to be told apart, when they cheer
  bool chants = false;
};

Attendance attendance_at(Venue venue) {
  switch (venue) {
    case Venue::Stadium: return {.thousands = 1, .chants = true};
    case Venue::Ground: return {.thousands = 0.7, .handful = 0.4, .chants = true};
    case Venue::Street: break;
  }
  return {.thousands = 0.25, .handful = 1};
}

// They are on their feet in a moment, and take a while to sit down.
constexpr double rise_seconds = 0.45;
constexpr double fall_seconds = 1.6;
constexpr double pitch_when_excited = 1.1;

// As fractions of the pitch's length, from the goal under attack.
constexpr double danger_begins = 0.52;
constexpr double danger_peaks = 0.14;
constexpr double danger_without_a_shot = 0.8;

constexpr Tick shot_lasts = 2 * ticks_per_second;
constexpr Tick between_gasps = ticks_per_second;  // a scramble is one long gasp, and not five
constexpr double song_when_excited = 0.3;         // of its volume, since they stop singing to shout
constexpr double near_miss = 2.5;                 // m from the frame
constexpr double wild_miss = 9;
constexpr double visitors_share = 0.85;  // of the home end's roar
constexpr double pitch_scatter = 0.05;

}  // namespace

std::vector<Cue> CrowdVoice::cues_for(const Snapshot& tick) {
  const Overloaded listen{[&](const Touch& touch) { notice(touch, tick); },
                          [&](const Rebound& rebound) { notice(rebound); },
                          [&](const PhaseBegan& began) { notice(began, tick); },
                          [&](const Goal& goal) { celebrate(goal.side); },
                          [&](const Foul& foul) { react(Sound::Jeer, foul.reason == Reason::Trip ? 0.5 : 0.9); },
                          [&](const Booking& card) {
                            if (card.colour == CardColour::Red) react(Sound::Gasp, 1);
                          },
                          [&](const Offside&) { react(Sound::Groan, 0.5); },
                          [&](const ShootoutKick& kick) { notice(kick, tick); },
                          [](const auto&) {}};
  for (const Event& event : tick.events) std::visit(listen, event);
  watch_the_shot(tick);

  const double wanted = danger(tick);
  excitement_ = mix(excitement_, wanted, tick_seconds / (wanted > excitement_ ? rise_seconds : fall_seconds));
  sing(tick);
  cues_.push_back(murmur());
  cues_.push_back({.sound = Sound::Clamour,
                   .volume = attendance_at(venue_).thousands * excitement_ * std::sqrt(excitement_),
                   .pitch = mix(1, pitch_when_excited, excitement_)});
  ++now_;
  return std::exchange(cues_, {});
}

Cue CrowdVoice::murmur() const { return {.sound = Sound::Murmur, .volume = attendance_at(venue_).thousands}; }

void CrowdVoice::notice(const Touch& touch, const Snapshot& tick) {
  if (touch.kind == TouchKind::Deflection) return;
  const bool saved = shot_at_ && (touch.kind == TouchKind::Save || touch.kind == TouchKind::Catch);
  if (saved && touch.kind == TouchKind::Save) react(Sound::Gasp, 0.9);
  if (saved) react(Sound::Applause, 0.6);
  shot_at_ = touch.kind == TouchKind::Shot && tick.phase != Phase::Goal ? std::optional{now_} : std::nullopt;
  // A parried ball is still the attackers' chance.
  if (touch.kind != TouchKind::Save && touch.player != nobody) on_the_ball_ = tick.players[touch.player].side;
}

void CrowdVoice::notice(const Rebound& rebound) {
  if (rebound.from != Obstacle::Frame || !shot_at_) return;
  react(Sound::Gasp, 1);
  shot_at_.reset();
}

void CrowdVoice::notice(const PhaseBegan& began, const Snapshot& tick) {
  const bool teams_come_out = began.phase == Phase::KickOff && tick.tick == 0;
  if (teams_come_out || began.phase == Phase::Break) react(Sound::Applause, 0.8);
  if (began.phase != Phase::FullTime) return;
  react(Sound::Applause, 1);
  if (const std::optional<Side> winner = tick.winner()) react(Sound::Roar, winner == Side::Home ? 0.6 : 0.35);
}

void CrowdVoice::notice(const ShootoutKick& kick, const Snapshot& tick) {
  if (kick.scored) {
    celebrate(tick.players[kick.player].side);
  } else {
    react(Sound::Groan, 1);
  }
}

// A shot that reaches the goal line outside the frame has missed, whether a wall or the boards are behind it.
void CrowdVoice::watch_the_shot(const Snapshot& tick) {
  if (shot_at_ && now_ - *shot_at_ > shot_lasts) shot_at_.reset();
  const Vec3 ball = tick.ball.pos;
  constexpr double last_stretch = 1;  // m
  if (!shot_at_ || tick.phase == Phase::Shootout || std::abs(ball.x) < pitch_.length / 2 - last_stretch) return;
  const double missed_by = std::max(std::abs(ball.y) - pitch_.goal_width / 2, ball.z - pitch_.goal_height);
  if (missed_by < 2 * pitch_.ball_radius && std::abs(ball.x) < pitch_.length / 2 + last_stretch) return;
  if (missed_by > 0) react(Sound::Groan, mix(0.35, 1, ramp(missed_by, wild_miss, near_miss)));
  shot_at_.reset();
}

void CrowdVoice::sing(const Snapshot& tick) {
  const Attendance attendance = attendance_at(venue_);
  std::optional<Cue> song = terraces_.cue_for(tick);
  if (!song || !attendance.chants) return;
  song->volume = attendance.thousands * mix(1, song_when_excited, excitement_);
  cues_.push_back(*song);
}

void CrowdVoice::celebrate(Side scorers) {
  shot_at_.reset();
  react(Sound::Roar, scorers == Side::Home ? 1 : visitors_share);
  if (scorers == Side::Away) react(Sound::Groan, 0.5);
  if (const double handful = attendance_at(venue_).handful; handful > 0) cues_.push_back({Sound::Cheer, handful});
}

void CrowdVoice::react(Sound sound, double volume) {
  if (sound == Sound::Gasp) {
    if (now_ - gasped_at_ < between_gasps) return;
    gasped_at_ = now_;
  }
  cues_.push_back({.sound = sound,
                   .volume = volume * attendance_at(venue_).thousands,
                   .pitch = 1 + random_.uniform(-pitch_scatter, pitch_scatter)});
}

double CrowdVoice::danger(const Snapshot& tick) const {
  if (shot_at_) return 1;
  if (tick.phase == Phase::Goal) return 0.6;
  const auto attackers = tick.set_piece ? tick.set_piece->award.side : on_the_ball_;
  if (tick.phase == Phase::Shootout) return danger_without_a_shot;
  if (!attackers || (tick.phase != Phase::Play && tick.phase != Phase::Restart)) return 0;
  const Vec2 goal = pitch_.goal(tick.attacks(*attackers));
  return danger_without_a_shot * ramp(distance(tick.ball_ahead, goal) / pitch_.length, danger_begins, danger_peaks);
}

}  // namespace toepoke::audio
