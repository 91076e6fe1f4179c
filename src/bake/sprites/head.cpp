#include "bake/sprites/head.hpp"

#include <algorithm>
#include <array>

#include "bake/sprites/grid.hpp"
#include "core/names.hpp"
#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

constexpr auto hairline_names = words("full", "horseshoe", "shaved");
constexpr double largest_head = 16;
constexpr double hair_band = 1.2;  // pixels wide
constexpr double sweatband = 1.8;

// The height of a full hairline, by degrees round the head: level across the brow, then down past the ear to the nape.
constexpr std::array<Vec2, 5> hairline_heights{{{48, 2.3}, {66, 0.1}, {98, -0.3}, {125, -2.7}, {180, -3.5}}};

double degrees_from_the_nose(Vec3 point) { return degrees(std::abs(angle_of(point.xy()))); }

bool above_full_hairline(Vec3 point, double fringe_slope) {
  const double height = point.z - point.y * fringe_slope;
  if (height > hairline_heights.front().y) return true;
  if (height <= hairline_heights.back().y) return false;

  const double round = degrees_from_the_nose(point);
  double line = hairline_heights.front().y;
  for (std::size_t next = 1; next < hairline_heights.size(); ++next) {
    const Vec2 from = hairline_heights.at(next - 1);
    const Vec2 to = hairline_heights.at(next);
    line += (to.y - from.y) * ramp(round, from.x, to.x);
  }
  return height > line;
}

bool on_horseshoe(Vec3 point) { return point.z > -2.2 && point.z < 1.6 && degrees_from_the_nose(point) > 72; }

// It sits a little higher at the brow than at the back.
bool on_headband(Vec3 point, double width) {
  const double above_its_edge = point.z - 2 - point.x * 0.12;
  return above_its_edge > 0 && above_its_edge < width;
}

void read_lobes(const std::optional<files::Yaml>& list, Lobe::Kind kind, std::vector<Lobe>& lobes) {
  if (!list) return;
  for (const files::Yaml& item : list->items()) {
    item.allow_only({"at", "radii", "pair"});
    const auto radii = item["radii"].numbers(3, 0.5, largest_head);
    const Vec3 at = item["at"].vec3(largest_head);
    const Mat3 shape = stretched({radii[0], radii[1], radii[2]});
    const auto pair = item.find("pair");
    if (pair && pair->boolean()) lobes.push_back({kind, {{at.x, -at.y, at.z}, shape}});
    lobes.push_back({kind, {at, shape}});
  }
}

std::vector<std::string_view> keys_of(const std::vector<files::Yaml>& entries) {
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const files::Yaml& entry : entries) names.emplace_back(entry.key());
  return names;
}

files::Yaml entry_named_by(const files::Yaml& value, const files::Yaml& section) {
  const std::vector<files::Yaml> entries = section.entries();
  return entries[value.choice(keys_of(entries))];
}

Texture read_texture(const std::optional<files::Yaml>& name, const files::Yaml& file) {
  if (!name) return {};
  const files::Yaml entry = entry_named_by(*name, file["textures"]);
  entry.allow_only({"all_round", "strands"});
  Texture texture{.all_round = entry["all_round"].boolean()};
  for (const files::Yaml& item : entry["strands"].items())
    texture.strands.push_back(nearest_corner(item.vec2(largest_head)));
  return texture;
}

Head read_head(const files::Yaml& style, const Head& skull, const files::Yaml& file) {
  style.allow_only({"hairline", "cap", "tufts", "ties", "texture", "fringe_slope", "headband", "spiky", "lit_radius"});
  Head head{.hairstyle = style.key(), .lobes = skull.lobes, .texture = read_texture(style.find("texture"), file)};
  if (const auto cap = style.find("cap")) read_lobes(entry_named_by(*cap, file["caps"]), Lobe::Kind::Cap, head.lobes);
  read_lobes(style.find("tufts"), Lobe::Kind::Tuft, head.lobes);
  read_lobes(style.find("ties"), Lobe::Kind::Tie, head.lobes);
  if (const auto hairline = style.find("hairline")) head.hairline = hairline->as<Hairline>(hairline_names);
  if (const auto slope = style.find("fringe_slope")) head.fringe_slope = slope->number(-1, 1);
  if (const auto headband = style.find("headband")) head.headband = headband->boolean();
  if (const auto spiky = style.find("spiky")) head.spiky = spiky->boolean();
  if (const auto radius = style.find("lit_radius")) head.lit_radius = radius->number(1, largest_head);
  return head;
}

Hat read_hat(const files::Yaml& entry, const files::Yaml& file) {
  entry.allow_only({"rim", "rim_slope", "opening", "shell", "trimmings", "texture"});
  Hat hat{.texture = read_texture(entry.find("texture"), file),
          .rim = entry["rim"].number(-largest_head, largest_head)};
  read_lobes(entry["shell"], Lobe::Kind::Shell, hat.lobes);
  read_lobes(entry.find("trimmings"), Lobe::Kind::Trimming, hat.lobes);
  if (const auto slope = entry.find("rim_slope")) hat.rim_slope = slope->number(-1, 1);
  if (const auto opening = entry.find("opening")) hat.opening = opening->vec3(largest_head);
  return hat;
}

// A rectangle with round corners, seen from the front.
bool within_opening(Vec3 point, Vec3 opening) {
  const auto [half_width, top, bottom] = opening;
  const double across = point.y / half_width;
  const double up = (2 * point.z - top - bottom) / (top - bottom);
  return point.x > 0 && across * across * across * across + up * up * up * up < 1;
}

}  // namespace

bool Hat::covers(Vec3 point) const {
  return point.z > rim + point.x * rim_slope && !(opening && within_opening(point, *opening));
}

view::Material Head::material_at(Vec3 point, Lobe::Kind kind) const {
  using enum view::Material;
  if (kind == Lobe::Kind::Trimming) return Headwear;
  if (hat.covers(point)) return kind == Lobe::Kind::Shell || kind == Lobe::Kind::Skull ? Headwear : None;
  if (kind == Lobe::Kind::Shell) return None;
  if (kind == Lobe::Kind::Tie) return Headband;
  if (kind == Lobe::Kind::Tuft) return Hair;

  const bool hairy = (hairline == Hairline::Full && above_full_hairline(point, fringe_slope)) ||
                     (hairline == Hairline::Horseshoe && on_horseshoe(point));
  if (!hairy && kind == Lobe::Kind::Cap) return None;
  if (headwear == toepoke::Headwear::Headband && on_headband(point, sweatband)) return Headwear;
  if (headband && on_headband(point, hair_band)) return Headband;
  return hairy ? Hair : Skin;
}

Head Heads::wearing(const Head& bare, Headwear headwear) const {
  Head head = hides_hair(headwear) ? skull : bare;
  head.headwear = headwear;
  head.hat = hats.at(static_cast<std::size_t>(headwear));
  head.lobes.insert(head.lobes.end(), head.hat.lobes.begin(), head.hat.lobes.end());
  return head;
}

Heads read_heads(const files::Yaml& file) {
  file.allow_only({"skull", "caps", "textures", "hairstyles", "usual_hairstyles", "headwear"});
  Heads heads{.skull = {.hairline = Hairline::Shaved}};
  read_lobes(file["skull"], Lobe::Kind::Skull, heads.skull.lobes);

  const std::vector<files::Yaml> styles = file["hairstyles"].entries();
  if (styles.empty()) file["hairstyles"].fail("there are no hairstyles; add at least one");
  for (const files::Yaml& style : styles) heads.hairstyles.push_back(read_head(style, heads.skull, file));
  for (std::size_t gender = 0; gender < gender_names.size(); ++gender) {
    for (const files::Yaml& name : file["usual_hairstyles"][gender_names.at(gender)].items())
      heads.usual_hairstyles.at(gender).push_back(styles[name.choice(keys_of(styles))].key());
  }

  // A headband has no shape of its own: it is painted round the hair.
  for (auto hat = static_cast<std::size_t>(Headwear::Headband) + 1; hat < heads.hats.size(); ++hat)
    heads.hats.at(hat) = read_hat(file["headwear"][headwear_names.at(hat)], file);
  return heads;
}

}  // namespace toepoke::bake
