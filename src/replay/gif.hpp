// Makes an animated GIF, a frame at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace toepoke::replay {

class GifWriter {
 public:
  GifWriter(int width, int height);
  ~GifWriter();

  // Four bytes to a pixel, row by row. Each frame has its own palette, which is exact for up to 255 colours.
  void add(std::span<const std::uint8_t> rgba, int hundredths_of_a_second);

  // The file's bytes. Nothing can be added afterwards.
  std::string finish();

 private:
  struct Encoder;  // keeps giflib out of this header

  std::unique_ptr<Encoder> encoder_;
};

}  // namespace toepoke::replay
