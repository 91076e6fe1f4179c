#include "view/paint/stamp.hpp"

#include <fmt/format.h>

#include "files/yaml.hpp"

namespace toepoke::view {
namespace {

constexpr char clear = '.';

std::vector<std::string_view> split_at_spaces(std::string_view text) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find(' '));
    if (!part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(part.size() + 1, text.size()));
  }
  return parts;
}

void add_run(Stamp& stamp, Box run, char symbol) {
  const auto above = std::ranges::find_if(stamp.patches, [&](const Stamp::Patch& patch) {
    return patch.symbol == symbol && patch.box.left == run.left && patch.box.width == run.width &&
           bottom_of(patch.box) == run.top;
  });
  if (above == stamp.patches.end()) {
    stamp.patches.push_back({run, symbol});
  } else {
    ++above->box.height;
  }
}

void add_row(Stamp& stamp, std::string_view row) {
  stamp.size.x = static_cast<int>(row.size());
  for (int x = 0; x < stamp.size.x;) {
    const int end = static_cast<int>(std::min(row.find_first_not_of(row[x], x), row.size()));
    if (row[x] != clear) add_run(stamp, {x, stamp.size.y, end - x, 1}, row[x]);
    x = end;
  }
  ++stamp.size.y;
}

}  // namespace

std::vector<Stamp> read_stamps(const files::Yaml& rows, std::string_view symbols) {
  std::vector<Stamp> frames;
  for (const files::Yaml& row : rows.items()) {
    if (const auto stray = row.text().find_first_not_of(fmt::format("{}{} ", symbols, clear));
        stray != std::string::npos) {
      row.fail(fmt::format("character {} of this row has no colour; use . or one of {}", stray + 1, symbols));
    }
    const auto parts = split_at_spaces(row.text());
    if (parts.empty()) row.fail("this row is empty; write . for a clear pixel");
    if (frames.empty()) frames.resize(parts.size());
    if (parts.size() != frames.size()) {
      row.fail(fmt::format("this row has {} frames; it should have {}, like the first", parts.size(), frames.size()));
    }
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
      const Pixel size = frames[frame].size;
      if (size.y > 0 && std::ssize(parts[frame]) != size.x) {
        row.fail(fmt::format("frame {} is {} wide in this row; it should be {}, as in the first", frame + 1,
                             parts[frame].size(), size.x));
      }
      add_row(frames[frame], parts[frame]);
    }
  }
  if (frames.empty()) rows.fail(fmt::format("'{}' has no rows; give it at least one", rows.key()));
  return frames;
}

void draw_stamp(Painter& painter, const Stamp& stamp, Pixel top_left, std::initializer_list<Ink> inks) {
  for (const auto& [box, symbol] : stamp.patches) {
    const Ink* const ink = std::ranges::find(inks, symbol, &Ink::symbol);
    if (ink != inks.end())
      painter.fill({top_left.x + box.left, top_left.y + box.top, box.width, box.height}, ink->paint);
  }
}

const Stamp& frame_at(const std::vector<Stamp>& frames, double progress) {
  const int count = static_cast<int>(frames.size());
  return frames[std::clamp(static_cast<int>(progress * count), 0, count - 1)];
}

}  // namespace toepoke::view
