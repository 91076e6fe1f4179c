#include "story/acting.hpp"

namespace toepoke::story {
namespace {

void take_pose(SeenPlayer& player, ClipId clip, int frame, Vec2 facing) {
  player.clip = clip;
  player.frame = frame;
  player.facing = player.heading = facing;
  player.vel = {};
  player.contact.reset();
}

}  // namespace

ClipId clip_called(std::string_view name, ClipUse use, const Sheet& sheet) {
  const auto found = std::ranges::find(sheet.clips, name, &Clip::name);
  return found == sheet.clips.end() ? sheet.one_for(use, 0) : static_cast<ClipId>(found - sheet.clips.begin());
}

void perform(SeenPlayer& player, const Sheet& sheet, ClipId clip, double age, Vec2 facing) {
  const Clip& played = sheet.clips[clip];
  take_pose(player, clip, played.frame_at(static_cast<Tick>(age) % played.duration()), facing);
}

bool follow(SeenPlayer& player, const Sheet& sheet, const Run& run, double age) {
  const double covered = run.speed * age * tick_seconds;
  player.pos = moved_towards(run.from, run.to, covered);
  if (age >= run.ticks()) return false;
  const ClipId clip = sheet.one_for(ClipUse::Run, 0);
  const int stride = static_cast<int>(covered / sheet.stride) + 3 * player.slot;  // nobody is in step
  take_pose(player, clip, stride % static_cast<int>(sheet.clips[clip].frames.size()), unit(run.to - run.from));
  player.vel = player.facing * run.speed;
  return true;
}

}  // namespace toepoke::story
