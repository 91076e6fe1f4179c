// A small picture written as rows of characters. Each character stands for a colour that is chosen when it is drawn.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "view/paint/painter.hpp"

namespace toepoke::files {
class Yaml;
}

namespace toepoke::view {

struct Stamp {
  struct Patch {
    Box box;
    char symbol = 0;
  };

  Pixel size;
  std::vector<Patch> patches;  // like pixels are merged, which makes a letter about four boxes
};

struct Ink {
  char symbol;
  Paint paint;
};

// A list of rows, in which frames stand side by side with a space between them. `.` is clear. Throws FileError unless
// the rows line up and every other character is among `symbols`.
std::vector<Stamp> read_stamps(const files::Yaml& rows, std::string_view symbols);

// Symbols that are given no ink stay clear.
void draw_stamp(Painter& painter, const Stamp& stamp, Pixel top_left, std::initializer_list<Ink> inks);

// The frame that shows `progress` of the way, from 0 to 1, through an animation.
const Stamp& frame_at(const std::vector<Stamp>& frames, double progress);

}  // namespace toepoke::view
