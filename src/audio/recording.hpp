// The baked sounds, read from their files. This needs no device.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "audio/cue.hpp"

namespace toepoke::audio {

struct Recording {
  std::vector<std::int16_t> samples;  // one channel, since OpenAL pans no other kind
  unsigned rate = 0;                  // samples a second
  std::filesystem::path file;
};

// All of one sound, from a folder such as sounds/. Throws FileError.
Recording load_recording(const std::filesystem::path& folder, Sound sound);

// One for each Sound, in their order. Those that are streamed are checked, but have no samples. Throws FileError.
std::vector<Recording> load_recordings(const std::filesystem::path& folder);

}  // namespace toepoke::audio
