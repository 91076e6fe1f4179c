#include "replay/gif.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <unordered_map>
#include <utility>
#include <vector>

#include <cgif.h>

namespace toepoke::replay {
namespace {

using Rgb = std::uint32_t;

constexpr std::size_t most_colours = 255;  // the last entry is for a pixel that has not changed
constexpr std::uint8_t unchanged = most_colours;

int channel(Rgb colour, int index) { return static_cast<int>(colour >> (8 * index) & 0xff); }

int difference(Rgb a, Rgb b) {
  int sum = 0;
  for (int index = 0; index < 3; ++index)
    sum += (channel(a, index) - channel(b, index)) * (channel(a, index) - channel(b, index));
  return sum;
}

// Dithering would blur pixel art, so the palette is picked from the frame's own colours, one at a time. The next is
// always the one that is worst served so far: far from all that have been picked, and on many pixels.
class FramePalette {
 public:
  explicit FramePalette(const std::vector<Rgb>& pixels) {
    struct Candidate {
      Rgb colour = 0;
      int uses = 0;
      int error = 3 * 255 * 255;
      std::uint8_t entry = 0;
    };
    std::unordered_map<Rgb, int> uses;
    for (const Rgb pixel : pixels) ++uses[pixel];
    std::vector<Candidate> candidates;
    candidates.reserve(uses.size());
    for (const auto& [colour, count] : uses) candidates.push_back({colour, count});

    const auto need = [](const Candidate& one) { return std::pair{std::sqrt(one.uses) * one.error, one.colour}; };
    for (std::size_t entry = 0; entry < std::min(most_colours, candidates.size()); ++entry) {
      const Rgb picked = std::ranges::max(candidates, {}, need).colour;
      for (int index = 0; index < 3; ++index)
        table.at(3 * entry + index) = static_cast<std::uint8_t>(channel(picked, index));
      for (Candidate& candidate : candidates) {
        const int error = difference(candidate.colour, picked);
        if (error < candidate.error)
          candidate = {candidate.colour, candidate.uses, error, static_cast<std::uint8_t>(entry)};
      }
    }
    for (const Candidate& candidate : candidates) entries_[candidate.colour] = candidate.entry;
  }

  [[nodiscard]] std::uint8_t entry_for(Rgb colour) const { return entries_.at(colour); }

  std::array<std::uint8_t, 3 * (most_colours + 1)> table{};

 private:
  std::unordered_map<Rgb, std::uint8_t> entries_;
};

void check(bool worked) {
  if (!worked) throw std::runtime_error{"libcgif could not make the GIF"};
}

}  // namespace

struct GifWriter::Encoder {
  std::string bytes;
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif{nullptr, cgif_close};
  std::vector<Rgb> shown;  // the last frame
};

GifWriter::GifWriter(int width, int height) : encoder_{std::make_unique<Encoder>()} {
  CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                     .width = static_cast<std::uint16_t>(width),
                     .height = static_cast<std::uint16_t>(height),
                     .pWriteFn =
                         [](void* bytes, const std::uint8_t* more, std::size_t count) {
                           static_cast<std::string*>(bytes)->append(more, more + count);
                           return 0;
                         },
                     .pContext = &encoder_->bytes};
  encoder_->gif.reset(cgif_newgif(&config));
  check(encoder_->gif != nullptr);
}

GifWriter::~GifWriter() = default;

void GifWriter::add(std::span<const std::uint8_t> rgba, int hundredths_of_a_second) {
  std::vector<Rgb> pixels(rgba.size() / 4);
  for (std::size_t i = 0; i < pixels.size(); ++i)
    pixels[i] = rgba[4 * i] | rgba[4 * i + 1] << 8 | rgba[4 * i + 2] << 16;
  FramePalette palette{pixels};

  // Leaving out what has not changed helps a still camera. Under a moving one it only breaks up the runs of a colour.
  const std::vector<Rgb>& shown = encoder_->shown;
  std::size_t changes = 0;
  for (std::size_t i = 0; i < shown.size(); ++i) changes += pixels[i] == shown[i] ? 0 : 1;
  const bool still = !shown.empty() && changes < pixels.size() / 16;

  std::vector<std::uint8_t> entries(pixels.size());
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    entries[i] = still && pixels[i] == shown[i] ? unchanged : palette.entry_for(pixels[i]);
  }
  CGIF_FrameConfig frame{.pLocalPalette = palette.table.data(),
                         .pImageData = entries.data(),
                         .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS,
                         .delay = static_cast<std::uint16_t>(hundredths_of_a_second),
                         .numLocalPaletteEntries = most_colours + 1,
                         .transIndex = unchanged};
  check(cgif_addframe(encoder_->gif.get(), &frame) == CGIF_OK);
  encoder_->shown = std::move(pixels);
}

std::string GifWriter::finish() {
  check(cgif_close(encoder_->gif.release()) == CGIF_OK);
  return std::move(encoder_->bytes);
}

}  // namespace toepoke::replay
