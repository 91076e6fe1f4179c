// These listen to what SDL's `disk` driver writes, which is what a sound card would be given.
#include "audio/match_sounds.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <complex>
#include <filesystem>
#include <fstream>
#include <functional>
#include <thread>

#include <doctest/doctest.h>

#include "audio/device.hpp"
#include "audio/fixture.hpp"
#include "audio/recording.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "files/locations.hpp"
#include "game/snapshot_of.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace audio;

namespace fs = std::filesystem;

constexpr std::uintmax_t captured_bytes_per_second = std::uintmax_t{output_rate} * 2 * 2;

// Keeps time by the device's clock, so that a slow machine hears the same.
class Performance {
 public:
  explicit Performance(fs::path capture) : capture_{std::move(capture)} {}

  Mixer mixer;

  void next_tick() {
    mixer.advance(tick_seconds);
    due_ += captured_bytes_per_second / ticks_per_second;
    while (fs::file_size(capture_) < due_) std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }

  void let_it_play(double seconds, std::optional<Cue> every_tick = {}) {
    for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
      if (every_tick) mixer.play(*every_tick);
      next_tick();
    }
  }

 private:
  fs::path capture_;
  std::uintmax_t due_ = fs::file_size(capture_);
};

// What came out of the speakers, from the first sound on.
class Capture {
 public:
  explicit Capture(const std::function<void(Performance&)>& perform) {
    const ScratchFolder folder;
    const fs::path capture = folder.path() / "sdlaudio.raw";  // it writes this where it is
    set_variable("SDL_AUDIODRIVER", "disk");
    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    perform(*std::make_unique<Performance>(capture));
    fs::current_path(before);
    std::ifstream file{capture, std::ios::binary};
    for (Frame frame{}; file.read(reinterpret_cast<char*>(frame.data()), sizeof(frame));) {
      if (!frames_.empty() || audible(frame)) frames_.push_back(frame);
    }
  }

  [[nodiscard]] double energy_in(int speaker) const {
    double energy = 0;
    for (const Frame& frame : frames_) energy += squared(frame.at(speaker));
    return energy;
  }

  [[nodiscard]] int peak() const {
    int peak = 0;
    for (const auto& [left, right] : frames_) peak = std::max({peak, std::abs(left), std::abs(right)});
    return peak;
  }

  // To the last sound.
  [[nodiscard]] double seconds() const {
    return static_cast<double>(frames_.rend() - std::ranges::find_if(frames_.rbegin(), frames_.rend(), audible)) / rate;
  }

  // The power between two frequencies, in the loudest slice of that time.
  [[nodiscard]] double loudest(int lowest_hz, int highest_hz, double from, double to) const {
    constexpr int slices_a_second = 50;
    constexpr int slice = rate / slices_a_second;
    double loudest = 0;
    for (auto start = std::lround(from * rate); start + slice <= std::lround(to * rate); start += slice) {
      double power = 0;
      for (int hz = lowest_hz; hz <= highest_hz; hz += slices_a_second) {
        std::complex<double> sum;
        for (int i = 0; i < slice; ++i) {
          const auto [left, right] = frames_.at(start + i);
          sum += std::polar(1.0, 2 * pi * hz * i / rate) * static_cast<double>(left + right);
        }
        power += std::norm(sum);
      }
      loudest = std::max(loudest, power);
    }
    return loudest;
  }

 private:
  using Frame = std::array<std::int16_t, 2>;

  static constexpr int rate = output_rate;
  static bool audible(const Frame& frame) { return std::abs(frame[1]) > 30; }

  std::vector<Frame> frames_;
};

// The seat shoots at full power after a second and a half, into an empty net.
Trial late_shot() {
  return Trial{R"(
seconds: 6
ball: {pos: [12.7, 0, 0]}
players: {H7: {pos: [12, 0], seat: 1}}
pads: [{tick: 60, seat: 1, hold: [shoot]}]
)"};
}

void whistle_and_goal(Performance& performance) {
  MatchSetup stadium = the_match();
  stadium.mode.venue = Venue::Stadium;
  MatchSounds sounds{performance.mixer, stadium};
  sounds.hear(tick_with({RestartAwarded{.kind = RestartKind::ThrowIn}}));
  for (Trial trial = late_shot(); trial.match().tick < 4 * ticks_per_second; trial.run(1)) {
    sounds.hear(snapshot_of(trial.game()));
    performance.next_tick();
  }
}

TEST_CASE("the whistle, the kick and the roar come out of the speakers at their moments, and nothing clips") {
  Trial trial = late_shot();
  const double kick = to_seconds(trial.run_until_touch(TouchKind::Shot, 3).value().tick);
  REQUIRE(trial.run_until([&] { return trial.score().home == 1; }, 1.2));
  const double goal = to_seconds(trial.match().tick);

  const Capture heard{whistle_and_goal};
  const auto whistle = [&](double from, double to) { return heard.loudest(2600, 2900, from, to); };
  const auto boom = [&](double from, double to) { return heard.loudest(50, 150, from, to); };
  const auto voices = [&](double from, double to) { return heard.loudest(600, 1400, from, to); };
  CHECK(whistle(0, 0.15) > 30 * whistle(0.5, 1));
  CHECK(boom(kick - 0.1, kick + 0.2) > 30 * boom(kick - 0.5, kick - 0.15));
  CHECK(voices(goal + 0.4, goal + 1) > 10 * voices(0.5, 1));
  CHECK(whistle(goal + 0.3, goal + 0.8) > 3 * whistle(goal + 1.1, goal + 1.3));
  CHECK(voices(0.5, 1) > 0);
  CHECK(heard.peak() > 12'000);
  CHECK(heard.peak() < undistorted * 32'768);
}

void shot_on_the_right(Performance& performance) {
  performance.mixer.play(Foley{the_match()}.cues_for(tick_with({shot_from(38)})).at(0));
  performance.let_it_play(0.7);
}

TEST_CASE("a shot comes out of both speakers, and louder on its own side") {
  const Recording shot = load_recording(game_root() / "sounds", Sound::Thunderbolt);
  double baked = 0;
  for (const auto sample : shot.samples) baked += squared(sample);

  const Capture heard{shot_on_the_right};
  CHECK(heard.energy_in(0) + heard.energy_in(1) > baked / 2);
  CHECK(heard.energy_in(1) > 1.5 * heard.energy_in(0));
  CHECK(heard.energy_in(1) < 6 * heard.energy_in(0));
}

void flurry_at_full_time(Performance& performance) {
  performance.mixer.play({Sound::FullTime});
  for (int count = 0; count < 50; ++count) performance.mixer.play({Sound::Dribble});
  performance.let_it_play(2);
}

TEST_CASE("more touches than voices do not cut the whistle off") {
  CHECK(Capture{flurry_at_full_time}.seconds() > 1.5);
}

// Half a second of the title tune, with the other channels turned off.
void half_a_second_of_tune(Performance& performance) {
  performance.mixer.set_volume(Channel::Effects, 0);
  performance.mixer.set_volume(Channel::Crowd, 0);
  performance.let_it_play(0.5, Cue{Sound::Title});
  for (const Sound sound : {Sound::FullTime, Sound::Roar}) performance.mixer.play({sound});
  performance.let_it_play(1.5);
}

TEST_CASE("a loop fades away once it is no longer cued, and a channel can be turned off") {
  const double seconds = Capture{half_a_second_of_tune}.seconds();
  CHECK(seconds > 0.8);
  CHECK(seconds < 1.6);
}

// A tune that is cued over two long stingers, the second of which is stopped.
void tune_over_two_stingers(Performance& performance) {
  for (const Sound sound : {Sound::WalkOut, Sound::CupFinal}) performance.mixer.play({sound});
  performance.let_it_play(0.1, Cue{Sound::Title});
  performance.let_it_play(0.25);
  performance.mixer.stop(Sound::CupFinal);
  performance.let_it_play(0.45);
}

TEST_CASE("a long stinger cuts off another and keeps a tune waiting, and can itself be stopped") {
  const double seconds = Capture{tune_over_two_stingers}.seconds();
  CHECK(seconds > 0.3);
  CHECK(seconds < 0.7);
}

TEST_CASE("a mix that is far too loud is rounded off, and does not wrap round") {
  const Capture heard{[](Performance& performance) {
    for (int count = 0; count < 12; ++count) performance.mixer.play({Sound::Thunderbolt});
    performance.let_it_play(0.2);
  }};
  const Capture one{[](Performance& performance) {
    performance.mixer.play({Sound::Thunderbolt});
    performance.let_it_play(0.2);
  }};
  CHECK(heard.peak() > undistorted * 32'768);
  CHECK(heard.loudest(50, 150, 0, 0.1) > 4 * one.loudest(50, 150, 0, 0.1));
}

TEST_CASE("a streamed sound is heard just as it would be from its samples, time after time") {
  const auto heard_from = [](const Recording& recording) {
    std::vector<audio::Frame> frames(5 * recording.length * output_rate / recording.rate / 2);
    Voice voice;
    voice.start(recording, true);
    voice.tune({Sound::Chant}, 1);
    voice.mix_into(frames);
    return frames;
  };
  const Recording streamed = load_recordings(game_root() / "sounds").at(static_cast<std::size_t>(Sound::Chant));
  REQUIRE(streamed.samples.empty());
  CHECK(heard_from(streamed) == heard_from(load_recording(game_root() / "sounds", Sound::Chant)));
}

}  // namespace
}  // namespace toepoke::testing
