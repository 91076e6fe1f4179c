#include "lab/contents_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "saves/campaign_file.hpp"
#include "saves/career_file.hpp"
#include "saves/night_file.hpp"
#include "saves/profiles_file.hpp"
#include "saves/settings.hpp"

namespace toepoke::lab {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue); }
Json json_of(const Ramp& ramp) { return json_of(ramp.mid); }
Json json_of(Vec2 vec) { return Json::array({vec.x, vec.y}); }
Json json_of(Vec3 vec) { return Json::array({vec.x, vec.y, vec.z}); }

template <class T>
Json pair_of(const BySide<T>& pair) {
  return Json::array({pair.home, pair.away});
}

template <class Whole, std::size_t Count>
Json sliders_of(const Whole& whole, const std::array<catalogue::Slider<Whole>, Count>& sliders) {
  Json json;
  for (const auto& [name, value] : sliders) json[std::string{name}] = catalogue::out_of_hundred(whole.*value);
  return json;
}

Json json_of(const Kit& kit) {
  return {{"pattern", name_of(kit.pattern, pattern_names)},
          {"shirt", json_of(kit.shirt)},
          {"second", json_of(kit.second)},
          {"sleeves", json_of(kit.sleeves)},
          {"trim", json_of(kit.trim)},
          {"shorts", json_of(kit.shorts)},
          {"socks", json_of(kit.socks)}};
}

Json json_of(const Footballer& player) {
  return {{"name", player.name},
          {"number", player.number},
          {"invented", player.invented},
          {"role", player.role ? Json(name_of(*player.role, role_names)) : Json()},
          {"trait", name_of(player.trait, trait_names)},
          {"gender", name_of(player.look.features.gender, gender_names)},
          {"build", name_of(player.look.features.build, build_names)},
          {"hairstyle", player.look.hairstyle},
          {"hair", json_of(player.look.hair)},
          {"skin", json_of(player.look.skin)},
          {"face", name_of(player.look.face, complexion_names)},
          {"glasses", name_of(player.look.features.glasses, glasses_names)},
          {"headwear", name_of(player.look.features.headwear, headwear_names)},
          {"headwear_colour", player.look.headwear_colour ? json_of(*player.look.headwear_colour) : Json()},
          {"boots", json_of(player.look.boots)},
          {"ratings", sliders_of(player.ratings, catalogue::rating_sliders)}};
}

Json json_of(const Spot& spot) {
  const Orders& orders = spot.orders;
  Json takes = Json::array();
  for (std::size_t kind = 0; kind < dead_ball_names.size(); ++kind) {
    if (orders.taken.at(kind)) takes.push_back(dead_ball_names.at(kind));
  }
  return {{"role", name_of(spot.role, role_names)},
          {"place", json_of(spot.place)},
          {"job", name_of(orders.job, spot_job_names)},
          {"takes", takes},
          {"routine", orders.routine ? Json(name_of(*orders.routine, routine_names)) : Json()}};
}

Json json_of(const PlacedPlayer& player) {
  return {{"id", label_of({player.side, player.slot})},
          {"pos", json_of(player.pos)},
          {"vel", json_of(player.vel)},
          {"facing", player.facing ? json_of(*player.facing) : Json()},
          {"stamina", player.stamina},
          {"still", player.still},
          {"booked", player.booked},
          {"seat", player.seat ? Json(*player.seat + 1) : Json()}};
}

Json json_of(const ScriptedPad& entry) {
  Json held = Json::array();
  for (std::size_t button = 0; button < button_names.size(); ++button) {
    if (entry.pad.holds(static_cast<Button>(button))) held.push_back(button_names.at(button));
  }
  return {{"tick", entry.tick}, {"seat", entry.seat + 1}, {"move", json_of(entry.pad.move.push())}, {"hold", held}};
}

template <class Item>
Json list_of(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(json_of(item));
  return list;
}

Json json_of(const Flag& flag) {
  Json rows = Json::array();
  for (const std::vector<Colour>& row : flag.rows) rows.push_back(list_of(row));
  return rows;
}

Json contents_of(const catalogue::TeamInEveryMode& read) {
  const Team& team = read.file.team;
  return {{"name", team.name},
          {"short_name", team.short_name},
          {"about", read.file.about},
          {"country", read.file.country},
          {"league", read.file.league},
          {"budget", read.file.budget ? Json(*read.file.budget) : Json()},
          {"stadium", team.stadium.empty() ? Json() : Json(team.stadium)},
          {"kit", json_of(team.kit)},
          {"second_kit", team.second_kit ? json_of(*team.second_kit) : Json()},
          {"keeper_kit", json_of(team.keeper_kit)},
          {"formations", read.formations},
          {"style", sliders_of(team.style, catalogue::style_sliders)},
          {"players", list_of(team.squad)},
          {"flag", json_of(read.file.flag)}};
}

Json contents_of(const Formation& formation) { return {{"spots", list_of(formation)}}; }

Json contents_of(const std::vector<Tunable>& tunables) {
  Json json = Json::object();
  for (const Tunable& tunable : tunables) json[tunable.path] = tunable.value;
  return json;
}

Json contents_of(const catalogue::ModeAndTunables& read) {
  const Mode& mode = read.mode;
  const Pitch& pitch = mode.pitch;
  return {{"team_size", mode.team_size},
          {"fewest_players", mode.fewest_players},
          {"keepers", mode.keepers},
          {"formation", mode.formation},
          {"surface", mode.surface},
          {"venue", name_of(mode.venue, venue_names)},
          {"laws", {{"offside", mode.laws.offside}, {"fouls", mode.laws.fouls}, {"cards", mode.laws.cards}}},
          {"pitch",
           {{"length", pitch.length},
            {"width", pitch.width},
            {"walls", pitch.walls},
            {"corner_radius", pitch.corner_radius},
            {"run_off", pitch.run_off},
            {"circle_radius", pitch.circle_radius},
            {"corner_arc", pitch.corner_arc}}},
          {"goal",
           {{"width", pitch.goal_width},
            {"height", pitch.goal_height},
            {"depth", pitch.goal_depth},
            {"post_radius", pitch.post_radius}}},
          {"area",
           {{"length", pitch.area_length},
            {"width", pitch.area_width},
            {"penalty_spot", pitch.penalty_distance},
            {"goal_area_length", pitch.goal_area_length},
            {"goal_area_width", pitch.goal_area_width}}},
          {"ball_radius", pitch.ball_radius},
          {"tunables", contents_of(read.tunables)}};
}

Json contents_of(const GameSetup& setup) {
  const Scenario scenario = setup.scenario.value_or(Scenario{});
  const auto id_of = [&](PlayerIndex index) {
    return index == nobody ? Json() : Json(label_of({scenario.players[index].side, scenario.players[index].slot}));
  };
  Json json{{"mode", setup.match.mode.id},   {"surface", setup.match.surface_id},
            {"ticks", scenario.duration},    {"score", pair_of(scenario.score)},
            {"clock_ticks", scenario.clock}, {"players", list_of(scenario.players)},
            {"pads", list_of(scenario.pads)}};
  for (const Side side : both_sides) json[std::string{name_of(side, side_names)}] = setup.match.teams[side].id;
  if (const auto& restart = scenario.restart) {
    json["restart"] = {{"kind", name_of(restart->kind, restart_names)},
                       {"team", name_of(restart->side, side_names)},
                       {"pos", json_of(restart->spot)}};
  } else {
    json["ball"] = {{"pos", json_of(scenario.ball.pos)},
                    {"vel", json_of(scenario.ball.vel)},
                    {"spin", json_of(scenario.ball.spin)},
                    {"last_touch", id_of(scenario.last_touch)},
                    {"held_by", id_of(scenario.held_by)}};
  }
  return json;
}

Json contents_of(const catalogue::Drill& drill) {
  Json tries = Json::array();
  for (const auto& setup : drill.tries) tries.push_back(contents_of(*setup));
  return {{"name", drill.name}, {"about", drill.about}, {"lesson", drill.lesson}, {"tries", tries}};
}

Json contents_of(const catalogue::Challenge& challenge) {
  Json stars = Json::array();
  for (const catalogue::Conditions& star : challenge.stars) stars.push_back(star.in_words());
  return {{"name", challenge.name}, {"about", challenge.about},       {"aim", challenge.aim.in_words()},
          {"stars", stars},         {"one_move", challenge.one_move}, {"scenario", contents_of(*challenge.setup)}};
}

Json contents_of(const career::World& world) {
  Json clubs = Json::array();
  for (const career::Club& club : world.clubs)
    clubs.push_back({{"id", club.id}, {"name", club.colours.name}, {"people", club.people}});
  return {{"mode", world.rules.mode}, {"level", world.rules.level}, {"minutes", world.rules.minutes},
          {"season", world.season},   {"week", world.week + 1},     {"clubs", clubs}};
}

Json contents_of(const saves::Campaign& campaign) {
  const auto id_of = [&](int team) { return team == no_team ? Json() : Json(campaign.entrants[team].team.id); };
  Json entrants = Json::array();
  for (const saves::Entrant& entrant : campaign.entrants) {
    entrants.push_back({{"id", entrant.team.id}, {"name", entrant.team.name}, {"people", entrant.people}});
  }
  Json results = Json::array();
  for (const Fixture& fixture : campaign.competition.fixtures()) {
    if (!fixture.result) continue;
    results.push_back({{"round", fixture.round + 1},
                       {"home", id_of(fixture.team.home)},
                       {"away", id_of(fixture.team.away)},
                       {"goals", pair_of(fixture.result->goals)},
                       {"penalties", fixture.result->penalties ? pair_of(*fixture.result->penalties) : Json()}});
  }
  return {{"kind", name_of(campaign.rules.format.kind, competition_kind_names)},
          {"mode", campaign.rules.mode},
          {"level", campaign.rules.level},
          {"minutes", campaign.rules.minutes},
          {"entrants", entrants},
          {"results", results},
          {"champion", id_of(campaign.competition.champion())}};
}

// As the game would write it.
Json as_rewritten(const std::string& text) { return {{"text", text}}; }

Json contents_of(const foresight::ValueModel& model) { return as_rewritten(catalogue::values_text(model, "")); }

Json contents_of(const catalogue::Modifier& modifier) {
  const ModifierShow& show = modifier.show;
  const auto mid_of = [](const Ramp& ramp) { return json_of(ramp.mid); };
  Json look{{"flag", show.flag ? json_of(*show.flag) : Json()},
            {"ball", Json::array()},
            {"trail", show.trail ? mid_of(*show.trail) : Json()},
            {"tint", show.tint ? json_of(*show.tint) : Json()},
            {"ground", show.ground}};
  for (const Ramp& panel : show.ball) look["ball"].push_back(mid_of(panel));
  Json sounds{{"tone", show.tone}};
  for (std::size_t occasion = 0; occasion < occasion_names.size(); ++occasion)
    sounds[std::string{occasion_names.at(occasion)}] = show.sounds.at(occasion);
  return {{"name", show.name},
          {"scale", contents_of(modifier.factors)},
          {"sizes",
           {{"goal_width", modifier.goal_width},
            {"goal_height", modifier.goal_height},
            {"ball_radius", modifier.ball_radius}}},
          {"rules",
           {{"no_keepers", modifier.no_keepers},
            {"long_goal", modifier.long_goal},
            {"super_shot", {{"charges_in", modifier.charges_in}, {"speed", modifier.super_speed}}}}},
          {"look", look},
          {"sounds", sounds}};
}

}  // namespace

std::string contents_json(const catalogue::AnyFile& contents, const files::Yaml& file,
                          const catalogue::DataFiles& files) {
  const auto of_a_save = [&](std::monostate /*unread*/) {
    switch (contents.kind) {
      case catalogue::FileKind::Save: return contents_of(saves::read_campaign(file, files));
      case catalogue::FileKind::Career: return contents_of(saves::read_career(file, files));
      case catalogue::FileKind::Night: return as_rewritten(saves::night_text(saves::read_night(file)));
      case catalogue::FileKind::Profiles: return as_rewritten(saves::profiles_text(saves::read_profiles(file)));
      default: return as_rewritten(saves::settings_text(saves::read_settings(file)));
    }
  };
  const Json json =
      std::visit(Overloaded{of_a_save, [](const auto& data) { return contents_of(data); }}, contents.contents);
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace toepoke::lab
