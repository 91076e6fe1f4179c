#include "assets/stadium_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "files/letters.hpp"
#include "files/locations.hpp"

namespace toepoke::assets {
namespace {

constexpr std::size_t longest_name = 24;  // letters; more would not fit on a stand
constexpr double strongest_tone = 32;     // more, and it is no longer grass

constexpr auto hosts_names = names_of<Hosts>(
    {{Hosts::Anyone, "anyone"}, {Hosts::Named, "named"}, {Hosts::Finals, "finals"}, {Hosts::Earned, "earned"}});
constexpr auto mowing_names = names_of<Mowing>({{Mowing::Stripes, "stripes"},
                                                {Mowing::Bands, "bands"},
                                                {Mowing::Slants, "slants"},
                                                {Mowing::Checks, "checks"},
                                                {Mowing::Diamonds, "diamonds"},
                                                {Mowing::Rings, "rings"},
                                                {Mowing::Rays, "rays"}});
constexpr auto shadow_names = names_of<Shadow>({{Shadow::None, "none"},
                                                {Shadow::Gable, "gable"},
                                                {Shadow::Pylons, "pylons"},
                                                {Shadow::Girders, "girders"},
                                                {Shadow::Sails, "sails"},
                                                {Shadow::Arches, "arches"},
                                                {Shadow::Corner, "corner"},
                                                {Shadow::Oval, "oval"},
                                                {Shadow::Trees, "trees"},
                                                {Shadow::Espaliers, "espaliers"},
                                                {Shadow::Icicles, "icicles"},
                                                {Shadow::Crags, "crags"}});
constexpr auto stands_names = names_of<Stands>({{Stands::Park, "park"},
                                                {Stands::Shed, "shed"},
                                                {Stands::Bowl, "bowl"},
                                                {Stands::Sails, "sails"},
                                                {Stands::Arches, "arches"},
                                                {Stands::Boxes, "boxes"},
                                                {Stands::Tiers, "tiers"}});

std::string read_name(const files::Yaml& value) {
  const std::size_t letters = files::letters_of(value.prose()).size();
  if (letters == 0 || letters > longest_name) {
    value.fail(fmt::format("this name has {} letters; it should have from 1 to {}", letters, longest_name));
  }
  return value.prose();
}

std::array<Ramp, 2> read_seats(const files::Yaml& list, const RampSet& cloth) {
  const std::vector<files::Yaml> colours = list.items();
  if (colours.size() != 2) list.fail(fmt::format("'seats' should have 2 colours, not {}", colours.size()));
  return {cloth.named_by(colours[0]), cloth.named_by(colours[1])};
}

Stadium read_stadium(const files::Yaml& entry, const RampSet& cloth) {
  entry.allow_only({"names", "hosts", "mowing", "mown_width", "tone", "wear", "shadow", "stands", "walls", "seats",
                    "full", "apron", "track"});
  Stadium stadium{.id = entry.key(),
                  .mowing = entry["mowing"].as<Mowing>(mowing_names),
                  .mown_width = entry["mown_width"].number(1, 15),
                  .tone = entry["tone"].vec3(strongest_tone),
                  .wear = entry["wear"].number(0, 1),
                  .shadow = entry["shadow"].as<Shadow>(shadow_names),
                  .stands = entry["stands"].as<Stands>(stands_names),
                  .walls = cloth.named_by(entry["walls"]),
                  .seats = read_seats(entry["seats"], cloth),
                  .full = entry["full"].number(0.1, 1)};
  entry["names"].allow_only(venue_names);
  std::ranges::transform(venue_names, stadium.names.begin(),
                         [&](std::string_view venue) { return read_name(entry["names"][venue]); });
  if (const auto value = entry.find("hosts")) stadium.hosts = value->as<Hosts>(hosts_names);
  if (const auto value = entry.find("apron")) stadium.apron = cloth.named_by(*value).mid;
  if (const auto value = entry.find("track")) stadium.track = cloth.named_by(*value).mid;
  return stadium;
}

}  // namespace

std::filesystem::path stadiums_path() { return files::game_root() / "sprites" / "stadiums.yaml"; }

std::vector<Stadium> read_stadiums(const files::Yaml& file, const Palette& palette) {
  std::vector<Stadium> stadiums;
  for (const files::Yaml& entry : file.entries()) stadiums.push_back(read_stadium(entry, palette.cloth));
  for (const Hosts needed : {Hosts::Anyone, Hosts::Finals}) {
    if (std::ranges::count(stadiums, needed, &Stadium::hosts) > 0) continue;
    file.fail(fmt::format("no stadium has 'hosts: {}'; at least one should", name_of(needed, hosts_names)));
  }
  return stadiums;
}

std::string stadium_named_by(const files::Yaml& value, const files::Yaml& stadiums) {
  std::vector<std::string_view> ids;
  for (const files::Yaml& entry : stadiums.entries()) ids.emplace_back(entry.key());
  return std::string{ids[value.choice(ids)]};
}

}  // namespace toepoke::assets
