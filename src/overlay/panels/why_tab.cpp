// One decision: every option as a bar of its terms, and the weights behind them.
#include <fmt/format.h>

#include "ai/attack/carrier.hpp"
#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"
#include "ai/strategies.hpp"
#include "core/scalar.hpp"
#include "foresight/value_model.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/workbench/rethink.hpp"
#include "skills/meeting.hpp"

namespace toepoke::overlay {
namespace {

// The lists keep their sizes, so that nothing jumps about under the mouse.
constexpr int option_rows = 8;
constexpr int term_rows = 10;

float row_height() { return ui::em(1.2); }

double worth_of(const Term& term) { return term.weight * term.rating; }

// A term keeps the colour that it was first given. The commonest come first, and so get those least alike.
ImU32 colour_of(const Term& term, const Inspection& seen) {
  constexpr std::array<ImU32, 21> palette{0x4E9BF5, 0xF58A3C, 0x54C96B, 0xF2D648, 0xB27CF0, 0xF0505E, 0x48D6D2,
                                          0xF79AC8, 0xA9A7BD, 0xB5E061, 0xB8794E, 0x2F62C9, 0xD648C4, 0xFFE3B8,
                                          0x2E9484, 0xA9D8FF, 0x9C9A32, 0xAD3358, 0xBDF5D6, 0x7A4BC7, 0xFFB29E};
  std::vector<std::string_view>& known = seen.picks.terms_seen[seen.decision()->key.question];
  if (std::ranges::count(known, term.name) == 0) known.push_back(term.name);
  const ImU32 rgb = palette.at((std::ranges::find(known, term.name) - known.begin()) % palette.size());
  return IM_COL32(rgb >> 16U, rgb >> 8U & 0xFFU, rgb & 0xFFU, 255);
}

std::vector<std::string_view> sections_behind(std::string_view question) {
  if (question == carrier_question) return {"carrier"};
  if (question == support_question) return {"support", "runs"};
  if (question == cover_question) return {"cover"};
  if (question == meeting_question) return {"meeting"};
  if (question == intention_question) return {"intention"};
  return {"aim"};
}

void choose_decision(Inspection& seen) {
  const auto title = [&](const Decision& decision) {
    return fmt::format("{:.1f} s ago: {}", to_seconds(seen.match().tick - decision.key.tick), decision.key.question);
  };
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##decision", title(*seen.played).c_str(), ImGuiComboFlags_HeightLarge)) return;
  seen.bench.pause();
  for (const Decision& decision : seen.bench.notebook().decisions(seen.subject)) {
    const std::string label =
        fmt::format("{} → {}##{}", title(decision), decision.options.front().name, decision.key.tick);
    if (!ImGui::Selectable(label.c_str(), decision.key == seen.played->key)) continue;
    seen.picks.decision = decision.key;
    seen.picks.option = 0;
  }
  ImGui::EndCombo();
}

void show_verdict(Inspection& seen) {
  Picks& picks = seen.picks;
  const Option& played = seen.played->options.front();
  if (!seen.rethought) {
    ImGui::AlignTextToFramePadding();
    ui::text(fmt::format("Chose {}, from {} options.", played.name, seen.played->options.size()), inks::quiet);
    return;
  }
  const Option& now = seen.rethought->options.front();
  const bool same = now.name == played.name && now.target == played.target;
  if (ui::chip(fmt::format("As played: {}", played.name), picks.as_played)) picks.as_played = true;
  ImGui::SameLine();
  if (ui::chip(fmt::format("Edited: {}", same ? "the same" : now.name), !picks.as_played, inks::gold))
    picks.as_played = false;
  ui::tip("The same moment, decided again with the weights as they are now.");
}

// Gains run right from zero and losses left. The notch is their sum.
void draw_bar(const Inspection& seen, const Option& option, const Area& area, double lowest, double highest) {
  const auto x_of = [&](double value) {
    return std::round(area.corner.x + area.size.x * ramp(value, lowest, highest));
  };
  double gains = 0;
  double losses = 0;
  for (const Term& term : option.terms) {
    const bool gain = worth_of(term) > 0;
    double& end = gain ? gains : losses;
    const double from = x_of(end);
    const double to = x_of(end += worth_of(term));
    const double inset = gain ? 0 : std::round(area.size.y / 5);
    ui::fill({{at_most(from, to), area.corner.y + inset}, {std::abs(to - from), area.size.y - 2 * inset}},
             colour_of(term, seen));
  }
  ui::fill({{x_of(0) - 1, area.corner.y - 2}, {1, area.size.y + 4}}, inks::night);
  ui::fill({{x_of(option.score) - 2, area.corner.y - 1}, {4, area.size.y + 2}}, inks::night);
  ui::fill({{x_of(option.score) - 1, area.corner.y - 1}, {2, area.size.y + 2}}, inks::white);
}

std::pair<double, double> extent_of(const Decision& decision) {
  double lowest = 0;
  double highest = 0.01;
  for (const Option& option : decision.options) {
    double gains = 0;
    for (const Term& term : option.terms) gains += at_least(worth_of(term), 0);
    highest = at_least(highest, gains);
    lowest = at_most(lowest, option.score - gains);
  }
  return {lowest, highest};
}

void show_options(Inspection& seen) {
  const Decision& decision = *seen.decision();
  const auto [lowest, highest] = extent_of(decision);
  ImGui::BeginChild("options", {0, option_rows * row_height()});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  std::set<std::string_view> kinds;
  for (int rank = 0; rank < std::ssize(decision.options); ++rank) {
    const Option& option = decision.options[rank];
    if (!kinds.insert(option.name).second && seen.picks.best_of_each_kind) continue;
    const Area row{ui::vec(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, row_height()}};
    if (ImGui::InvisibleButton(std::to_string(rank).c_str(), ui::im(row.size))) {
      seen.picks.option = rank;
      seen.bench.pause();
    }
    if (!ImGui::IsItemVisible()) continue;
    if (ImGui::IsItemHovered()) seen.hovered = &option;
    if (ImGui::IsItemHovered() || rank == seen.picks.option) ui::fill(row, inks::well, ui::em(0.2));
    const ImU32 ink = rank == 0 ? inks::gold : inks::white;
    const Vec2 line = row.corner + Vec2{0, ui::em(0.1)};
    ui::text_before(line + Vec2{ui::em(1.5), 0}, std::to_string(rank + 1), inks::dim);
    ui::text_at(line + Vec2{ui::em(1.9), 0}, option.name, ink);
    ui::text_before(line + Vec2{row.size.x - ui::em(0.3), 0}, fmt::format("{:.2f}", option.score), ink);
    draw_bar(seen, option, {row.corner + Vec2{ui::em(9.6), ui::em(0.2)}, {row.size.x - ui::em(12.8), ui::em(0.8)}},
             lowest, highest);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

// True if it has been clicked.
bool show_term_row(std::string_view name, ImU32 swatch, const std::array<std::string, 3>& figures, ImU32 ink) {
  const Area row = ui::reserve({ImGui::GetContentRegionAvail().x, ui::em(1.05)});
  const bool hovered = swatch != 0 && ImGui::IsItemHovered();
  if (hovered) {
    ui::fill(row, inks::well, ui::em(0.2));
    ui::tip("Click for its slider");
  }
  ui::fill({row.corner + Vec2{ui::em(0.2), ui::em(0.15)}, {ui::em(0.7), ui::em(0.7)}}, swatch, ui::em(0.15));
  ui::text_at(row.corner + Vec2{ui::em(1.3), 0}, name, ink);
  double right = row.corner.x + ui::em(13.6);
  for (const std::string& figure : figures) {
    ui::text_before({right, row.corner.y}, figure, ink);
    right += ui::em(4.1);
  }
  return hovered && ImGui::IsMouseClicked(0);
}

const Option& option_in_hand(const Inspection& seen) {
  const std::vector<Option>& options = seen.decision()->options;
  return seen.hovered ? *seen.hovered : options[std::min<std::size_t>(seen.picks.option, options.size() - 1)];
}

// Ratings only put options in order. This is how often one of that kind and rating has really come off.
void show_chance(const Inspection& seen) {
  const Option& option = option_in_hand(seen);
  const std::optional<double> chance =
      seen.game.setup().values->chance_of(option.name, option.terms, &option == seen.decision()->options.data());
  if (!chance) return;
  ImGui::SameLine(0, ui::em(0.6));
  ImGui::AlignTextToFramePadding();
  ui::text(fmt::format("Such a one {} {:.0f}%",
                       foresight::is_a_shot(option.terms.front()) ? "scores" : "keeps the ball", 100 * *chance),
           seen.hovered ? inks::cyan : inks::white);
}

void show_terms(Inspection& seen) {
  const Option& option = option_in_hand(seen);
  ImGui::BeginChild("terms", {0, (term_rows + 2) * ui::em(1.05)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  show_term_row("", 0, {"weight", "× rating", "= worth"}, inks::dim);
  for (const Term& term : option.terms) {
    const bool clicked =
        show_term_row(term.name, colour_of(term, seen),
                      {fmt::format("{:.2f}", term.weight), fmt::format("{:.2f}", std::abs(term.rating)),
                       std::abs(worth_of(term)) < 0.005 ? "0.00" : fmt::format("{:+.2f}", worth_of(term))},
                      term.rating > 0 ? inks::white : inks::dim);
    if (!clicked) continue;
    Workbench& bench = seen.bench;
    bench.pause();
    seen.picks.dial = dial_behind(bench.tape(), bench.dials(), seen.played->key, option.name, term.name).value_or("");
  }
  show_term_row(option.name, 0, {"", "", fmt::format("{:+.2f}", option.score)}, seen.hovered ? inks::cyan : inks::gold);
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void show_actions(Inspection& seen) {
  Workbench& bench = seen.bench;
  const Tick tick = seen.played->key.tick;
  if (ui::chip("Best of each kind", seen.picks.best_of_each_kind))
    seen.picks.best_of_each_kind = !seen.picks.best_of_each_kind;
  ImGui::SameLine();
  if (ui::chip("Go to it")) go_to_decision(seen, seen.played->key);
  ui::tip("Wind back to this decision.");
  ImGui::SameLine();
  if (ui::chip("Play it again", seen.rethought.has_value(), seen.rethought ? inks::gold : inks::lit)) {
    bench.seek(tick);
    bench.pause(false);
  }
  ui::tip("Run on from just before this decision, with the weights as they are now.");
  if (seen.played->key.question != carrier_question) return;
  if (ui::chip("Try them all")) try_them_all(seen);
  ui::tip("Play each option many times.");
  show_chance(seen);
}

void show_his_weights(Inspection& seen) {
  const std::vector<std::string_view> sections = sections_behind(seen.played->key.question);
  const auto show = [&](const Dial& dial) {
    show_dial(seen, dial, seen.side());
    // Or the play would move on to another player, and another question, while the slider is still held.
    if (ImGui::IsItemActive()) seen.bench.pause();
  };
  const std::vector<Dial>& dials = seen.bench.dials().all();
  const auto asked_for = std::ranges::find(dials, seen.picks.dial, [](const Dial& dial) { return dial.about.path; });
  if (asked_for != dials.end()) {
    show(*asked_for);
    ui::paragraph(fmt::format("{}: {}", asked_for->about.path, asked_for->about.help));
    ImGui::Separator();
  }
  ImGui::BeginChild("weights");
  for (const Dial& dial : dials) {
    if (dial.is_a_weight() && std::ranges::count(sections, dial.section()) > 0) show(dial);
  }
  ImGui::EndChild();
}

}  // namespace

void show_why_tab(Inspection& seen) {
  if (!seen.played) {
    ui::paragraph(seen.game.seat_of(seen.subject)
                      ? "A person is playing. Where to meet the ball and whom the stick means are still weighed, and "
                        "show here."
                      : "Nothing was weighed in the last few seconds. The Tree tab says what is going on instead.");
    return;
  }
  choose_decision(seen);
  show_verdict(seen);
  show_options(seen);
  show_actions(seen);
  ImGui::Separator();
  show_terms(seen);
  ImGui::Separator();
  show_his_weights(seen);
}

}  // namespace toepoke::overlay
