#include "widgets/likeness.hpp"

#include "catalogue/team_document.hpp"
#include "files/words.hpp"
#include "view/badges.hpp"
#include "view/kits/kit_choice.hpp"

namespace toepoke::widgets {
namespace {

// A colour that the palette no longer has is drawn as its first.
Look look_from(people::Face face, const assets::Palette& palette) {
  const auto mend = [](std::string& colour, const assets::RampSet& set) {
    colour = set.names().at(files::place_among(colour, set.names()).value_or(0));
  };
  mend(face.hair, palette.hair);
  mend(face.skin, palette.skin);
  if (!face.headwear_colour.empty()) mend(face.headwear_colour, palette.cloth);
  return catalogue::look_of(face, "", palette);
}

Kit kit_of(const Identity& who) {
  Kit kit = view::all_in(colours::of_marker(who.marker));
  kit.shorts = kit.trim = menu::white;
  return kit;
}

}  // namespace

void draw_head(Pen& pen, const Likeness& person, Pixel centre) {
  pen.portraits().draw_head(pen.painter(), kit_of(person.who), look_from(person.face, pen.art().palette), centre);
}

void draw_person(Pen& pen, const Likeness& person, Pixel left, const TextStyle& style) {
  view::draw_badge(pen.painter(), pen.font(), person.who, left + Pixel{9, 0});
  draw_head(pen, person, left + Pixel{28, 0});
  pen.write(person.who.title(), left + Pixel{person_width - widest_name, -view::Font::height / 2}, widest_name, style);
}

void draw_figure(Pen& pen, const Likeness& person, view::Portraits::Pose pose, Pixel feet, int zoom) {
  pen.figure(kit_of(person.who), look_from(person.face, pen.art().palette), pose, feet, zoom);
}

}  // namespace toepoke::widgets
