#include "view/art.hpp"

#include <fmt/format.h>

#include "files/locations.hpp"
#include "match/strip.hpp"

namespace toepoke::view {
namespace {

Props read_props(const files::Yaml& file) {
  file.allow_only({"ball", "puff", "spark", "landing", "shirts"});
  Props props{.ball = read_stamps(file["ball"], "wsk"),
              .puff = read_stamps(file["puff"], "ws"),
              .spark = read_stamps(file["spark"], "ws"),
              .landing = read_stamps(file["landing"], "w"),
              .shirts = read_stamps(file["shirts"], "abst")};
  if (props.shirts.size() != pattern_names.size()) {
    file["shirts"].fail(fmt::format("there are {} shirts; there should be {}, one for each pattern",
                                    props.shirts.size(), pattern_names.size()));
  }
  return props;
}

CrowdArt read_crowd_art(const files::Yaml& file) {
  constexpr std::string_view symbols = "hHsemcdwgln";
  file.allow_only({"heads", "heads_from_behind", "poses", "photographers"});
  CrowdArt crowd{.heads = read_stamps(file["heads"], symbols),
                 .heads_from_behind = read_stamps(file["heads_from_behind"], symbols),
                 .poses = read_stamps(file["poses"], symbols),
                 .photographers = read_stamps(file["photographers"], symbols)};
  if (crowd.poses.size() != fan_pose_count) {
    file["poses"].fail(fmt::format("there are {} poses; there should be {}", crowd.poses.size(), fan_pose_count));
  }
  return crowd;
}

std::vector<Advert> read_adverts(const files::Yaml& list, const assets::RampSet& cloth) {
  std::vector<Advert> adverts;
  for (const files::Yaml& advert : list.items()) {
    advert.allow_only({"words", "board", "letters"});
    adverts.push_back({advert["words"].text(), cloth.named_by(advert["board"]), cloth.named_by(advert["letters"])});
  }
  if (adverts.empty()) list.fail(fmt::format("there are no {}; give at least one", list.key()));
  return adverts;
}

}  // namespace

Art load_art() {
  const auto file = [folder = files::game_root() / "sprites"](const char* name) {
    return files::Yaml::load(folder / name);
  };
  const assets::Palette palette = assets::load_palette();
  const files::Yaml signs = file("adverts.yaml");
  signs.allow_only({"adverts", "graffiti", "shops"});
  return {.palette = palette,
          .font = Font{file("font.yaml")},
          .props = read_props(file("props.yaml")),
          .crowd = read_crowd_art(file("crowd.yaml")),
          .adverts = read_adverts(signs["adverts"], palette.cloth),
          .graffiti = read_adverts(signs["graffiti"], palette.cloth),
          .shops = read_adverts(signs["shops"], palette.cloth)};
}

void draw_shirt(Painter& painter, const Props& props, const Kit& kit, Pixel middle) {
  const Stamp& shirt = props.shirts.at(static_cast<std::size_t>(kit.pattern));
  outlined(painter, colours::ink, [&](Painter& on) {
    draw_stamp(on, shirt, middle - shirt.size / 2,
               {{'a', kit.shirt.mid}, {'b', kit.second.mid}, {'s', kit.sleeves.mid}, {'t', kit.trim.mid}});
  });
}

}  // namespace toepoke::view
