#include "widgets/likeness.hpp"

#include "files/words.hpp"
#include "view/badges.hpp"
#include "view/kits/kit_choice.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {
namespace {

// A colour that the palette no longer has is drawn as its first.
Look look_of(const people::Face& face, const assets::Palette& palette) {
  const auto ramp = [](const assets::RampSet& set, const std::string& name) {
    return set.all().at(files::place_among(name, set.names()).value_or(0));
  };
  Look look{face.hairstyle,
            ramp(palette.hair, face.hair),
            ramp(palette.skin, face.skin),
            palette.cloth["black"],
            face.complexion,
            face.features};
  if (!face.headwear_colour.empty()) look.headwear_colour = ramp(palette.cloth, face.headwear_colour);
  return look;
}

Kit kit_of(const Identity& who) {
  Kit kit = view::all_in(colours::of_marker(who.marker));
  kit.shorts = kit.trim = menu::white;
  return kit;
}

}  // namespace

void draw_head(Pen& pen, const Likeness& person, Pixel centre) {
  pen.portraits().draw_head(pen.painter(), kit_of(person.who), look_of(person.face, pen.art().palette), centre);
}

void draw_person(Pen& pen, const Likeness& person, Pixel left, const TextStyle& style) {
  view::draw_badge(pen.painter(), pen.font(), person.who, left + Pixel{9, 0});
  draw_head(pen, person, left + Pixel{28, 0});
  pen.write(person.who.title(), left + Pixel{person_width - widest_name, -view::Font::height / 2}, widest_name, style);
}

void draw_figure(Pen& pen, const Likeness& person, view::Portraits::Pose pose, Pixel feet, int zoom) {
  view::Turned large = view::enlarged(pen.painter(), feet, zoom);
  view::draw_ellipse(large, view::centred({}, {15, 6}), colours::shadow);
  pen.portraits().draw_figure(large, kit_of(person.who), look_of(person.face, pen.art().palette), pose, {});
}

}  // namespace toepoke::widgets
