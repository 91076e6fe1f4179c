#include "audio/recording.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>

#include <SFML/Audio/InputSoundFile.hpp>
#include <fmt/core.h>

#include "audio/cue.hpp"
#include "audio/hush.hpp"
#include "content/file_error.hpp"

namespace toepoke {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, std::string_view problem) {
  throw FileError{fmt::format("{}: {}; `toepoke-bake sounds` makes it again", path.string(), problem)};
}

std::string bytes_of(const fs::path& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file) fail(path, "cannot open this sound");
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

Recording load_recording(const fs::path& path) {
  const std::string bytes = bytes_of(path);
  // SFML divides by zero if it meets the samples before their format.
  const bool format_first = bytes.find("fmt ") < bytes.find("data");
  sf::InputSoundFile file;
  if (!format_first || !file.openFromMemory(bytes.data(), bytes.size()) || file.getSampleRate() == 0) {
    fail(path, "this is not a WAV file, or it is damaged");
  }
  if (file.getChannelCount() != 1) fail(path, "this sound should have one channel");

  const std::size_t count = file.getSampleCount();
  Recording recording{std::vector<std::int16_t>(std::min(count, bytes.size())), file.getSampleRate()};
  if (count == 0 || file.read(recording.samples.data(), recording.samples.size()) != count) {
    fail(path, "this sound is cut short");
  }
  return recording;
}

}  // namespace

std::vector<Recording> load_recordings(const fs::path& folder) {
  const HushedStandardError hush;
  std::vector<Recording> recordings;
  recordings.reserve(sound_names.size());
  for (const std::string_view name : sound_names) {
    recordings.push_back(load_recording(folder / fmt::format("{}.wav", name)));
  }
  return recordings;
}

}  // namespace toepoke
