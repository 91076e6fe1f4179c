// The system's sound output. It asks the speakers for more from a thread of its own.
#pragma once

#include <cstdint>
#include <mutex>

#include "audio/speakers.hpp"

namespace toepoke::audio {

// Up to this share of full scale a mix comes out as it is. Anything louder is rounded off, which is kinder than a clip.
inline constexpr double undistorted = 0.9;

class Device {
 public:
  // Prints nothing, whether or not there is one.
  explicit Device(std::vector<Recording> recordings);
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device();

  [[nodiscard]] bool is_open() const { return id_ != 0; }

  // The only way to the speakers, since that thread uses them too.
  template <class Order>
  void tell_speakers(const Order& order) {
    const std::scoped_lock lock{mutex_};
    order(speakers_);
  }

 private:
  static void fill(void* device, std::uint8_t* bytes, int size);

  std::mutex mutex_;
  Speakers speakers_;
  std::vector<Frame> mix_;
  std::uint32_t id_ = 0;
};

}  // namespace toepoke::audio
