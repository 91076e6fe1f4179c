#include "match/clips/gait.hpp"

#include "match/clips/playback.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

// These change only the picture. In m/s.
constexpr double standing_below = 0.8;
constexpr double brisk_above = 5;

ClipUse at_rest(const Match& match, PlayerIndex index, Mood mood) {
  if (mood == Mood::Celebrating) return ClipUse::Celebrate;
  if (mood == Mood::Dejected) return ClipUse::Dejected;
  const bool on_guard = (match.players[index].keeper() && match.referee.phase() == Phase::Play) ||
                        index == keeper_facing_a_penalty(match);
  return on_guard ? ClipUse::Guard : ClipUse::Stand;
}

ClipUse gait_for(const Match& match, PlayerIndex index, Vec2 wanted, Mood mood) {
  if (index == match.held_by) return match.referee.awaits(RestartKind::ThrowIn) ? ClipUse::HoldUp : ClipUse::Hold;

  const Player& player = match.players[index];
  const Clip& clip = match.clip(player);
  if (mood == Mood::Lunging) return ClipUse::SetOff;
  const bool running = clip.use == ClipUse::Run;
  const bool brisk = !within(player.vel, {}, brisk_above);
  const bool wants_to_stand = within(wanted, {}, standing_below);

  if (running && !wants_to_stand) return brisk && dot(player.vel, wanted) < 0 ? ClipUse::Turn : ClipUse::Run;

  const bool between_gaits = clip.use == ClipUse::SetOff || clip.use == ClipUse::Turn || clip.use == ClipUse::Stop;
  const bool changed_his_mind = (clip.use == ClipUse::Stop) != wants_to_stand;
  if (between_gaits && player.action.age < clip.duration() && !changed_his_mind) return clip.use;

  if (wants_to_stand && within(player.vel, {}, standing_below)) return at_rest(match, index, mood);
  if (wants_to_stand && ((running && brisk) || clip.use == ClipUse::Stop)) return ClipUse::Stop;
  if (!within(wanted, {}, brisk_above) && clip.use == at_rest(match, index, mood)) return ClipUse::SetOff;
  return ClipUse::Run;
}

}  // namespace

void follow_gait(Match& match, PlayerIndex index, Vec2 wanted, Mood mood) {
  Player& player = match.players[index];
  const ClipUse gait = gait_for(match, index, wanted, mood);
  if (gait != match.clip(player).use) play_clip(match, player, gait);
  if (gait != ClipUse::Run) return;

  // The legs turn with the ground covered, so that feet do not skate at any speed.
  const double cycle = match.setup->sheet.stride * static_cast<double>(match.clip(player).frames.size());
  player.stride += length(player.vel) * tick_seconds / cycle;
  if (player.stride >= 1) player.stride -= std::floor(player.stride);
}

}  // namespace toepoke
