// The row of buttons that stop, wind and run the game.
#include <fmt/format.h>

#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

struct Speed {
  double factor;
  std::string_view name;
};
constexpr std::array<Speed, 6> speeds{{{0.125, "1/8"}, {0.25, "1/4"}, {0.5, "1/2"}, {1, "1×"}, {2, "2×"}, {4, "4×"}}};

// An icon is spelt with '<' and '>' for triangles and '|' for a bar.
bool icon_button(std::string_view icon, std::string_view help, bool on = false) {
  const bool pressed = ui::chip("", on, inks::lit, ui::em(2.1));
  const Vec2 centre = mix(ui::vec(ImGui::GetItemRectMin()), ui::vec(ImGui::GetItemRectMax()), 0.5);
  const double half = ui::em(0.33);
  const auto width_of = [&](char part) { return std::round(half * (part == '|' ? 1 : 1.4)); };
  double x = centre.x;
  for (const char part : icon) x -= width_of(part) / 2;
  for (const char part : icon) {
    const double base = part == '<' ? x + width_of(part) : x;
    const double tip = part == '<' ? x : x + width_of(part);
    if (part == '|') {
      ui::fill({{std::round(x) + 1, std::round(centre.y - half)}, {width_of(part) - 2, 2 * half}}, inks::white);
    } else {
      ImGui::GetWindowDrawList()->AddTriangleFilled(ui::im({base, centre.y - half}), ui::im({tip, centre.y}),
                                                    ui::im({base, centre.y + half}), inks::white);
    }
    x += width_of(part);
  }
  ui::tip(help);
  ImGui::SameLine(0, ui::em(0.14));
  return pressed;
}

std::string whereabouts(const Inspection& seen) {
  const Workbench& bench = seen.bench;
  const Tick behind = bench.footage().last() - seen.match().tick;
  const BySide<int>& score = seen.match().referee.score;
  std::string state = behind > 0 ? fmt::format("{:.2f} s back", to_seconds(behind)) : "now";
  if (seen.game.finished()) state = "the end";
  return fmt::format("{}–{}   tick {}   {}", score.home, score.away, seen.match().tick, state);
}

void show_what_ifs(Inspection& seen) {
  Workbench& bench = seen.bench;
  if (!bench.may_change()) return;
  const auto is_on_his_side = [&](const Seat& seat) { return seat.setup.side == seen.side(); };
  const bool may_have_him = seen.picks.player && seen.subject != nobody && !seen.game.seat_of(seen.subject) &&
                            !seen.match().players[seen.subject].keeper() &&
                            (seen.game.seats().empty() || std::ranges::any_of(seen.game.seats(), is_on_his_side));
  if (may_have_him) {
    if (ui::chip("Take " + id_of(seen.match(), seen.subject))) bench.take_over(seen.side(), seen.subject);
    ui::tip("Play on as this player, with the keys or a pad, until you switch or hand back.");
    ImGui::SameLine();
  } else if (seen.game.seats().empty() || bench.follows_a_script() || bench.replays_pads()) {
    if (ui::chip("Take over", bench.waits_for_a_pad())) bench.take_over(seen.side());
    ui::tip("Play on from here yourself, with the keys or a pad. If nobody is playing, you join this player's side.");
    ImGui::SameLine();
  }
  if (bench.has_taken_a_player()) {
    if (ui::chip("Hand back")) bench.hand_back();
    ImGui::SameLine();
  }
  if (!bench.first_outcome()) return;
  if (ui::chip("Keep this run")) bench.forget_first_outcome();
  ui::tip("Forget the first outcome. The next try is compared with this one.");
  ImGui::SameLine();
}

}  // namespace

void change_speed(Workbench& bench, int notches) {
  const auto now = std::ranges::find(speeds, bench.speed, &Speed::factor) - speeds.begin();
  bench.speed = speeds.at(std::clamp<std::ptrdiff_t>(now + notches, 0, speeds.size() - 1)).factor;
}

// Forwards it is played, not sought, so that it goes on past the end of the tape and heeds the dials.
void wind(Workbench& bench, Tick ticks) {
  if (ticks < 0) bench.seek(bench.now() + ticks);
  for (; ticks > 0; --ticks) bench.step();
}

void show_transport(Inspection& seen) {
  Workbench& bench = seen.bench;
  if (icon_button("<<", "Back a second (Shift+F6)")) wind(bench, -ticks_per_second);
  if (icon_button("<|", "Back a tick (F6)")) wind(bench, -1);
  if (icon_button(bench.paused() ? ">" : "||", "Pause, or play (F5)", true)) bench.pause(!bench.paused());
  if (icon_button("|>", "On a tick (F7)")) wind(bench, 1);
  if (icon_button(">>", "On a second (Shift+F7)")) wind(bench, ticks_per_second);
  ImGui::SameLine(0, ui::em(0.8));
  for (const Speed& speed : speeds) {
    if (ui::chip(speed.name, speed.factor == bench.speed, inks::lit, ui::em(2.1))) bench.speed = speed.factor;
    ui::tip("Slower (F3) and faster (F4)");
    ImGui::SameLine(0, ui::em(0.14));
  }
  ImGui::SameLine(0, ui::em(0.8));
  if (ui::chip("Whole pitch", seen.picks.board)) seen.picks.board = !seen.picks.board;
  ui::tip("From above, as on a coach's board (F2)");
  ImGui::SameLine();
  show_what_ifs(seen);
  const Area rest = ui::reserve({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  ui::text_before({rest.far_corner().x, rest.corner.y + ImGui::GetStyle().FramePadding.y}, whereabouts(seen),
                  inks::quiet);
}

}  // namespace toepoke::overlay
