#include "overlay/workbench/rethink.hpp"

#include <set>

#include "core/scalar.hpp"

namespace toepoke::overlay {
namespace {

constexpr double nudge = 0.001;  // of a range: too little to change which options there are

bool is_on(const Tape& tape, const Decision::Key& key) {
  return tape.footage().has(key.tick) && tape.footage().has(key.tick + 1);
}

std::optional<Decision> answer(Game game, const Tape& tape, const Dials& dials, const Decision::Key& key) {
  game.apply(dials.changes_to(game.setup()));
  Notebook notebook;
  notebook.turn_page(game.match());
  game.tick(tape.footage().at(key.tick + 1).pads, &notebook);
  const Decision* const decision = notebook.find(key);
  return decision ? std::optional{*decision} : std::nullopt;
}

std::set<double> weights_in(const std::optional<Decision>& decision, std::string_view name, std::string_view term) {
  std::set<double> weights;
  if (!decision) return weights;
  for (const Option& option : decision->options) {
    const auto found = std::ranges::find(option.terms, term, &Term::name);
    if (option.name == name && found != option.terms.end()) weights.insert(found->weight);
  }
  return weights;
}

}  // namespace

std::optional<Decision> decide_again(const Tape& tape, const Dials& dials, const Decision::Key& key) {
  if (!is_on(tape, key)) return std::nullopt;
  const Game then = tape.game_at(key.tick);
  return dials.are_those_of(then.setup()) ? std::nullopt : answer(then, tape, dials, key);
}

std::optional<std::string_view> dial_behind(const Tape& tape, const Dials& dials, const Decision::Key& key,
                                            std::string_view option, std::string_view term) {
  if (!is_on(tape, key)) return std::nullopt;
  const Game then = tape.game_at(key.tick);
  const Side side = then.match().players[key.player].side;
  const std::set<double> before = weights_in(answer(then, tape, dials, key), option, term);

  // Other tunables may scale a weight too, but it is the weight itself that is wanted.
  std::vector<Dial> suspects = dials.all();
  std::ranges::stable_partition(suspects, &Dial::is_a_weight);
  Dials nudged = dials;
  for (const Dial& dial : suspects) {
    const Tunable& about = dial.about;
    const double value = dial.value[side];
    const double far_end = value > mix(about.lowest, about.highest, 0.5) ? about.lowest : about.highest;
    nudged.set(about.path, side, mix(value, far_end, nudge));
    const std::set<double> after = weights_in(answer(then, tape, nudged, key), option, term);
    if (!after.empty() && !std::ranges::includes(before, after)) return about.path;
    nudged.set(about.path, side, value);
  }
  return std::nullopt;
}

}  // namespace toepoke::overlay
