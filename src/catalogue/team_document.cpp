#include "catalogue/team_document.hpp"

#include <algorithm>

#include "catalogue/data_files.hpp"

namespace toepoke::catalogue {
namespace {

using files::YamlValue;

std::string text_under(const files::Yaml& map, std::string_view key) {
  const auto value = map.is_map() ? map.find(key) : std::nullopt;
  return value ? value->text() : "";
}

FlagDrawing drawing_in(const files::Yaml& flag) {
  FlagDrawing drawing;
  for (const files::Yaml& ink : flag["colours"].entries()) drawing.inks.push_back({ink.key(), ink.text()});
  for (const files::Yaml& row : flag["rows"].items()) drawing.rows.push_back(row.text());
  return drawing;
}

template <class Whole, std::size_t Count>
auto marks_under(const files::Yaml& map, std::string_view key, const std::array<Slider<Whole>, Count>& sliders) {
  std::array<std::optional<double>, Count> marks;
  const auto given = map.is_map() ? map.find(key) : std::nullopt;
  for (std::size_t slider = 0; given && slider < Count; ++slider) {
    if (const auto mark = given->find(sliders.at(slider).name)) marks.at(slider) = mark->number(0, 100);
  }
  return marks;
}

PlayerEntry entry_of(const Footballer& player, const files::Yaml& typed, const assets::Palette& palette) {
  // What was not typed was picked from the palette.
  const auto colour = [&](std::string_view key, const assets::RampSet& set, const Ramp& ramp) {
    if (std::string text = text_under(typed, key); !text.empty()) return text;
    return std::string{set.names().at(std::ranges::find(set.all(), ramp.mid, &Ramp::mid) - set.all().begin())};
  };
  const Look& look = player.look;
  return {.name = player.name,
          .number = player.number,
          .role = player.role,
          .trait = player.trait,
          .face = {look.hairstyle, colour("hair", palette.hair, look.hair), colour("skin", palette.skin, look.skin),
                   look.face, look.features, text_under(typed, "headwear_colour")},
          .boots = text_under(typed, "boots"),
          .ratings = marks_under(typed, "ratings", rating_sliders)};
}

void add_unless_empty(YamlValue& map, std::string_view key, const std::string& text) {
  if (!text.empty()) map.add(key, text);
}

// The first of each enum is the default.
template <class Enum, std::size_t Count>
void add_unless_usual(YamlValue& map, std::string_view key, Enum value,
                      const std::array<std::string_view, Count>& names) {
  if (value != Enum{}) map.add(key, name_of(value, names));
}

template <class Whole, std::size_t Count>
void add_marks(YamlValue& map, std::string_view key, const std::array<std::optional<double>, Count>& marks,
               const std::array<Slider<Whole>, Count>& sliders) {
  if (std::ranges::none_of(marks, &std::optional<double>::has_value)) return;
  YamlValue given = YamlValue::map();
  for (std::size_t slider = 0; slider < Count; ++slider) {
    if (const std::optional<double> mark = marks.at(slider)) given.add(sliders.at(slider).name, *mark);
  }
  map.add(key, given);
}

YamlValue yaml_of(const KitColours& kit) {
  YamlValue map = YamlValue::map();
  add_unless_usual(map, "pattern", kit.pattern, pattern_names);
  for (const auto& [name, colour] : kit_parts) add_unless_empty(map, name, kit.*colour);
  return map;
}

YamlValue yaml_of(const FlagDrawing& flag) {
  YamlValue inks = YamlValue::map();
  for (const auto& [letter, colour] : flag.inks) inks.add(letter, colour);
  return YamlValue::map({{"colours", inks}, {"rows", flag.rows}});
}

YamlValue yaml_of(const PlayerEntry& player) {
  const people::Face& face = player.face;
  YamlValue map = YamlValue::map({{"name", player.name}});
  if (player.number != 0) map.add("number", player.number);
  if (player.role) map.add("role", name_of(*player.role, role_names));
  map.add("gender", name_of(face.features.gender, gender_names));
  map.add("build", name_of(face.features.build, build_names));
  add_unless_empty(map, "hairstyle", face.hairstyle);
  add_unless_empty(map, "hair", face.hair);
  add_unless_empty(map, "skin", face.skin);
  add_unless_usual(map, "face", face.complexion, complexion_names);
  add_unless_usual(map, "glasses", face.features.glasses, glasses_names);
  add_unless_usual(map, "headwear", face.features.headwear, headwear_names);
  add_unless_empty(map, "headwear_colour", face.headwear_colour);
  add_unless_empty(map, "boots", player.boots);
  add_unless_usual(map, "trait", player.trait, trait_names);
  add_marks(map, "ratings", player.ratings, rating_sliders);
  return map;
}

}  // namespace

KitColours usual_keeper_colours() { return {.shirt = "lime", .trim = "white", .shorts = "black"}; }

Kit kit_of(const KitColours& colours, const assets::Palette& palette) {
  const auto ramp = [&](const std::string& colour) {
    return palette.cloth.named(colour.empty() ? colours.shirt : colour);
  };
  return {colours.pattern,    ramp(colours.shirt),  ramp(colours.second), ramp(colours.sleeves),
          ramp(colours.trim), ramp(colours.shorts), ramp(colours.socks)};
}

Look look_of(const people::Face& face, const std::string& boots, const assets::Palette& palette) {
  Look look{face.hairstyle,
            palette.hair.named(face.hair),
            palette.skin.named(face.skin),
            palette.cloth.named(boots.empty() ? "black" : boots),
            face.complexion,
            face.features};
  if (!face.headwear_colour.empty()) look.headwear_colour = palette.cloth.named(face.headwear_colour);
  return look;
}

KitColours read_kit(const files::Yaml& kit, const assets::Palette& palette) {
  kit.allow_only({"pattern", "shirt", "second", "sleeves", "trim", "shorts", "socks"});
  KitColours colours{.shirt = kit["shirt"].text()};
  if (const auto pattern = kit.find("pattern")) colours.pattern = pattern->as<Pattern>(pattern_names);
  for (const auto& [name, colour] : kit_parts) {
    const auto given = kit.find(name);
    if (!given) continue;
    std::ignore = palette.cloth.named_by(*given);
    colours.*colour = given->text();
  }
  return colours;
}

TeamDocument document_of(const TeamFile& file, const DataFiles& files) {
  const files::Yaml& typed = file.source;
  TeamDocument document{.name = file.team.name,
                        .short_name = typed.find("short_name") ? file.team.short_name : "",
                        .about = file.about,
                        .country = file.country,
                        .league = file.league,
                        .stadium = file.team.stadium,
                        .kit = read_kit(typed["kit"], files.palette()),
                        .style = marks_under(typed, "style", style_sliders),
                        .budget = file.budget,
                        .ratings = marks_under(typed, "ratings", rating_sliders)};
  if (const auto kit = typed.find("second_kit")) document.second_kit = read_kit(*kit, files.palette());
  if (const auto kit = typed.find("keeper_kit")) document.keeper_kit = read_kit(*kit, files.palette());
  if (const auto flag = typed.find("flag")) document.flag = drawing_in(*flag);
  if (const auto formations = typed.find("formations")) {
    for (const files::Yaml& entry : formations->entries()) {
      const DataFile* const mode = files.find(FileKind::Mode, entry.key());
      document.formations[mode ? mode->id : entry.key()] = entry.text();
    }
  }
  for (const files::Yaml& entry : typed["players"].items())
    document.players.push_back(entry_of(file.team.squad[document.players.size()], entry, files.palette()));
  return document;
}

YamlValue yaml_of(const TeamDocument& document) {
  YamlValue file = YamlValue::map({{"name", document.name}});
  add_unless_empty(file, "short_name", document.short_name);
  add_unless_empty(file, "about", document.about);
  add_unless_empty(file, "country", document.country);
  add_unless_empty(file, "league", document.league);
  add_unless_empty(file, "stadium", document.stadium);
  file.add("kit", yaml_of(document.kit));
  if (document.second_kit) file.add("second_kit", yaml_of(*document.second_kit));
  if (document.keeper_kit) file.add("keeper_kit", yaml_of(*document.keeper_kit));
  if (document.flag) file.add("flag", yaml_of(*document.flag));
  YamlValue formations = YamlValue::map();
  for (const auto& [mode, formation] : document.formations) formations.add(mode, formation);
  if (!document.formations.empty()) file.add("formations", formations);
  add_marks(file, "style", document.style, style_sliders);
  if (document.budget) file.add("budget", *document.budget);
  add_marks(file, "ratings", document.ratings, rating_sliders);
  file.add("players", document.players | std::views::transform([](const PlayerEntry& it) { return yaml_of(it); }));
  return file;
}

std::string team_text(const TeamDocument& document) { return yaml_of(document).text(); }

TeamFile as_read(const TeamDocument& document, const DataFiles& files) {
  return read_team_file(files::Yaml::parse(team_text(document), document.name), "", files);
}

}  // namespace toepoke::catalogue
