#include <algorithm>
#include <filesystem>
#include <string>
#include <tuple>

#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "bake/sprites/descriptions.hpp"
#include "bake/sprites/grid.hpp"
#include "bake/sprites/portrait.hpp"
#include "bake/sprites/source.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "support/process.hpp"

namespace toepoke::bake {
namespace {

using namespace files;
using namespace assets;
using namespace view;

// A copy of the game's source, with one more file of clips.
class Workshop {
 public:
  Workshop() {
    std::filesystem::copy(game_root() / "sprites" / "source", folder_.path(), std::filesystem::copy_options::recursive);
  }

  [[nodiscard]] Source load(const std::string& text, const std::string& file = "clips/mine.yaml") const {
    std::ignore = folder_.write(file, text);
    return load_source(folder_.path());
  }

  // Without the folder's name.
  [[nodiscard]] std::string complaint(const std::string& text, const std::string& file = "clips/mine.yaml") const {
    try {
      return std::to_string(load(text, file).clips.size()) + " clips and no complaint";
    } catch (const FileError& error) {
      return std::string{error.what()}.substr(folder_.path().string().size() + 1);
    }
  }

 private:
  testing::ScratchFolder folder_;
};

Sheet sheet_of(const Source& source) { return read_sheet(Yaml::parse(describe_clips(source), "players.yaml")); }

template <class Clips>
auto named(const Clips& clips, const std::string& name) {
  const auto found = std::ranges::find(clips, name, &Clips::value_type::name);
  REQUIRE_MESSAGE(found != clips.end(), name);
  return *found;
}

Vec3 toe_of(const std::string& pose) {
  const Source source =
      Workshop{}.load("mine: {use: kick, with: boot, reach: 0.2, frames: [{ticks: 2, touch: main, " + pose + "}]}");
  return named(sheet_of(source).clips, "mine").frames.front().touch.value();
}

TEST_CASE("a left-footed twin touches the ball at the mirror image of the right-footed point") {
  const Sheet sheet = sheet_of(load_source(game_root() / "sprites" / "source"));
  int points = 0;
  for (const Clip& right : sheet.clips) {
    if (right.foot != Foot::Right) continue;
    CAPTURE(right.name);
    const Clip left = named(sheet.clips, right.name + "_left");
    CHECK(left.foot == Foot::Left);
    REQUIRE(left.frames.size() == right.frames.size());
    for (std::size_t frame = 0; frame < right.frames.size(); ++frame) {
      CHECK(left.frames[frame].ticks == right.frames[frame].ticks);
      const auto& touch = right.frames[frame].touch;
      if (!touch) continue;
      CHECK(left.frames[frame].touch == Vec3{touch->x, -touch->y, touch->z});
      ++points;
    }
  }
  CHECK(points > 0);
}

TEST_CASE("changing a pose moves the touch point") {
  const Vec3 standing = toe_of("like: stand");
  CHECK(standing.y < 0);

  const Vec3 swung = toe_of("like: stand, right_leg: [60, 0, 7, 30]");
  CHECK(swung.x > standing.x + 0.3);
  CHECK(swung.z > standing.z + 0.1);

  // Twelve pixels are a metre.
  const Vec3 moved = toe_of("like: stand, lift: 12, shift: [6, 0]");
  CHECK(distance(moved, standing + Vec3{0.5, 0, 1}) < 0.02);
}

TEST_CASE("in-betweens are evenly spaced between their templates") {
  const Source source = Workshop{}.load(R"(
mine:
  use: stop
  frames:
    - {ticks: 1, like: stand}
    - {in_between: [2, 3, 4], to: crouch}
    - {ticks: 1, like: crouch})");
  const std::vector<PosedFrame> frames = named(source.clips, "mine").frames;
  REQUIRE(frames.size() == 5);
  const Pose& from = frames.front().pose;
  const Pose& to = frames.back().pose;
  for (int step = 1; step <= 3; ++step) {
    const Pose& pose = frames[step].pose;
    CHECK(frames[step].ticks == step + 1);
    CHECK(pose.left_leg.knee ==
          doctest::Approx(from.left_leg.knee + (to.left_leg.knee - from.left_leg.knee) * step / 4));
    CHECK(Body{pose}.head().z < Body{frames[step - 1].pose}.head().z);
    CHECK(Body{pose}.head().z > Body{to}.head().z);
  }
}

TEST_CASE("in every view, a kick's touch point is drawn on the figure") {
  const Source source = load_source(game_root() / "sprites" / "source");
  for (const char* name : {"kick", "kick_left", "volley", "slide"}) {
    const PosedClip clip = named(source.clips, name);
    const PosedFrame& frame = *std::ranges::find(clip.frames, TouchRole::Main, &PosedFrame::touch);
    for (int facing = 0; facing < facing_count; ++facing) {
      CAPTURE(clip.name);
      CAPTURE(facing);
      const auto view = static_cast<FigureView>(facing);
      const FigurePicture picture =
          draw_portrait(subject_of(clip, frame), view, Dress::Outfield, source.heads.skull, {}, source);
      const auto painted = [&](Pixels at) { return picture.get(at) != 0; };
      CHECK(std::ranges::any_of(neighbours_of(drawn_touch(clip, frame, view).value()), painted));
    }
  }
}

void check_reach(const PosedClip& clip, const PosedFrame& frame, const Physique& physique) {
  const Subject subject = subject_of(clip, frame);
  for (int place = 0; place < view_count(subject); ++place) {
    const auto view = static_cast<FigureView>(place);
    const Shot shot = frame_up(subject, view, physique);
    const Vec3 limb = shot.body.point_of(clip.contact.value(), clip.foot);
    CHECK(distance(limb, frame_up(subject, view).body.point_of(clip.contact.value(), clip.foot)) < 0.01);
    // Each build's hips are snapped to a whole pixel, and so is the touch point.
    const Vec2 off = shot.body_view(limb).xy() - corner_of(drawn_touch(clip, frame, view).value());
    CHECK(std::max(std::abs(off.x), std::abs(off.y)) <= 1.5);
  }
}

TEST_CASE("on every touch frame and in every view, every build reaches the one touch point") {
  const Source source = load_source(game_root() / "sprites" / "source");
  for (const PosedClip& clip : source.clips) {
    CAPTURE(clip.name);
    for (const PosedFrame& frame : clip.frames) {
      if (frame.touch == TouchRole::None) continue;
      for (const Physique& physique : source.physiques) check_reach(clip, frame, physique);
    }
  }
}

TEST_CASE("a bad source file is reported with its name and line") {
  const Workshop workshop;
  const auto with_frame = [&](const std::string& frame) {
    return workshop.complaint("mine:\n  use: stop\n  frames:\n    - " + frame + "\n");
  };
  CHECK(with_frame("{ticks: 2, pich: 10}") == "clips/mine.yaml:4: unknown key 'pich'; did you mean 'pitch'?");
  CHECK(with_frame("{ticks: 2, like: crouh}") == "clips/mine.yaml:4: 'like' cannot be 'crouh'; did you mean 'crouch'?");
  CHECK(with_frame("{ticks: 2, legs: [1, 2, 3]}") == "clips/mine.yaml:4: 'legs' should have 4 numbers, not 3");
  CHECK(with_frame("{in_between: [2], to: stand}").starts_with("clips/mine.yaml:4: these in-betweens have no pose"));
  CHECK(with_frame("{ticks: 2, touch: main}").ends_with("'mine' lacks 'with'; add it"));

  CHECK(workshop.complaint("kick_left: {use: stop, frames: [{ticks: 1}]}") ==
        "clips/mine.yaml:1: there is already a clip called 'kick_left'; rename one");
  CHECK(workshop.complaint("mine: {use: kick, with: boot, reach: 0.2, frames: [{ticks: 1}]}") ==
        "clips/mine.yaml:1: 'mine' should have 'touch: main' on exactly one frame");
  CHECK(workshop.complaint("# Too short.\ncalm: [kk, ww]", "faces.yaml") == "faces.yaml:2: 'calm' should have 8 rows");
}

}  // namespace
}  // namespace toepoke::bake
