#include "audio/recording.hpp"

#include <cstring>
#include <fstream>
#include <sstream>

#include <SDL.h>
#include <fmt/format.h>

#include "audio/ogg_reader.hpp"
#include "core/file_error.hpp"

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

void require_one_channel(int channels, const fs::path& path) {
  if (channels != 1) fail(path, "this sound should have one channel");
}

Recording read_wav(const std::string& bytes, const fs::path& path) {
  SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
  SDL_AudioSpec format{};
  Uint8* start = nullptr;
  Uint32 size = 0;
  if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &format, &start, &size))
    fail(path, "this is not a WAV or Ogg file, or it is damaged or cut short");
  const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner{start, SDL_FreeWAV};
  require_one_channel(format.channels, path);

  SDL_AudioCVT to_16_bits{};
  SDL_BuildAudioCVT(&to_16_bits, format.format, 1, format.freq, AUDIO_S16SYS, 1, format.freq);
  std::vector<std::int16_t> samples(std::size_t{size} * to_16_bits.len_mult / sizeof(std::int16_t) + 1);
  to_16_bits.buf = static_cast<Uint8*>(std::memcpy(samples.data(), start, size));
  to_16_bits.len = static_cast<int>(size);
  SDL_ConvertAudio(&to_16_bits);
  samples.resize(to_16_bits.len_cvt / sizeof(std::int16_t));
  if (samples.empty()) fail(path, "this sound is cut short");
  return {.samples = samples, .length = samples.size(), .rate = static_cast<unsigned>(format.freq)};
}

enum class Samples : std::uint8_t { Unpacked, LeftAsOgg };

Recording read_ogg(const std::string& bytes, const fs::path& path, Samples wanted) {
  OggReader reader{bytes};
  if (!reader.is_open()) fail(path, "this Ogg file is damaged");
  require_one_channel(reader.channels(), path);
  Recording recording{.length = reader.length(), .rate = reader.rate()};
  if (recording.length == 0 || !has_last_page(bytes)) fail(path, "this sound is cut short");
  if (wanted == Samples::LeftAsOgg) {
    recording.ogg = bytes;
  } else {
    recording.samples.resize(std::min(recording.length, longest_sound));
    if (reader.read(recording.samples) != recording.length) fail(path, "this sound is cut short");
  }
  return recording;
}

Recording load(const fs::path& path, Samples wanted) {
  const std::string bytes = bytes_of(path);
  return bytes.starts_with("OggS") ? read_ogg(bytes, path, wanted) : read_wav(bytes, path);
}

}  // namespace

Recording load_recording(const fs::path& folder, Sound sound) {
  return load(file_of(folder, sound), Samples::Unpacked);
}

std::vector<Recording> load_recordings(const fs::path& folder) {
  std::vector<Recording> recordings;
  recordings.reserve(sound_names.size());
  for (std::size_t index = 0; index < sound_names.size(); ++index) {
    const auto sound = static_cast<Sound>(index);
    recordings.push_back(load(file_of(folder, sound), is_streamed(sound) ? Samples::LeftAsOgg : Samples::Unpacked));
  }
  return recordings;
}

}  // namespace toepoke::audio
