// A person as menus show him: his marker, his face and his name.
#pragma once

#include "match/identity.hpp"
#include "people/profile.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

struct Likeness {
  Identity who;
  people::Face face;
};

constexpr int person_height = 16;
constexpr int widest_name = 97;
constexpr int person_width = 39 + widest_name;

void draw_head(Pen& pen, const Likeness& person, Pixel centre);

// All three, on a line that begins at `left` and is centred on its height.
void draw_person(Pen& pen, const Likeness& person, Pixel left, const TextStyle& style = menu::plain);

// From head to foot, in the colour of his marker, and `zoom` times as large as on the pitch.
void draw_figure(Pen& pen, const Likeness& person, view::Portraits::Pose pose, Pixel feet, int zoom);

}  // namespace toepoke::widgets
