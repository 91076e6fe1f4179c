#include "replay/track.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include <fmt/format.h>
#include <zstd.h>

#include "core/scalar.hpp"

namespace toepoke::replay {
namespace {

constexpr int compression_level = 5;  // higher saves little, and would be felt as a hitch in the match

// Far beyond any real replay, so that no file can take all of the memory or the stack.
constexpr std::size_t most_unpacked_bytes = 2 << 20;
constexpr int most_tracks = 20'000;
constexpr int deepest = 16;
constexpr std::size_t longest_text = 200;

// Seven bits to a byte, lowest first; the eighth says that there is more.
void put_count(std::string& bytes, std::uint64_t count) {
  for (; count >= 0x80; count >>= 7) bytes.push_back(static_cast<char>(count | 0x80));
  bytes.push_back(static_cast<char>(count));
}

std::uint64_t take_count(std::string_view& bytes) {
  std::uint64_t count = 0;
  for (int shift = 0; shift < 56 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    count |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return count;
  }
  throw DamagedReplay{"a number in it has no end"};
}

void put_text(std::string& bytes, std::string_view text) {
  put_count(bytes, text.size());
  bytes += text;
}

std::string_view take_text(std::string_view& bytes) {
  const std::uint64_t size = take_count(bytes);
  if (size > bytes.size()) throw DamagedReplay{"a track in it ends too soon"};
  const std::string_view text = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return text;
}

// 0, -1, 1, -2 and so on become 0, 1, 2, 3, so that whatever is small takes one byte.
std::uint64_t folded(std::int64_t value) { return value < 0 ? -2 * value - 1 : 2 * value; }
std::int64_t unfolded(std::uint64_t count) {
  const auto half = static_cast<std::int64_t>(count / 2);
  return count % 2 == 0 ? half : -half - 1;
}

}  // namespace

std::string Track::pack() const {
  std::string bytes;
  write_to(bytes);
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd{ZSTD_createCCtx(), ZSTD_freeCCtx};
  if (!zstd) throw std::bad_alloc{};
  ZSTD_CCtx_setParameter(zstd.get(), ZSTD_c_compressionLevel, compression_level);
  ZSTD_CCtx_setParameter(zstd.get(), ZSTD_c_checksumFlag, 1);
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress2(zstd.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc{};  // there was room for the worst case, so nothing else can fail
  return packed.substr(0, size);
}

Track Track::unpack(std::string_view packed) {
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size > most_unpacked_bytes) throw DamagedReplay{"a part of it cannot be unpacked"};
  std::string bytes(size, '\0');
  if (ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) != size) {
    throw DamagedReplay{"a part of it fails its checksum"};
  }
  Track root;
  std::string_view rest = bytes;
  int tracks_left = most_tracks;
  root.read_from(rest, 0, tracks_left);
  return root;
}

void Track::write_to(std::string& bytes) const {
  put_text(bytes, name_);
  put_text(bytes, bytes_);
  put_count(bytes, branches_.size());
  for (const Track& branch : branches_) branch.write_to(bytes);
}

void Track::read_from(std::string_view& bytes, int depth, int& tracks_left) {
  if (depth > deepest || --tracks_left < 0) throw DamagedReplay{"it has too many tracks"};
  reading_ = true;
  name_ = take_text(bytes);
  bytes_ = take_text(bytes);
  for (auto count = take_count(bytes); count > 0; --count) {
    branches_.emplace_back().read_from(bytes, depth + 1, tracks_left);
  }
}

Track& Track::operator[](std::string_view name) {
  for (std::size_t tried = 0; tried < branches_.size(); ++tried) {
    if (++last_branch_ >= branches_.size()) last_branch_ = 0;
    if (branches_[last_branch_].name_ == name) return branches_[last_branch_];
  }
  last_branch_ = branches_.size();
  Track& branch = branches_.emplace_back();
  branch.name_ = name;
  branch.reading_ = reading_;
  return branch;
}

std::string_view Track::unread() {
  if (read_ == bytes_.size()) throw DamagedReplay{fmt::format("its track '{}' ends too soon", name_)};
  return std::string_view{bytes_}.substr(read_);
}

void Track::steps(std::int64_t& value, const Scale& scale) {
  const std::int64_t expected = last_value_ + (scale.glides ? last_change_ : 0);
  if (reading_) {
    std::string_view rest = unread();
    value = expected + unfolded(take_count(rest));
    read_ = bytes_.size() - rest.size();
    const auto exact = static_cast<double>(value);
    if (exact < scale.lowest * scale.steps - 1 || exact > scale.highest * scale.steps + 1) {
      throw DamagedReplay{fmt::format("its '{}' cannot be {}", name_, exact / scale.steps)};
    }
  } else {
    put_count(bytes_, folded(value - expected));
  }
  last_change_ = value - last_value_;
  last_value_ = value;
}

void Track::number(double& value, const Scale& scale) {
  if (reading_ && bytes_.empty()) return;
  std::int64_t count = reading_ ? 0 : std::llround(between(value, scale.lowest, scale.highest) * scale.steps);
  steps(count, scale);
  if (reading_) value = between(static_cast<double>(count) / scale.steps, scale.lowest, scale.highest);
}

void Track::whole(int& value, int lowest, int highest) {
  double exact = value;
  number(exact, {static_cast<double>(lowest), static_cast<double>(highest)});
  value = static_cast<int>(exact);
}

void Track::flag(bool& value) {
  int bit = value ? 1 : 0;
  whole(bit, 0, 1);
  value = bit == 1;
}

// A 0 for the same again, or a 1 and the new text.
const std::string& Track::next_text(std::string_view to_write) {
  if (reading_) {
    std::string_view rest = unread();
    if (take_count(rest) != 0) last_text_ = take_text(rest).substr(0, longest_text);
    read_ = bytes_.size() - rest.size();
  } else if (to_write == last_text_) {
    put_count(bytes_, 0);
  } else {
    put_count(bytes_, 1);
    put_text(bytes_, last_text_ = to_write);
  }
  return last_text_;
}

void Track::text(std::string& value) {
  if (!reading_ || !bytes_.empty()) value = next_text(value);
}

bool Track::choice(std::size_t& place, std::span<const std::string_view> names) {
  if (reading_ && bytes_.empty()) return false;
  const auto found = std::ranges::find(names, next_text(names[place]));
  if (found == names.end()) return false;
  place = found - names.begin();
  return true;
}

}  // namespace toepoke::replay
