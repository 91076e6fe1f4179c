#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

struct stb_vorbis;

namespace toepoke::audio {

// Unpacks an Ogg Vorbis file, a piece at a time. Its bytes must outlive this.
class OggReader {
 public:
  explicit OggReader(std::string_view bytes);

  // Nothing else may be asked of one that is not.
  [[nodiscard]] bool is_open() const { return decoder_ != nullptr; }

  [[nodiscard]] int channels() const;
  [[nodiscard]] unsigned rate() const;
  [[nodiscard]] std::size_t length() const;

  // Gives how many it has filled, which is fewer only at the end.
  std::size_t read(std::span<std::int16_t> samples);
  void rewind();

 private:
  std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_;
};

}  // namespace toepoke::audio
