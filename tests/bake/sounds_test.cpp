#include <algorithm>
#include <cmath>
#include <filesystem>
#include <span>
#include <tuple>

#include <SFML/Audio/InputSoundFile.hpp>
#include <doctest/doctest.h>

#include "bake/sounds/recipe_file.hpp"
#include "bake/sounds/synthesiser.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "support/process.hpp"

namespace toepoke::bake {
namespace {

using namespace files;

namespace fs = std::filesystem;
using Samples = std::vector<std::int16_t>;
using testing::ScratchFolder;

Samples samples_in(const fs::path& path) {
  sf::InputSoundFile file;
  REQUIRE_MESSAGE(file.openFromFile(path.string()), path);
  Samples samples(file.getSampleCount());
  samples.resize(file.read(samples.data(), samples.size()));
  return samples;
}

// The last of the file's sounds.
Samples sound_of(const std::string& recipes) {
  const ScratchFolder folder;
  std::ignore = folder.write("mine.yaml", recipes);
  return synthesise(load_recipes(folder.path()).back());
}

Samples one_second_of(const std::string& layer, int seed = 0) {
  return sound_of("beep: {peak: -6, seed: " + std::to_string(seed) + ", notes: [{at: 0, hold: 0.99}], layers: [{" +
                  layer + ", attack: 0.005, decay: 0.005}]}");
}

int cycles_in(std::span<const std::int16_t> samples) {
  int cycles = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) cycles += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
  return cycles;
}

// Of what is left when the second is taken from the first.
double energy_of(std::span<const std::int16_t> samples, std::span<const std::int16_t> less = {}) {
  double energy = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) energy += std::pow(samples[i] - (i < less.size() ? less[i] : 0), 2);
  return energy;
}

std::span<const std::int16_t> part_of(const Samples& samples, double from, double seconds) {
  return std::span{samples}.subspan(std::lround(from * full_rate), std::lround(seconds * full_rate));
}

// At this tempo a bar lasts two seconds.
std::string tune_of(const std::string& score, const std::string& more = "") {
  return "song: {peak: -6, tune: {tempo: 120, repeats: true, parts: [{layers: [{tone: {hz: 440}, decay: 0.01}], "
         "score: " +
         score + "}" + more + "]}}";
}

TEST_CASE("baking again reproduces the committed sounds, and there are no others") {
  const fs::path committed = game_root() / "sounds";
  const ScratchFolder fresh;
  testing::Process baker{{testing::built("toepoke-bake"), "sounds", committed / "source", fresh.path()}};
  REQUIRE(baker.finish().status == 0);

  INFO("if sounds/source/ or the baker has changed, run `toepoke-bake sounds` and commit what it writes");
  std::size_t compared = 0;
  for (const auto& entry : fs::directory_iterator{committed}) {
    const fs::path& file = entry.path();
    if (!entry.is_regular_file()) continue;
    const Samples kept = samples_in(file);
    const Samples baked = samples_in(fresh.path() / file.filename());
    // The last digit of a sine differs between C libraries, and Vorbis makes more of the difference.
    if (file.extension() == ".ogg") {
      CHECK_MESSAGE(energy_of(kept, baked) < energy_of(kept) / 100, file);
    } else {
      CHECK_MESSAGE(std::ranges::equal(kept, baked, [](int a, int b) { return std::abs(a - b) <= 2; }), file);
    }
    CHECK_MESSAGE(kept.size() == baked.size(), file);
    ++compared;
  }
  CHECK(compared == load_recipes(committed / "source").size());
}

TEST_CASE("a tone has the length, pitch and peak that it was given") {
  const Samples tone = one_second_of("tone: {hz: 440}");
  CHECK(tone.size() == full_rate);
  CHECK(std::abs(cycles_in(tone) - 440) <= 1);
  CHECK(std::max<int>(std::ranges::max(tone), -std::ranges::min(tone)) == doctest::Approx(16'422).epsilon(0.001));
}

TEST_CASE("a sweep starts at one pitch and settles on the other") {
  const Samples tone = one_second_of("tone: {hz: 200, from: 2000, glide: 0.05}");
  CHECK(cycles_in(std::span{tone}.first(full_rate / 100)) >= 18);
  CHECK(std::abs(cycles_in(std::span{tone}.last(full_rate / 2)) - 100) <= 1);
}

TEST_CASE("a filter keeps its own band of the noise") {
  CHECK(cycles_in(one_second_of("noise: [{keeps: low, hz: 2000}]")) < 2'000);
  CHECK(cycles_in(one_second_of("noise: [{keeps: high, hz: 2000}]")) > 8'000);
  CHECK(cycles_in(one_second_of("noise: [{keeps: middle, hz: 2000, q: 40}]")) == doctest::Approx(2'000).epsilon(0.05));
}

TEST_CASE("the seed decides the noise") {
  const std::string hiss = "noise: [{keeps: high, hz: 2000}]";
  CHECK((one_second_of(hiss, 1) == one_second_of(hiss, 1)));
  CHECK((one_second_of(hiss, 1) != one_second_of(hiss, 2)));
}

TEST_CASE("every wave has the pitch that it was given") {
  for (const std::string wave : {"triangle", "square", "pulse", "saw"}) {
    CHECK_MESSAGE(std::abs(cycles_in(one_second_of("tone: {hz: 440, wave: " + wave + "}")) - 440) <= 1, wave);
  }
}

TEST_CASE("a throng turns one clap into applause, which may thin out") {
  const auto applause = [](const std::string& thins) {
    return sound_of(
        "a: {peak: -6, layers: [{noise: [{keeps: middle, hz: 1500}], decay: 0.05, throng: {count: 900, "
        "over: 2, thins: " +
        thins + "}}]}");
  };
  const auto late_against_early = [](const Samples& sound) {
    return energy_of(part_of(sound, 1.3, 0.4)) / energy_of(part_of(sound, 0.1, 0.4));
  };
  CHECK(late_against_early(applause("false")) == doctest::Approx(1).epsilon(0.2));
  CHECK(late_against_early(applause("true")) < 0.1);
}

TEST_CASE("what rings on past the end of a loop is heard at its start") {
  const Samples loop =
      sound_of("a: {peak: -6, loop: 1, notes: [{at: 0.8, hold: 0.4}], layers: [{tone: {hz: 400}, decay: 0.01}]}");
  REQUIRE(loop.size() == full_rate);
  CHECK(energy_of(part_of(loop, 0, 0.1)) == doctest::Approx(energy_of(part_of(loop, 0.9, 0.1))).epsilon(0.01));
  CHECK(energy_of(part_of(loop, 0.4, 0.1)) == 0);
}

TEST_CASE("a tune plays its notes at their pitches and times, and a short part goes round again") {
  const Samples tune = sound_of(tune_of("A4 - C#5 . | Bb3 ."));
  REQUIRE(tune.size() == 4 * full_rate);
  CHECK(std::abs(cycles_in(part_of(tune, 0.5, 0.2)) - 88) <= 1);
  CHECK(std::abs(cycles_in(part_of(tune, 1, 0.2)) - 111) <= 1);
  CHECK(energy_of(part_of(tune, 1.5, 0.4)) == 0);
  CHECK(std::abs(cycles_in(part_of(tune, 2, 0.2)) - 47) <= 1);

  const Samples drummed = sound_of(tune_of("A4 . | .", ", {layers: [{tone: {hz: 99}, decay: 0.1}], score: . x}"));
  CHECK(energy_of(part_of(drummed, 3, 0.1)) > 0);
}

TEST_CASE("a sound that is like another differs only where it says so") {
  const std::string beep = "beep: {peak: -6, drive: 2, layers: [{tone: {hz: 440}, decay: 0.1}]}\n";
  CHECK((sound_of(beep + "twin: {like: beep}") == sound_of(beep)));
  CHECK(sound_of(beep + "late: {like: beep, notes: [{at: 1}]}").size() == sound_of(beep).size() + full_rate);
}

TEST_CASE("a bad recipe gives its file, its line and what is wrong") {
  const auto check = [](const std::string& second_line, const std::string& problem) {
    const std::string recipes = "beep: {peak: -6, layers: [{tone: {hz: 440}, decay: 0.1}]}\n" + second_line + "\n";
    CHECK_THROWS_WITH_AS(sound_of(recipes), doctest::Contains(("mine.yaml:2: " + problem).c_str()), FileError);
  };
  check("boop: {like: beep, peak: 3}", "'peak' is 3; it should be from -60 to 0");
  check("boop: {like: bep}", "'like' cannot be 'bep'; did you mean 'beep'?");
  check("boop: {peak: -6}", "'boop' lacks 'layers'");
  check("boop: {like: beep, layers: []}", "'layers' is empty");
  check("boop: {like: beep, layers: [{decay: 1}]}", "a layer should have either 'tone' or 'noise'");
  check("boop: {like: beep, layers: [{tone: {hz: 99}, decy: 1}]}", "unknown key 'decy'; did you mean 'decay'?");
  check("boop: {like: beep, layers: [{tone: {hz: 99, from: 200}, decay: 1}]}", "'tone' lacks 'glide'");
  check(tune_of("C4 | H4"), "bar 2 has 'H4'; it should be a note such as C4");
  check(tune_of("C4 C"), "bar 1 has 'C'");
  check(tune_of(". | ."), "this score has no notes");
  check(tune_of("C4 | C4 | C4", ", {layers: [{tone: {hz: 99}, decay: 1}], score: x | x}"), "a part of 2 bars");
  check("my/boop: {like: beep}", "a sound cannot be called 'my/boop'");
}

TEST_CASE("two files cannot name the same sound, and a folder needs at least one") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH_AS(load_recipes(folder.path()), doctest::Contains("no recipes"), FileError);
  std::ignore = folder.write("a.yaml", "beep: {peak: -6, layers: [{tone: {hz: 440}, decay: 0.1}]}");
  std::ignore = folder.write("b.yaml", "beep: {like: beep}");
  CHECK_THROWS_WITH_AS(load_recipes(folder.path()), doctest::Contains("b.yaml:1: there is already"), FileError);
}

}  // namespace
}  // namespace toepoke::bake
