#include "view/art.hpp"

#include <fmt/core.h>

#include "content/locations.hpp"
#include "content/names.hpp"

namespace toepoke {

Props read_props(const Yaml& file) {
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

CrowdArt read_crowd_art(const Yaml& file) {
  constexpr std::string_view symbols = "hHsemcdwgln";
  file.allow_only({"fans", "fans_from_behind", "photographers"});
  return {.fans = read_stamps(file["fans"], symbols),
          .fans_from_behind = read_stamps(file["fans_from_behind"], symbols),
          .photographers = read_stamps(file["photographers"], symbols)};
}

std::vector<Advert> read_adverts(const Yaml& file, const RampSet& cloth) {
  file.allow_only({"adverts"});
  std::vector<Advert> adverts;
  for (const Yaml& advert : file["adverts"].items()) {
    advert.allow_only({"words", "board", "letters"});
    adverts.push_back({advert["words"].text(), cloth.named_by(advert["board"]), cloth.named_by(advert["letters"])});
  }
  if (adverts.empty()) file["adverts"].fail("there are no adverts; give at least one");
  return adverts;
}

Art load_art() {
  const auto file = [folder = game_root() / "sprites"](const char* name) { return Yaml::load(folder / name); };
  const Palette palette = load_palette();
  return {.palette = palette,
          .font = Font{file("font.yaml")},
          .props = read_props(file("props.yaml")),
          .crowd = read_crowd_art(file("crowd.yaml")),
          .adverts = read_adverts(file("adverts.yaml"), palette.cloth)};
}

}  // namespace toepoke
