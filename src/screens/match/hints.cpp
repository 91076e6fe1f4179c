#include "screens/match/hints.hpp"

#include <fmt/format.h>

#include "screens/console.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick a_turn_lasts = 4 * ticks_per_second;

bool is_a_newcomer(const Console& console, const Identity& who) {
  const people::Profile* const profile = console.household().find(who.id);
  return !console.evening.knows_the_buttons(who) && (profile == nullptr || profile->record == people::Record{});
}

// A keyboard's row has no room for both running and switching, and nobody switches at a kick-off.
std::vector<Prompt> buttons_on(const Console& console, Device device, Phase phase) {
  const KeyLabels& labels = console.key_labels;
  std::vector<Prompt> row;
  if (phase == Phase::KickOff) row.push_back({labels.of_movement(device), "Run"});
  row.push_back({labels.of(device, PadControl::Pass), "Pass/press"});
  row.push_back({labels.of(device, PadControl::Shoot), "Shoot/slide"});
  row.push_back({labels.of(device, PadControl::Lob), "Lob"});
  if (phase != Phase::KickOff) row.push_back({labels.of(device, PadControl::Switch), "Switch"});
  row.push_back({labels.of(device, PadControl::Sprint), "Sprint"});
  row.push_back({labels.of_pause(device), "Pause"});
  return row;
}

// Newcomers whose buttons differ take turns.
std::vector<Prompt> newcomers_buttons(const Console& console, const Match& match) {
  std::vector<std::vector<Prompt>> layouts;
  for (const auto& [device, setup] : console.roster.people()) {
    if (!device || !is_a_newcomer(console, setup.who)) continue;
    const std::vector<Prompt> his = buttons_on(console, *device, match.referee.phase());
    const auto is_the_same = [&](const std::vector<Prompt>& layout) {
      return std::ranges::equal(layout, his, {}, &Prompt::keys, &Prompt::keys);
    };
    if (std::ranges::none_of(layouts, is_the_same)) layouts.push_back(his);
  }
  return layouts.empty() ? std::vector<Prompt>{} : layouts[match.tick / a_turn_lasts % layouts.size()];
}

// The seat of the person who stands over the ball, and what he holds.
std::optional<std::pair<int, Device>> person_taking_it(const Console& console, const Game& game) {
  for (int seat = 0; seat < std::min(console.roster.size(), game.seats().size()); ++seat) {
    const std::optional<Device> device = console.roster.people()[seat].device;
    if (device && game.seats()[seat].player == game.match().referee.taker()) return std::pair{seat, *device};
  }
  return std::nullopt;
}

std::vector<Prompt> kick_off_hints(const Console& console, const Game& game) {
  const auto taker = person_taking_it(console, game);
  const widgets::KeyCaps kick = taker ? console.key_labels.of(taker->second, PadControl::Pass) : widgets::KeyCaps{};
  if (std::vector<Prompt> buttons = newcomers_buttons(console, game.match()); !buttons.empty()) {
    const auto pass = std::ranges::find(buttons, kick, &Prompt::keys);
    if (taker && pass != buttons.end()) pass->action = "Kick off";
    return buttons;
  }
  std::vector<Prompt> hints{{console.key_labels.of_pause(console.in_hand()), "Pause"}, {{{"F1"}}, "See the AI think"}};
  if (!taker) return hints;
  const std::string who = game.seats()[taker->first].setup.who.title();
  hints.insert(hints.begin(), {kick, console.roster.size() == 1 ? "Kick off" : who + " kicks off"});
  return hints;
}

}  // namespace

std::vector<Prompt> hints_for(const Console& console, const Game& game) {
  const Referee& referee = game.match().referee;
  if (referee.phase() == Phase::KickOff && referee.phase_began == 0) return kick_off_hints(console, game);

  if (const auto taker = person_taking_it(console, game)) {
    const auto [seat, device] = *taker;
    if (const TeamPlan& plan = game.plan(game.seats()[seat].setup.side); plan.delivery) {
      return {{console.key_labels.of(device, PadControl::Lob),
               fmt::format("To the {}", name_of(plan.routine, routine_names))},
              {console.key_labels.of(device, PadControl::Switch), "Another routine"}};
    }
  }

  return referee.clock < hints_shown_for ? newcomers_buttons(console, game.match()) : std::vector<Prompt>{};
}

}  // namespace toepoke::screens
