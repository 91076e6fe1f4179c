#include "widgets/pen.hpp"

#include "view/kits/vision.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int cap_padding = 3;
constexpr int cap_gap = 3;
constexpr int round_cap_size = 12;
constexpr int action_gap = 5;
constexpr int prompt_gap = 14;

constexpr Area whole_screen{0, 0, view::screen_width, view::screen_height};

}  // namespace

sf::RenderTarget& Pen::flush() {
  batch_.flush(canvas_);
  return canvas_;
}

int Pen::width(const Cap& cap) const {
  return cap.round || cap.icon ? round_cap_size : std::max(width(cap.label), 4) + 2 * cap_padding;
}

int Pen::width(const KeyCaps& keys) const {
  int total = 0;
  for (const Cap& cap : keys) total += width(cap) + cap_gap;
  return std::max(total - cap_gap, 0);
}

int Pen::width(const Prompt& prompt) const { return width(prompt.keys) + action_gap + width(prompt.action); }

void Pen::write(std::string_view text, Pixel at, int room, const TextStyle& style) {
  const std::string fitted = font().fitted(text, room / style.scale);
  written_.emplace_back(text);
  if (fitted != text) cut_.emplace_back(text);
  font().draw(batch_, fitted, at, style);
}

void Pen::draw_cap(const Cap& cap, Pixel at) {
  const Pixel centre = at + Pixel{width(cap) / 2, view::Font::height / 2};
  if (cap.round) {
    const Box disc{at.x, at.y - 2, round_cap_size + (cap.icon ? 1 : 0), round_cap_size - 1};
    view::outlined(batch_, colours::ink, [&](Painter& on) {
      view::draw_ellipse(on, {disc.left, disc.top + 1, disc.width, disc.height}, cap.round->dark);
      view::draw_ellipse(on, disc, cap.round->mid);
    });
  } else if (!cap.icon) {
    view::draw_raised_plate(batch_, {at.x, at.y - 1, width(cap), view::Font::height + 3},
                            {colours::concrete.light, colours::steel.light, colours::white});
  }
  if (cap.icon && cap.round) {
    const view::Stamp& symbol = art_.icons.at(static_cast<std::size_t>(*cap.icon));
    view::draw_stamp(batch_, symbol, centre - symbol.size / 2, {{'l', colours::white}});
  } else if (cap.icon) {
    icon(*cap.icon, centre, white);
  } else {
    font().draw(batch_, cap.label, {centre.x, at.y},
                {.colour = cap.round ? colours::white : colours::panel.dark, .align = Align::Centre});
  }
}

void Pen::write(const KeyCaps& keys, Pixel at) {
  for (const Cap& cap : keys) {
    draw_cap(cap, at);
    written_.push_back(cap.label);
    at.x += width(cap) + cap_gap;
  }
}

void Pen::write(std::span<const Prompt> prompts, Pixel at, int room) {
  int total = -prompt_gap;
  std::size_t count = 0;
  while (count < prompts.size() && total + prompt_gap + width(prompts[count]) <= room) {
    total += prompt_gap + width(prompts[count++]);
  }
  at.x -= total / 2;
  for (const Prompt& prompt : prompts.first(count)) {
    if (prompt.nav != input::Nav::None) hot_spot({{at.x - 4, at.y - 5, width(prompt) + 8, 17}, {}, prompt.nav});
    write(prompt.keys, at);
    write(prompt.action, {at.x + width(prompt.keys) + action_gap, at.y}, room);
    at.x += width(prompt) + prompt_gap;
  }
  for (const Prompt& prompt : prompts.subspan(count)) cut_.push_back(prompt.action);
}

void Pen::paragraph(std::string_view text, Box area, const TextStyle& style) {
  for (int top = area.top; !text.empty(); top += line_height) {
    const bool last = top + line_height + view::Font::height > view::bottom_of(area);
    const std::string_view line = last ? text : font().first_line(text, area.width);
    write(line, {area.left + area.width / 2, top}, area.width, central(style));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

TextStyle lettering_on(Colour ground) {
  constexpr double pale = 80;
  if (view::seen_with(view::Vision::Greyscale, ground).x > pale)
    return {.colour = colours::panel.dark, .align = Align::Centre};
  return {.align = Align::Centre, .outline = true};
}

void Pen::nameplate(std::string_view text, Box plate, const Ramp& colour) {
  const int room = plate.width - 4;
  const int scale = 2 * width(text) <= room - padding && plate.height > 2 * view::Font::height + 4 ? 2 : 1;
  TextStyle style = lettering_on(colour.mid);
  view::draw_raised_plate(batch_, plate, colour);
  if (constexpr int two_lines = line_height + view::Font::height; width(text) > room && plate.height > two_lines + 2) {
    paragraph(text, {plate.left + 2, plate.top + (plate.height - two_lines) / 2, room, two_lines}, style);
    return;
  }
  style.scale = scale;
  write(text, {plate.left + plate.width / 2, plate.top + (plate.height - view::Font::height * scale) / 2}, room, style);
}

void Pen::icon(Icon icon, Pixel centre, const Ramp& colour) {
  const view::Stamp& stamp = art_.icons.at(static_cast<std::size_t>(icon));
  view::outlined(batch_, colours::ink, [&](Painter& on) {
    view::draw_stamp(on, stamp, centre - stamp.size / 2,
                     {{'l', colour.light}, {'m', colour.mid}, {'d', colour.dark}, {'k', colours::panel.dark}});
  });
}

void Pen::shirt(const Kit& kit, Pixel centre) { view::draw_shirt(batch_, art().props, kit, centre); }

void Pen::figure(const Kit& kit, const Look& look, view::Portraits::Pose pose, Pixel feet, int zoom) {
  view::Turned large = view::enlarged(batch_, feet, zoom);
  view::draw_ellipse(large, view::centred({}, {15, 6}), colours::shadow);
  portraits().draw_figure(large, kit, look, pose, {});
}

void Pen::panel(Box area) {
  batch_.fill({area.left + 3, area.top + 3, area.width, area.height}, {colours::ink, 120});
  view::draw_plate(batch_, view::grown(area, -1), {colours::panel.dark, 244});
  view::draw_border(batch_, view::grown(area, -1), 1, colours::panel.light);
}

// The running edge of the match's banners.
void Pen::stripes(Box band) {
  constexpr int stripe = 12;
  view::draw_plate(batch_, band, colours::gold.dark);
  for (int x = band.left + now_ / beat % (2 * stripe) - stripe; x < view::right_of(band); x += 2 * stripe) {
    if (Box part; band.intersects({x, band.top, stripe, band.height}, part)) batch_.fill(part, colours::gold.mid);
  }
}

void Pen::page(std::string_view title) {
  constexpr int check = 24;
  constexpr int header_height = 32;
  batch_.fill(whole_screen, {backdrop, 218});
  const int drift = now_ / beat % (2 * check);
  for (int y = drift - 2 * check, row = 0; y < view::screen_height; y += check, ++row) {
    for (int x = drift - (2 + row % 2) * check; x < view::screen_width; x += 2 * check) {
      batch_.fill({x, y, check, check}, {blue.mid, 30});
    }
  }
  batch_.fill({0, 0, view::screen_width, header_height}, colours::panel.mid);
  batch_.fill({0, header_height - 10, view::screen_width, 10}, mix(colours::panel.mid, colours::panel.dark, 0.5));
  stripes({0, header_height, view::screen_width, 3});
  write(title, {middle, 7}, body.width, {.colour = colours::ink, .align = Align::Centre, .scale = 3, .outline = true});
  write(title, {middle, 5}, body.width, central(heading, 3));
}

Box Pen::dialog(std::string_view title, Pixel content) {
  content.x = std::min(std::max(content.x, 2 * width(title)), view::screen_width - 4 * padding);
  const Box area = view::centred({middle, (view::screen_height - view::footer_height - line_height) / 2},
                                 content + Pixel{2 * padding, title_height + 2 * padding + 2});
  batch_.fill(whole_screen, {colours::ink, 120});
  panel(area);
  batch_.fill({area.left + 2, area.top + 2, area.width - 4, title_height - 2}, colours::panel.mid);
  stripes({area.left + 2, area.top + title_height, area.width - 4, 2});
  write(title, {middle, area.top + 7}, content.x, central(heading, 2));
  return {{area.left + padding, area.top + title_height + padding + 2}, content};
}

void Pen::footer(std::span<const Prompt> prompts) {
  const Box band{0, view::screen_height - view::footer_height, view::screen_width, view::footer_height};
  batch_.fill(band, {colours::ink, 215});
  write(prompts, {middle, band.top + 6}, view::screen_width - padding);
}

void Pen::caption(std::string_view text) {
  if (text.empty()) return;
  const int room = body.width - 2 * padding;
  const Box plate = view::centred({middle, view::screen_height - view::footer_height - 12},
                                  {std::min(width(text), room) + 2 * padding, 15});
  view::draw_plate(batch_, plate, {colours::ink, 215});
  write(text, {middle, plate.top + 4}, room, central(heading));
}

}  // namespace toepoke::widgets
