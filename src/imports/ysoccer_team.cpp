#include "imports/ysoccer_team.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/file_error.hpp"
#include "files/letters.hpp"

namespace toepoke::imports {
namespace {

using Json = nlohmann::json;

template <class Ours>
using Meanings = std::initializer_list<std::pair<std::string_view, Ours>>;

// The first of theirs that is any part of the word.
template <class Ours>
std::optional<Ours> meaning_of(const std::string& word, Meanings<Ours> meanings) {
  for (const auto& [theirs, ours] : meanings) {
    if (word.find(theirs) != std::string::npos) return ours;
  }
  return std::nullopt;
}

// One object of the file, which knows what to call itself in a message.
class Entry {
 public:
  Entry(const Json& json, std::string where) : json_{json}, where_{std::move(where)} {
    if (!json.is_object()) fail("it should be an object, in braces");
  }

  [[nodiscard]] std::string text(const char* key) const {
    const Json* const value = find(key);
    if (value && !value->is_string()) fail(fmt::format("its '{}' should be text", key));
    return value ? value->get<std::string>() : "";
  }

  [[nodiscard]] std::optional<int> number(const char* key, int highest) const {
    const Json* const value = find(key);
    if (!value) return std::nullopt;
    if (!value->is_number_unsigned() || value->get<std::uint64_t>() > static_cast<std::uint64_t>(highest))
      fail(fmt::format("its '{}' should be a whole number from 0 to {}", key, highest));
    return value->get<int>();
  }

  [[nodiscard]] std::string colour(const char* key) const {
    std::string colour = text(key);
    const auto is_a_digit = [](unsigned char byte) { return std::isxdigit(byte) != 0; };
    if (colour.size() != 7 || colour.front() != '#' || !std::all_of(colour.begin() + 1, colour.end(), is_a_digit))
      fail(fmt::format("its '{}' should be a colour, as in \"#f0343c\"", key));
    return colour;
  }

  [[nodiscard]] std::optional<Entry> part(const char* key) const {
    const Json* const value = find(key);
    return value ? std::optional<Entry>{std::in_place, *value, fmt::format("{}'s '{}'", where_, key)} : std::nullopt;
  }

  [[nodiscard]] std::vector<Entry> list(const char* key, std::string_view each, std::size_t most) const {
    const Json* const value = find(key);
    if (!value || !value->is_array() || value->empty())
      fail(fmt::format("it is no YSoccer team; it has no list of '{}'", key));
    if (value->size() > most) fail(fmt::format("it has {} {}, and the limit is {}", value->size(), key, most));
    std::vector<Entry> entries;
    for (const Json& item : *value)
      entries.emplace_back(item, fmt::format("{}: {} {}", where_, each, entries.size() + 1));
    return entries;
  }

  [[noreturn]] void fail(std::string_view problem) const { throw FileError{fmt::format("{}: {}", where_, problem)}; }

 private:
  [[nodiscard]] const Json* find(const char* key) const {
    const auto found = json_.find(key);
    return found == json_.end() || found->is_null() ? nullptr : &*found;
  }

  const Json& json_;
  std::string where_;
};

std::optional<Pattern> pattern_of(const std::string& style) {
  using enum Pattern;
  return meaning_of<Pattern>(style, {{"PLAIN", Plain},
                                     {"SLEEVES", Plain},
                                     {"VERTICAL", Stripes},
                                     {"HORIZONTAL", Hoops},
                                     {"CHECK", Checks},
                                     {"HALVES", Halves},
                                     {"DIAGONAL", Sash},
                                     {"STRIPE", Stripes},
                                     {"BAND", Band}});
}

Role role_of(const Entry& player) {
  using enum Role;
  const std::string role = player.text("role");
  const auto found = meaning_of<Role>(role, {{"GOALKEEPER", Keeper},
                                             {"BACK", Defender},
                                             {"DEFENDER", Defender},
                                             {"WINGER", Midfielder},
                                             {"MIDFIELDER", Midfielder},
                                             {"ATTACKER", Striker}});
  if (!found) player.fail(fmt::format("its 'role' is '{}', which YSoccer does not have", files::shortened(role)));
  return *found;
}

Skills skills_of(const Entry& skills) {
  const auto skill = [&](const char* key) { return skills.number(key, best_skill); };
  return {skill("passing"), skill("shooting"), skill("heading"),  skill("tackling"),
          skill("control"), skill("speed"),    skill("finishing")};
}

ForeignPlayer read_player(const Entry& player) {
  constexpr int any_number = 9999;
  const auto look = [&](const char* key, Meanings<const char*> meanings) {
    return std::string{meaning_of(player.text(key), meanings).value_or("")};
  };
  const std::string on_the_shirt = player.text("shirtName");
  const std::optional<Entry> skills = player.part("skills");
  return {.name = on_the_shirt.empty() ? player.text("name") : on_the_shirt,
          .role = role_of(player),
          .number = player.number("number", any_number).value_or(0),
          .skills = skills ? skills_of(*skills) : Skills{},
          .price = player.number("value", highest_price),
          .skin = look("skinColor", {{"PINK", "pale"},
                                     {"PALE", "pale"},
                                     {"ASIATIC", "tan"},
                                     {"ARAB", "tan"},
                                     {"RED", "tan"},
                                     {"MULATTO", "brown"},
                                     {"BLACK", "deep"},
                                     {"ALIEN", "#8c9ccc"},
                                     {"YODA", "#8cb454"}}),
          .hair = look("hairColor", {{"BLACK", "black"},
                                     {"BLOND", "blond"},
                                     {"BROWN", "brown"},
                                     {"RED", "ginger"},
                                     {"PLATINUM", "grey"},
                                     {"GRAY", "grey"},
                                     {"WHITE", "grey"},
                                     {"FUCHSIA", "#f556b4"}}),
          .hairstyle = look("hairStyle", {{"BALD", "bald"},
                                          {"SHAVED", "bald"},
                                          {"CURLY", "curls"},
                                          {"SHORT", "crop"},
                                          {"LONG", "long"},
                                          {"PUNK", "mohawk"}})};
}

Json parsed(const std::string& text, const std::string& file) {
  constexpr int deepest = 16;
  const auto refuse_depth = [&](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest) throw FileError{file + ": it is no YSoccer team; its lists and objects are nested too deeply"};
    return true;
  };
  try {
    return Json::parse(text, refuse_depth);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw FileError{fmt::format("{}: it is cut short or is not JSON; {}", file, cause.substr(cause.find("] ") + 2))};
  }
}

}  // namespace

ForeignTeam read_ysoccer_team(const std::string& text, const std::string& file) {
  constexpr std::size_t most_kits = 16;
  const Json json = parsed(text, file);
  const Entry entry{json, file};
  ForeignTeam team{entry.text("name"), entry.text("country"), entry.text("league"), entry.text("tactics")};
  if (entry.text("type") == "CUSTOM") team.country.clear();
  for (const Entry& player : entry.list("players", "player", max_squad_size))
    team.players.push_back(read_player(player));
  for (const Entry& kit : entry.list("kits", "kit", most_kits)) {
    if (team.kits.size() == 2) break;  // the game has a first and a second
    const std::string style = kit.text("style");
    const std::optional<Pattern> pattern = pattern_of(style);
    team.unknown_patterns += pattern ? 0 : 1;
    team.kits.push_back({pattern.value_or(Pattern::Plain), style == "SLEEVES", kit.colour("shirt1"),
                         kit.colour("shirt2"), kit.colour("shorts"), kit.colour("socks")});
  }
  return team;
}

}  // namespace toepoke::imports
