#include "audio/ogg_reader.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

namespace toepoke::audio {

OggReader::OggReader(std::string_view bytes)
    : decoder_{stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                      static_cast<int>(bytes.size()), nullptr, nullptr),
               stb_vorbis_close} {}

int OggReader::channels() const { return stb_vorbis_get_info(decoder_.get()).channels; }

unsigned OggReader::rate() const { return stb_vorbis_get_info(decoder_.get()).sample_rate; }

std::size_t OggReader::length() const { return stb_vorbis_stream_length_in_samples(decoder_.get()); }

std::size_t OggReader::read(std::span<std::int16_t> samples) {
  return stb_vorbis_get_samples_short_interleaved(decoder_.get(), 1, samples.data(), static_cast<int>(samples.size()));
}

void OggReader::rewind() { stb_vorbis_seek_start(decoder_.get()); }

}  // namespace toepoke::audio
