#include "bake/sprites/head.hpp"

#include <array>

#include "bake/sprites/grid.hpp"
#include "core/names.hpp"
#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

constexpr auto hairline_names = words("full", "horseshoe", "shaved");
constexpr double largest_head = 16;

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
bool on_headband(Vec3 point) { return std::abs(point.z - 2.6 - point.x * 0.08) < 0.6; }

void read_lobes(const files::Yaml& list, Lobe::Kind kind, Head& head) {
  for (const files::Yaml& item : list.items()) {
    item.allow_only({"at", "radii"});
    const auto radii = item["radii"].numbers(3, 0.5, largest_head);
    head.lobes.push_back({kind, {item["at"].vec3(largest_head), stretched({radii[0], radii[1], radii[2]})}});
  }
}

void read_texture(const files::Yaml& texture, Head& head) {
  texture.allow_only({"all_round", "strands"});
  head.strands_all_round = texture["all_round"].boolean();
  for (const files::Yaml& item : texture["strands"].items())
    head.strands.push_back(nearest_corner(item.vec2(largest_head)));
}

files::Yaml entry_named_by(const files::Yaml& value, const files::Yaml& section) {
  const std::vector<files::Yaml> entries = section.entries();
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const files::Yaml& entry : entries) names.emplace_back(entry.key());
  return entries[value.choice(names)];
}

Head read_head(const files::Yaml& style, const files::Yaml& file) {
  style.allow_only({"hairline", "cap", "tufts", "texture", "fringe_slope", "headband", "spiky", "lit_radius"});
  Head head{.hairstyle = style.key()};
  read_lobes(file["skull"], Lobe::Kind::Skull, head);
  if (const auto cap = style.find("cap")) read_lobes(entry_named_by(*cap, file["caps"]), Lobe::Kind::Cap, head);
  if (const auto tufts = style.find("tufts")) read_lobes(*tufts, Lobe::Kind::Tuft, head);
  if (const auto texture = style.find("texture")) read_texture(entry_named_by(*texture, file["textures"]), head);
  if (const auto hairline = style.find("hairline")) head.hairline = hairline->as<Hairline>(hairline_names);
  if (const auto slope = style.find("fringe_slope")) head.fringe_slope = slope->number(-1, 1);
  if (const auto headband = style.find("headband")) head.headband = headband->boolean();
  if (const auto spiky = style.find("spiky")) head.spiky = spiky->boolean();
  if (const auto radius = style.find("lit_radius")) head.lit_radius = radius->number(1, largest_head);
  return head;
}

}  // namespace

view::Material Head::material_at(Vec3 point, Lobe::Kind kind) const {
  if (kind == Lobe::Kind::Tuft) return view::Material::Hair;
  const bool hairy = (hairline == Hairline::Full && above_full_hairline(point, fringe_slope)) ||
                     (hairline == Hairline::Horseshoe && on_horseshoe(point));
  if (!hairy && kind == Lobe::Kind::Cap) return view::Material::None;
  if (headband && on_headband(point)) return view::Material::Headband;
  return hairy ? view::Material::Hair : view::Material::Skin;
}

std::vector<Head> read_heads(const files::Yaml& file) {
  file.allow_only({"skull", "caps", "textures", "hairstyles"});
  std::vector<Head> heads;
  for (const files::Yaml& style : file["hairstyles"].entries()) heads.push_back(read_head(style, file));
  if (heads.empty()) file["hairstyles"].fail("there are no hairstyles; add at least one");
  return heads;
}

}  // namespace toepoke::bake
