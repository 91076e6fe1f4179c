#include "widgets/tactics_board.hpp"

#include "catalogue/team_file.hpp"
#include "view/names.hpp"
#include "view/paint/shapes.hpp"
#include "view/refereeing.hpp"
#include "widgets/rows.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

Pixel place_on(Box pitch, const Spot& spot, const Style& style) {
  const Vec2 share = spot.role == Role::Keeper ? Vec2{0.5, 0.91}
                                               : Vec2{0.5 - spot.place.y * (0.35 + 0.07 * style.width),
                                                      0.44 - spot.place.x * 0.26 - 0.08 * style.depth};
  return {pitch.left + view::whole(share.x * pitch.width), pitch.top + view::whole(share.y * pitch.height)};
}

constexpr double tiring = 0.35;  // fatigue
constexpr double worn_out = 0.65;

// A star for a trait, and then his card and his energy.
void draw_marks(Pen& pen, const Footballer& player, const SquadCondition& condition, Pixel left) {
  if (player.trait != Trait::None) pen.icon(Icon::Star, left + Pixel{3, 0}, colours::gold);
  const auto his = condition.find(player.id);
  if (his == condition.end()) return;
  if (!absence_of(his->second).empty()) {
    pen.write(his->second.injured_for > 0 ? "Hurt" : "Ban", left + Pixel{10, -3}, 30,
              {.colour = colours::red.light, .outline = true});
    return;
  }
  if (his->second.booked) view::draw_card(pen.painter(), left + Pixel{13, 0}, CardColour::Yellow, 1.7);
  draw_energy(pen.painter(), his->second.fatigue, {left + Pixel{19, -1}, {18, 3}});
}

std::optional<Ramp> highlight(const SquadCursor& cursor, int place) {
  if (cursor.held == place) return green;
  return cursor.on == place ? std::optional{lit} : std::nullopt;
}

}  // namespace

Condition condition_of(const Fitness& fitness) {
  return {fitness.tiredness / 100.0, fitness.yellows + 1 == yellows_for_a_ban, fitness.injured_for, fitness.banned_for};
}

std::string absence_of(const Condition& condition) {
  if (condition.injured_for > 0) return "Injured for " + std::to_string(condition.injured_for);
  return condition.banned_for > 0 ? "Banned for " + std::to_string(condition.banned_for) : "";
}

void draw_energy(Painter& painter, double fatigue, Box bar) {
  const Ramp colour =
      std::array{green, colours::gold, colours::red}.at((fatigue >= tiring ? 1 : 0) + (fatigue >= worn_out ? 1 : 0));
  view::draw_plate(painter, bar, colours::ink);
  bar.width = view::whole(bar.width * (1 - fatigue));
  painter.fill(bar, colour.light);
}

Box draw_board(Painter& painter, Box area) {
  constexpr int stripes = 10;
  constexpr view::Paint line{colours::chalk, 170};
  view::draw_plate(painter, area, grass);
  for (int stripe = 0; stripe < stripes; stripe += 2) {
    painter.fill({area.left, area.top + area.height * stripe / stripes, area.width, area.height / stripes}, pale_grass);
  }
  const Box field = view::grown(area, -board_margin);
  const Pixel centre{field.left + field.width / 2, field.top + field.height / 2};
  const Pixel box{field.width / 2, field.height / 7};
  view::draw_border(painter, field, 1, line);
  painter.fill({field.left, centre.y, field.width, 1}, line);
  view::draw_ring(painter, view::centred(centre, {49, 49}), {1, 1}, line);
  for (const int top : {field.top, view::bottom_of(field) - box.y})
    view::draw_border(painter, {{centre.x - box.x / 2, top}, box}, 1, line);
  return field;
}

std::string_view letters_of(Role role) {
  constexpr auto letters =
      names_of<Role>({{Role::Keeper, "GK"}, {Role::Defender, "DF"}, {Role::Midfielder, "MF"}, {Role::Striker, "ST"}});
  return name_of(role, letters);
}

void draw_shape(Pen& pen, const Team& team, const SquadCursor& cursor, Box area) {
  draw_board(pen.painter(), area);
  for (int slot = 0; slot < std::ssize(team.formation); ++slot) {
    const Spot& spot = team.formation[slot];
    const Pixel centre = place_on(area, spot, team.style);
    if (const auto colour = highlight(cursor, slot)) {
      view::draw_ellipse(pen.painter(), view::centred(centre + Pixel{0, 4}, {33, 33}), colours::ink);
      view::draw_ellipse(pen.painter(), view::centred(centre + Pixel{0, 4}, {31, 31}), colour->light);
    }
    pen.shirt(spot.role == Role::Keeper ? team.keeper_kit : team.kit, centre);
    pen.write(std::to_string(team.squad[slot].number), centre + Pixel{0, 8}, 20, central({.outline = true}));
  }
}

void draw_squad(Pen& pen, const Team& team, const SquadCondition& condition, const SquadCursor& cursor, Box area) {
  constexpr int pitch = 15;
  const int count = static_cast<int>(team.squad.size());
  const int shown = std::min(count, area.height / pitch);
  const int first = first_in_view(cursor.on.value_or(0), count, shown);
  for (int place = first; place < first + shown; ++place) {
    const Footballer& player = team.squad[place];
    const bool plays = place < std::ssize(team.formation);
    const bool misplaced = plays && player.role && player.role != team.formation[place].role;
    const Box plate{area.left, area.top + (place - first) * pitch, area.width, pitch - 2};
    const std::optional<Ramp> colour = highlight(cursor, place);
    const TextStyle unmarked = plays ? plain : quiet;
    const TextStyle style = colour ? TextStyle{.outline = true} : unmarked;
    if (colour || plays) {
      view::draw_raised_plate(pen.painter(), plate, colour.value_or(colours::panel));
    } else {
      view::draw_plate(pen.painter(), plate, colours::panel.dark);
    }
    // A list that scrolls would chase the pointer, so there a click only moves the cursor.
    if (cursor.on) pen.hot_spot({plate, place, shown == count ? input::Nav::Confirm : input::Nav::None});
    const int top = plate.top + 3;
    pen.write(std::to_string(player.number), {plate.left + 17, top}, 16,
              aligned(colour ? style : heading, Align::Right));
    const int marks_left = view::right_of(plate) - (condition.empty() ? 32 : 60);
    pen.write(player.name, {plate.left + 22, top}, marks_left - plate.left - 24, style);
    draw_marks(pen, player, condition, {marks_left, top + 3});
    if (!player.role) continue;
    pen.write(letters_of(*player.role), {view::right_of(plate) - 4, top}, 18,
              aligned(misplaced && !colour ? TextStyle{.colour = colours::red.light} : style, Align::Right));
  }
  area.height = shown * pitch;
  draw_scroll_arrows(pen, area, first > 0, first + shown < count);
}

void draw_portrait_card(Pen& pen, const Footballer& player, const Kit& kit, const SquadCondition& condition, Box area) {
  constexpr int zoom = 2;
  constexpr int portrait_width = 52;
  pen.panel(area);
  const Box frame{area.left + 4, area.top + 4, portrait_width, area.height - 8};
  view::draw_plate(pen.painter(), frame, green.dark);
  view::Turned large = view::enlarged(pen.painter(), {frame.left + frame.width / 2, view::bottom_of(frame) - 4}, zoom);
  pen.portraits().draw_figure(large, kit, player.look, view::Portraits::Pose::Standing, {});

  Pixel at{view::right_of(frame) + padding, area.top + padding + 2};
  const int room = view::right_of(area) - padding - at.x;
  const auto say = [&](std::string_view words, const TextStyle& style) {
    pen.write(words, at, room, style);
    at.y += line_height + 2;
  };
  say("Number " + std::to_string(player.number), plain);
  if (player.trait != Trait::None) say(view::title_of(player.trait), view::trait_lettering);
  const auto his = condition.find(player.id);
  if (his == condition.end()) return;
  if (const std::string absence = absence_of(his->second); !absence.empty()) {
    say(absence, {.colour = colours::red.light});
    return;
  }
  if (his->second.booked) say("On a yellow card", plain);
  pen.write("Energy", at, room, quiet);
  draw_energy(pen.painter(), his->second.fatigue, {at.x + room / 3 + 4, at.y, 2 * room / 3 - 4, view::Font::height});
}

void draw_ratings(Pen& pen, std::string_view title, const Ratings& ratings, Box area) {
  constexpr int bar_width = 90;
  const Box inside = view::grown(area, -padding);
  pen.panel(area);
  pen.write(title, {inside.left + inside.width / 2, inside.top}, inside.width, central(heading));
  for (int rating = 0; rating < std::ssize(catalogue::rating_sliders); ++rating) {
    const int top = inside.top + 4 + (rating + 1) * line_height;
    const int value = view::whole(catalogue::out_of_hundred(ratings.*catalogue::rating_sliders.at(rating).value));
    const Box trough{view::right_of(inside) - bar_width, top, bar_width, view::Font::height};
    pen.write(catalogue::rating_sliders.at(rating).name, {inside.left, top}, inside.width / 2, quiet);
    pen.write(std::to_string(value), {trough.left - 5, top}, 22, aligned(plain, Align::Right));
    view::draw_plate(pen.painter(), trough, colours::panel.mid);
    pen.painter().fill({trough.left, top, bar_width * value / 100, trough.height}, colours::gold.mid);
    pen.painter().fill({trough.left, top, bar_width * value / 100, 2}, colours::gold.light);
  }
}

}  // namespace toepoke::widgets
