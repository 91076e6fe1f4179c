#include "replay/gif.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gif_lib.h>

namespace toepoke::replay {
namespace {

using Rgb = std::uint32_t;

constexpr int bits_of_colour = 8;
constexpr std::size_t most_colours = 255;  // the last entry is for a pixel that has not changed
constexpr std::uint8_t unchanged = most_colours;

std::uint8_t channel(Rgb colour, int index) { return static_cast<std::uint8_t>(colour >> (8 * index)); }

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
      table.at(entry) = {channel(picked, 0), channel(picked, 1), channel(picked, 2)};
      for (Candidate& candidate : candidates) {
        const int error = difference(candidate.colour, picked);
        if (error < candidate.error)
          candidate = {candidate.colour, candidate.uses, error, static_cast<std::uint8_t>(entry)};
      }
    }
    for (const Candidate& candidate : candidates) entries_[candidate.colour] = candidate.entry;
  }

  [[nodiscard]] std::uint8_t entry_for(Rgb colour) const { return entries_.at(colour); }

  std::array<GifColorType, most_colours + 1> table{};

 private:
  std::unordered_map<Rgb, std::uint8_t> entries_;
};

void check(int result) {
  if (result != GIF_OK) throw std::runtime_error{"giflib could not make the GIF"};
}

int append(GifFileType* gif, const GifByteType* more, int count) {
  static_cast<std::string*>(gif->UserData)->append(more, more + count);
  return count;
}

int close_gif(GifFileType* gif) { return EGifCloseFile(gif, nullptr); }

// In the words that every browser took from Netscape.
void go_round_for_ever(GifFileType* gif) {
  constexpr std::string_view name = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> no_limit{1, 0, 0};
  check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif, name.size(), name.data()));
  check(EGifPutExtensionBlock(gif, no_limit.size(), no_limit.data()));
  check(EGifPutExtensionTrailer(gif));
}

}  // namespace

struct GifWriter::Encoder {
  std::string bytes;
  std::unique_ptr<GifFileType, decltype(&close_gif)> gif{nullptr, close_gif};
  std::vector<Rgb> shown;  // the last frame
};

GifWriter::GifWriter(int width, int height) : encoder_{std::make_unique<Encoder>()} {
  encoder_->gif.reset(EGifOpen(&encoder_->bytes, append, nullptr));
  GifFileType* const gif = encoder_->gif.get();
  if (!gif) throw std::bad_alloc{};
  EGifSetGifVersion(gif, true);
  check(EGifPutScreenDesc(gif, width, height, bits_of_colour, 0, nullptr));
  go_round_for_ever(gif);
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

  GifFileType* const gif = encoder_->gif.get();
  const GraphicsControlBlock timing{
      .DisposalMode = DISPOSE_DO_NOT, .DelayTime = hundredths_of_a_second, .TransparentColor = unchanged};
  std::array<GifByteType, 4> packed{};
  EGifGCBToExtension(&timing, packed.data());
  check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));
  const ColorMapObject colours{
      .ColorCount = most_colours + 1, .BitsPerPixel = bits_of_colour, .Colors = palette.table.data()};
  check(EGifPutImageDesc(gif, 0, 0, gif->SWidth, gif->SHeight, false, &colours));
  check(EGifPutLine(gif, entries.data(), static_cast<int>(entries.size())));
  encoder_->shown = std::move(pixels);
}

std::string GifWriter::finish() {
  check(close_gif(encoder_->gif.release()));
  return std::move(encoder_->bytes);
}

}  // namespace toepoke::replay
