#include "audio/recording.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <doctest/doctest.h>

#include "audio/cue.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "support/scratch.hpp"

namespace toepoke {
namespace {

using namespace files;
using namespace audio;

namespace fs = std::filesystem;

Recording recording_of(Sound sound) { return load_recording(game_root() / "sounds", sound); }

int blasts_in(const Recording& recording) {
  constexpr int loud = 500;
  const auto breath = static_cast<std::ptrdiff_t>(recording.rate / 20);
  int blasts = 0;
  std::ptrdiff_t quiet_for = breath;
  for (const int sample : recording.samples) {
    if (std::abs(sample) > loud && quiet_for >= breath) ++blasts;
    quiet_for = std::abs(sample) > loud ? 0 : quiet_for + 1;
  }
  return blasts;
}

TEST_CASE("no sound clips, clicks at its ends or is lost in silence") {
  for (std::size_t sound = 0; sound < sound_names.size(); ++sound) {
    INFO(std::string{sound_names.at(sound)});
    const auto samples = recording_of(static_cast<Sound>(sound)).samples;
    const auto [lowest, highest] = std::ranges::minmax(samples);
    CHECK(std::max<int>(-lowest, highest) < 29'000);  // a decibel to spare
    CHECK(highest > 3'000);
    if (std::ranges::count(loops, static_cast<Sound>(sound)) > 0) continue;
    const int silence = fs::exists(game_root() / "sounds" / (std::string{sound_names.at(sound)} + ".ogg")) ? 300 : 0;
    CHECK(std::abs(samples.front()) <= silence);  // Vorbis spreads a sharp start a little
    CHECK(std::abs(samples.back()) <= silence);
  }
}

TEST_CASE("a loop goes round with no step that is larger than its own") {
  for (const Sound loop : loops) {
    INFO(std::string{name_of(loop, sound_names)});
    const auto samples = recording_of(loop).samples;
    int largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) largest = std::max(largest, std::abs(samples[i] - samples[i - 1]));
    CHECK(std::abs(samples.front() - samples.back()) < largest);
  }
}

TEST_CASE("half-time is two blasts of the whistle, and full time three") {
  const auto blasts = [](Sound sound) { return blasts_in(recording_of(sound)); };
  CHECK(blasts(Sound::KickOff) == 1);
  CHECK(blasts(Sound::Goal) == 1);
  CHECK(blasts(Sound::HalfTime) == 2);
  CHECK(blasts(Sound::FullTime) == 3);
}

TEST_CASE("a missing or damaged sound is named") {
  const testing::ScratchFolder folder;
  fs::copy(game_root() / "sounds", folder.path());
  const fs::path post = folder.path() / "post.wav";
  const auto overwrite = [&](int offset, const std::string& bytes) {
    std::fstream{post, std::ios::binary | std::ios::in | std::ios::out}.seekp(offset) << bytes;
  };

  SUBCASE("missing") { fs::remove(post); }
  SUBCASE("empty") { fs::resize_file(post, 0); }
  SUBCASE("cut off in its header") { fs::resize_file(post, 30); }
  SUBCASE("cut off in its samples") { fs::resize_file(post, 5'000); }
  SUBCASE("not a WAV") { overwrite(0, "text"); }
  SUBCASE("without its format") { overwrite(12, "junk"); }
  SUBCASE("in stereo") { overwrite(22, "\2"); }
  SUBCASE("with no rate") { overwrite(24, std::string(4, '\0')); }
  SUBCASE("claiming gigabytes") { overwrite(40, "\xff\xff\xff\x7f"); }

  CHECK_THROWS_WITH_AS(load_recordings(folder.path()), doctest::Contains(post.string().c_str()), FileError);
}

TEST_CASE("a long sound that is cut short is named, even if it is streamed") {
  const testing::ScratchFolder folder;
  fs::copy(game_root() / "sounds", folder.path());
  for (const fs::path& file : {folder.path() / "title.ogg", folder.path() / "roar.ogg"}) {
    for (const int size : {20'000, 2'000, 3}) {
      fs::resize_file(file, size);
      CHECK_THROWS_WITH_AS(load_recordings(folder.path()), doctest::Contains(file.string().c_str()), FileError);
    }
  }
}

}  // namespace
}  // namespace toepoke
