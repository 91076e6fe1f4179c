// The baked sounds, read from their files. This needs no device.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "audio/cue.hpp"

namespace toepoke::audio {

// It has one channel, and either its samples or the Ogg file that they can be had from.
struct Recording {
  std::vector<std::int16_t> samples;
  std::string ogg;
  std::size_t length = 0;  // samples
  unsigned rate = 0;       // samples a second
};

// All of one sound's samples, from a folder such as sounds/. Throws FileError.
Recording load_recording(const std::filesystem::path& folder, Sound sound);

// One for each Sound, in their order. Those that are streamed are checked, but left as Ogg. Throws FileError.
std::vector<Recording> load_recordings(const std::filesystem::path& folder);

}  // namespace toepoke::audio
