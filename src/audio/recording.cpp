#include "audio/recording.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>

#include <SFML/Audio/InputSoundFile.hpp>
#include <fmt/format.h>

#include "core/file_error.hpp"
#include "platform/silenced_stderr.hpp"

namespace toepoke::audio {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_sound = 20'000'000;  // samples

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

// An Ogg file does not say how long it should be, but its last page is marked.
bool has_last_page(const std::string& bytes) {
  constexpr std::size_t flags_at = 5;
  constexpr char end_of_stream = 4;
  const std::size_t flags = bytes.rfind("OggS") + flags_at;
  return flags < bytes.size() && (bytes[flags] & end_of_stream) != 0;
}

fs::path file_of(const fs::path& folder, Sound sound) {
  const std::string_view name = name_of(sound, sound_names);
  const fs::path ogg = folder / fmt::format("{}.ogg", name);
  return fs::exists(ogg) ? ogg : folder / fmt::format("{}.wav", name);
}

enum class Samples : std::uint8_t { Read, LeftInTheFile };

Recording load(const fs::path& path, Samples samples) {
  const std::string bytes = bytes_of(path);
  // SFML divides by zero if it meets the samples before their format.
  const bool vorbis = bytes.starts_with("OggS");
  const bool format_first = vorbis || bytes.find("fmt ") < bytes.find("data");
  sf::InputSoundFile file;
  if (!format_first || !file.openFromMemory(bytes.data(), bytes.size()) || file.getSampleRate() == 0) {
    fail(path, "this is not a WAV or Ogg file, or it is damaged");
  }
  if (file.getChannelCount() != 1) fail(path, "this sound should have one channel");

  const std::size_t count = file.getSampleCount();
  if (count == 0 || (vorbis && !has_last_page(bytes))) fail(path, "this sound is cut short");
  Recording recording{.rate = file.getSampleRate(), .file = path};
  if (samples == Samples::LeftInTheFile) return recording;

  recording.samples.resize(std::min(count, vorbis ? longest_sound : bytes.size()));
  if (file.read(recording.samples.data(), recording.samples.size()) != count) fail(path, "this sound is cut short");
  return recording;
}

}  // namespace

Recording load_recording(const fs::path& folder, Sound sound) { return load(file_of(folder, sound), Samples::Read); }

std::vector<Recording> load_recordings(const fs::path& folder) {
  const platform::SilencedStderr silenced;
  std::vector<Recording> recordings;
  recordings.reserve(sound_names.size());
  for (std::size_t index = 0; index < sound_names.size(); ++index) {
    const auto sound = static_cast<Sound>(index);
    recordings.push_back(load(file_of(folder, sound), is_streamed(sound) ? Samples::LeftInTheFile : Samples::Read));
  }
  return recordings;
}

}  // namespace toepoke::audio
