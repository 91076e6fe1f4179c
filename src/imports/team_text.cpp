#include "imports/team_text.hpp"

#include <cmath>
#include <map>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalogue/data_files.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/team_document.hpp"
#include "files/letters.hpp"
#include "imports/abilities.hpp"
#include "match/side.hpp"

namespace toepoke::imports {
namespace {

// The nearest of our own, for each of theirs.
std::string formation_for(const std::string& tactic) {
  static const std::map<std::string, std::string> nearest{
      {"5-4-1", "5-3-2"}, {"4-5-1", "4-2-3-1"}, {"5-3-2", "5-3-2"}, {"3-5-2", "3-5-2"},  {"4-3-3", "4-3-3"},
      {"4-2-4", "4-3-3"}, {"3-4-3", "3-5-2"},   {"5-2-3", "5-3-2"}, {"ATTACK", "4-3-3"}, {"DEFEND", "5-3-2"}};
  const auto found = nearest.find(tactic);
  return found == nearest.end() ? "4-4-2" : found->second;
}

// Their line-up runs along each line from right to left, and a formation of ours may split a line in two. Gives the
// place in their squad of each of ours.
std::vector<std::size_t> order_for(const Formation& formation, std::size_t squad_size) {
  std::vector<std::size_t> order(squad_size);
  std::iota(order.begin(), order.end(), 0);
  if (squad_size < formation.size()) return order;
  const auto rank = [](const Spot& spot) { return std::pair{spot.role, spot.place.y}; };
  std::vector<std::size_t> spots{order.begin(), order.begin() + std::ssize(formation)};
  std::ranges::stable_sort(spots, {}, [&](std::size_t spot) { return rank(formation[spot]); });
  for (std::size_t theirs = 0; theirs < spots.size(); ++theirs) order[spots[theirs]] = theirs;
  return order;
}

// Port City and Port United cannot both be POR.
std::string free_short_name(const std::string& name, std::set<std::string>& taken) {
  const std::string usual = catalogue::short_name_for(name);
  std::vector<std::string_view> start = files::letters_of(usual);
  start.resize(std::min<std::size_t>(start.size(), 2));
  const std::string stem = fmt::to_string(fmt::join(start, ""));
  const std::string last_word = files::capitals(name.substr(name.rfind(' ') + 1));
  std::vector<std::string> choices{usual};
  const std::vector<std::string_view> endings = files::letters_of(last_word);
  const std::size_t unused_from = last_word.starts_with(usual) ? 3 : 0;
  for (std::size_t letter = unused_from; letter < endings.size(); ++letter)
    choices.push_back(stem + std::string{endings[letter]});
  const auto free = std::ranges::find_if(choices, [&](const std::string& choice) { return !taken.contains(choice); });
  return *taken.insert(free == choices.end() ? usual : *free).first;
}

catalogue::KitColours colours_of(const ForeignKit& kit) {
  return {.pattern = kit.pattern,
          .shirt = kit.shirt,
          .second = kit.pattern == Pattern::Plain ? "" : kit.second,
          .sleeves = kit.has_other_sleeves ? kit.second : "",
          .trim = kit.second,
          .shorts = kit.shorts,
          .socks = kit.socks};
}

catalogue::RatingMarks marks_of(const Ratings& ratings) {
  catalogue::RatingMarks marks;
  std::ranges::transform(catalogue::rating_sliders, marks.begin(), [&](const auto& slider) {
    return std::round(catalogue::out_of_hundred(ratings.*slider.value));
  });
  return marks;
}

// Counts what has to be made up as it goes.
class SquadWriter {
 public:
  // A starter takes the role of the spot that the other game gave, so that the same eleven are picked.
  catalogue::PlayerEntry entry_for(const ForeignPlayer& player, const Ability& ability, Role role) {
    // Both games have only men, of one build.
    catalogue::PlayerEntry entry{.name = tidied_name(player.name),
                                 .role = role,
                                 .trait = ability.trait,
                                 .face = {player.hairstyle, player.hair, player.skin},
                                 .ratings = marks_of(ability.ratings)};
    if (entry.name.empty())
      entry.name = fmt::format("{} {}", files::title_case(name_of(role, role_names)), ++nameless_);
    if (player.number >= 1 && player.number <= catalogue::highest_number && numbers_.insert(player.number).second) {
      entry.number = player.number;
    } else {
      ++renumbered_;
    }
    guessed_ += ability.guessed ? 1 : 0;
    return entry;
  }

  void report(std::vector<std::string>& invented) const {
    for (const auto& [count, what] : {std::pair{nameless_, "names"}, {renumbered_, "numbers"}, {guessed_, "ratings"}}) {
      if (count > 0) invented.push_back(fmt::format("{} for {} {}", what, count, count == 1 ? "player" : "players"));
    }
  }

 private:
  std::set<int> numbers_;
  int nameless_ = 0;
  int renumbered_ = 0;
  int guessed_ = 0;
};

}  // namespace

std::string tidied_name(const std::string& name) {
  std::vector<std::string_view> letters;
  for (const std::string_view letter : files::letters_of(name)) {
    const bool blank = letter == " " || letter == "\n" || letter == "\t" || letter == "\r" || letter == "\u00a0" ||
                       files::length_of_text(letter) < letter.size();
    if (!blank || (!letters.empty() && letters.back() != " ")) letters.push_back(blank ? " " : letter);
  }
  letters.resize(std::min(letters.size(), catalogue::longest_name));
  if (!letters.empty() && letters.back() == " ") letters.pop_back();
  return files::title_case(fmt::to_string(fmt::join(letters, "")));
}

TeamText team_text(const ForeignTeam& team, std::set<std::string>& short_names, const catalogue::DataFiles& files) {
  TeamText text{.name = tidied_name(team.name)};
  if (text.name.empty()) {
    text.name = "Nameless";
    text.invented.emplace_back("its name");
  }
  const std::string formation_id = formation_for(team.tactic);
  const Formation formation = catalogue::load_formation(formation_id, files);
  if (formation_id != team.tactic) {
    const std::string theirs = tidied_name(team.tactic);
    text.invented.push_back(theirs.empty() ? "its formation" : fmt::format("{} in place of {}", formation_id, theirs));
  }
  if (team.unknown_patterns > 0) text.invented.emplace_back("a plain shirt in place of a pattern that the game lacks");

  SquadWriter squad;
  std::vector<catalogue::PlayerEntry> players;
  const std::vector<Ability> abilities = abilities_of(team.players);
  const std::vector<std::size_t> order = order_for(formation, team.players.size());
  for (std::size_t slot = 0; slot < order.size(); ++slot) {
    const ForeignPlayer& player = team.players[order[slot]];
    const bool starts = slot < formation.size() && (player.role == Role::Keeper) == (slot == 0);
    players.push_back(squad.entry_for(player, abilities[order[slot]], starts ? formation[slot].role : player.role));
  }
  squad.report(text.invented);
  if (team.players.size() < max_team_size)
    text.invented.push_back(fmt::format("{} more to make eleven", max_team_size - team.players.size()));

  // A country's code stays in capitals.
  const auto group = [](const std::string& words) {
    const std::string tidy = tidied_name(words);
    return files::letters_of(tidy).size() <= 3 ? files::capitals(tidy) : tidy;
  };
  text.yaml =
      catalogue::team_text({.name = text.name,
                            .short_name = free_short_name(text.name, short_names),
                            .country = group(team.country),
                            .league = group(team.league),
                            .kit = colours_of(team.kits.front()),
                            .second_kit = team.kits.size() > 1 ? std::optional{colours_of(team.kits[1])} : std::nullopt,
                            .formations = {{"classic", formation_id}},
                            .players = players});
  return text;
}

}  // namespace toepoke::imports
