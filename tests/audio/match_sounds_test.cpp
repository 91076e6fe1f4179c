// OpenAL reads its settings once in a process. So each test here starts this program again, with settings of its own,
// to run one of the skipped cases.
#include "audio/match_sounds.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <thread>

#include <SFML/Audio/InputSoundFile.hpp>
#include <doctest/doctest.h>

#include "audio/fixture.hpp"
#include "audio/recording.hpp"
#include "content/locations.hpp"
#include "core/scalar.hpp"
#include "support/process.hpp"

namespace toepoke::testing {
namespace {

namespace fs = std::filesystem;

constexpr const char* capture_file = "capture.wav";
constexpr const char* capturing =
    "[general]\ndrivers=wave\nfrequency=44100\nchannels=stereo\nsample-type=int16\n[wave]\nfile=capture.wav\n";
constexpr std::uintmax_t captured_bytes_per_second = std::uintmax_t{44100} * 2 * 2;

// Gives what it wrote to standard error.
std::string run_apart(const std::string& test_case, const std::string& settings, const ScratchFolder& folder) {
  const auto outcome = Process{
      {"env", "--chdir", folder.path(), "--unset", "ALSOFT_DRIVERS",
       "ALSOFT_CONF=" + folder.write("openal.conf", settings), "TOEPOKE_ROOT=" + fs::absolute(game_root()).string(),
       built("test_audio"), "--no-skip",
       "--test-case=" +
           test_case}}.finish();
  REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
  return outcome.err;
}

// By the device's clock, so that a slow machine hears the same.
void let_it_play(int seconds) {
  const std::uintmax_t enough = fs::file_size(capture_file) + seconds * captured_bytes_per_second;
  while (fs::file_size(capture_file) < enough) std::this_thread::sleep_for(std::chrono::milliseconds{10});
}

struct Heard {
  double left = 0;  // energy
  double right = 0;
  double seconds = 0;  // from the first sound to the last
};

Heard listen_to(const std::string& test_case) {
  const ScratchFolder folder;
  CHECK(run_apart(test_case, capturing, folder).empty());

  sf::InputSoundFile file;
  REQUIRE(file.openFromFile(folder.path() / capture_file));
  constexpr int above_dither = 30;
  Heard heard;
  int since_first = 0;
  for (std::array<sf::Int16, 2> frame{}; file.read(frame.data(), frame.size()) == frame.size();) {
    heard.left += squared(frame[0]);
    heard.right += squared(frame[1]);
    const bool audible = std::abs(frame[1]) > above_dither;
    if (audible || since_first > 0) ++since_first;
    if (audible) heard.seconds = static_cast<double>(since_first) / file.getSampleRate();
  }
  return heard;
}

TEST_CASE("apart: a shot at the right-hand end" * doctest::skip()) {
  MatchSounds sounds;
  sounds.hear(tick_with({shot_from(38)}), the_sheet());
  REQUIRE_NOTHROW(let_it_play(1));
}

TEST_CASE("a shot comes out of both speakers, and louder on its own side") {
  const Recording shot = load_recordings(game_root() / "sounds").at(static_cast<std::size_t>(Sound::Shot));
  double baked = 0;
  for (const auto sample : shot.samples) baked += squared(sample);

  const Heard heard = listen_to("apart: a shot*");
  CHECK(heard.left + heard.right > baked / 2);
  CHECK(heard.right > 1.5 * heard.left);
  CHECK(heard.right < 6 * heard.left);
}

TEST_CASE("apart: a flurry of touches at full time" * doctest::skip()) {
  MatchSounds sounds;
  sounds.hear(tick_with({PhaseBegan{Phase::FullTime}}), the_sheet());
  for (int count = 0; count < 50; ++count) sounds.hear(tick_with({touch(TouchKind::Dribble, 9)}), the_sheet());
  REQUIRE_NOTHROW(let_it_play(2));
}

TEST_CASE("more touches than voices do not cut the whistle off") { CHECK(listen_to("apart: a flurry*").seconds > 1.5); }

TEST_CASE("apart: a second of shots" * doctest::skip()) {
  MatchSounds sounds;
  for (Tick tick = 0; tick < ticks_per_second; ++tick)
    CHECK_NOTHROW(sounds.hear(tick_with({shot_from(0)}), the_sheet()));
}

TEST_CASE("with no audio device the game runs on, and says so in one line") {
  const ScratchFolder folder;
  CHECK(run_apart("apart: a second*", "[general]\ndrivers=alsa\n[alsa]\ndevice=unplugged\n", folder) ==
        "no audio device was found, so the game will be silent\n");
}

}  // namespace
}  // namespace toepoke::testing
