#include "match/clips/playback.hpp"

namespace toepoke {

bool suits_stride(const Clip& clip, const Player& player) {
  return clip.foot == Foot::Either || clip.foot == (player.stride < 0.5 ? Foot::Left : Foot::Right);
}

void play_clip(const Match& match, Player& player, ClipUse use) {
  if (use == ClipUse::Celebrate || use == ClipUse::Dejected) {
    // Each in his own way, and in another at the next goal.
    const int goals = match.referee.score.home + match.referee.score.away;
    play_clip(match, player, match.setup->sheet.one_for(use, player.slot + goals));
    return;
  }
  const std::vector<Clip>& clips = match.setup->sheet.clips;
  auto found =
      std::ranges::find_if(clips, [&](const Clip& clip) { return clip.use == use && suits_stride(clip, player); });
  if (found == clips.end()) found = std::ranges::find(clips, use, &Clip::use);
  play_clip(match, player, static_cast<ClipId>(found - clips.begin()));
}

void play_clip(const Match& match, Player& player, ClipId clip) {
  player.action = {.clip = clip};
  // The run picks up again from the leg that this clip puts forward.
  const Foot foot = match.clip(player).foot;
  if (foot != Foot::Either) player.stride = foot == Foot::Right ? 0 : 0.5;
}

int frame_of(const Match& match, const Player& player) {
  const Clip& clip = match.clip(player);
  if (clip.use == ClipUse::Run) return static_cast<int>(player.stride * static_cast<double>(clip.frames.size()));
  return clip.frame_at(loops(clip.use) ? player.action.age % clip.duration() : player.action.age);
}

}  // namespace toepoke
