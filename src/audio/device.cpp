#include "audio/device.hpp"

#include <cmath>

#include <SDL.h>

#include "platform/silenced_stderr.hpp"

namespace toepoke::audio {
namespace {

// More would make a kick sound late, and fewer would crackle on a busy machine.
constexpr int frames_at_a_time = 512;

std::int16_t sample_of(double level) {
  constexpr double room = 1 - undistorted;
  const double excess = std::abs(level) - undistorted;
  if (excess > 0) level = std::copysign(undistorted + room * std::tanh(excess / room), level);
  return static_cast<std::int16_t>(level * SDL_MAX_SINT16);
}

}  // namespace

Device::Device(std::vector<Recording> recordings) : speakers_{std::move(recordings)} {
  const platform::SilencedStderr silenced;
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // or it swallows Ctrl+C
  SDL_SetHint(SDL_HINT_APP_NAME, "Toepoke");
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const SDL_AudioSpec wanted{.freq = output_rate,
                             .format = AUDIO_S16SYS,
                             .channels = 2,
                             .samples = frames_at_a_time,
                             .callback = fill,
                             .userdata = this};
  // With no device named, it follows the system's choice as that changes.
  id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (is_open()) SDL_PauseAudioDevice(id_, 0);
}

Device::~Device() {
  if (is_open()) SDL_CloseAudioDevice(id_);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Device::fill(void* device, std::uint8_t* bytes, int size) {
  Device& self = *static_cast<Device*>(device);
  const std::span samples{reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)};
  self.mix_.assign(samples.size() / 2, {});
  self.tell_speakers([&](Speakers& speakers) { speakers.mix_into(self.mix_); });
  for (std::size_t at = 0; at < samples.size(); ++at) samples[at] = sample_of(self.mix_[at / 2][at % 2]);
}

}  // namespace toepoke::audio
