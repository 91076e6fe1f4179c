// The tape, to be scrubbed: its events over a plot of the value, or of the possession balance.
#include <fmt/format.h>

#include "ai/attack/carrier.hpp"
#include "core/names.hpp"
#include "core/scalar.hpp"
#include "overlay/imgui_bridge.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr Tick shortest_span = 10 * ticks_per_second;
constexpr double plot_limit = 2;  // s of balance, either way
constexpr std::size_t costly_marks = 6;

constexpr auto mark_names = words("pass", "tackle", "restart", "foul", "save", "shot", "your change", "goal");
constexpr auto mark_letters = words("", "", "R", "F", "K", "S", "?", "G");

class Timeline {
 public:
  Timeline(const Inspection& seen, const Area& area)
      : seen_{seen},
        footage_{seen.bench.footage()},
        first_outcome_{seen.bench.first_outcome()},
        ringed_{seen.bench.tape().costliest(costly_marks)},
        area_{area},
        plot_{area.corner + Vec2{0, ui::em(1.15)}, area.size - Vec2{0, ui::em(1.15)}},
        span_{std::max(std::max(footage_.last(), first_outcome_ ? first_outcome_->last() : 0) - footage_.first(),
                       shortest_span)} {}

  // Near a mark, the mark is meant.
  [[nodiscard]] Tick tick_under(Vec2 mouse) const {
    const Tick tick = tick_at(mouse.x);
    if (mouse.y > plot_.corner.y || ImGui::IsMouseDragging(0)) return tick;
    std::optional<Tick> best;
    for (Tick nearby = tick_at(mouse.x - ui::em(0.5)); nearby <= tick_at(mouse.x + ui::em(0.5)); ++nearby) {
      const std::optional<Mark>& mark = footage_.at(nearby).mark;
      if (!mark) continue;
      const auto rank = [&](Tick at) { return std::pair{footage_.at(at).mark->kind, -std::abs(at - tick)}; };
      if (!best || rank(nearby) > rank(*best)) best = nearby;
    }
    return best.value_or(tick);
  }

  [[nodiscard]] std::optional<foresight::Moment> ring_under(Vec2 mouse) const {
    for (const foresight::Moment& moment : ringed_) {
      if (within(ring_for(moment), mouse, ui::em(0.5))) return moment;
    }
    return std::nullopt;
  }

  void draw() const {
    ui::fill(area_, inks::night, ui::em(0.25));
    shade_under_the_plot();
    if (first_outcome_) plot(*first_outcome_, plotted(), inks::faded(inks::white, 0.3), 1);
    if (shows_balance()) plot(footage_, &Footage::Frame::balance, inks::faded(inks::white, 0.5), 1);
    plot(footage_, plotted(), inks::gold, 1.5F);
    for (const foresight::Moment& moment : ringed_) {
      ImGui::GetWindowDrawList()->AddCircle(ui::im(ring_for(moment)), ui::em(0.28), inks::white, 12, 1.5F);
    }
    if (first_outcome_) draw_marks(*first_outcome_, 0.3);
    draw_marks(footage_, 1);
    const double now = x_of(seen_.match().tick);
    ui::fill({{now, area_.corner.y}, {x_of(footage_.last()) - now, area_.size.y}}, inks::faded(inks::night, 0.45));
    ui::fill({{std::floor(now) - 1, area_.corner.y}, {2, area_.size.y}}, inks::white);
  }

  [[nodiscard]] std::string describe(Tick tick) const {
    const Footage::Frame& frame = footage_.at(tick);
    const BySide<Team>& teams = seen_.match().setup->teams;
    std::string words = fmt::format("{:.1f} s back", to_seconds(footage_.last() - tick));
    if (frame.mark) words += fmt::format(": {}", name_of(frame.mark->kind, mark_names));
    if (frame.mark && frame.mark->kind != MarkKind::Change) words += ", " + teams[frame.mark->side].short_name;
    if (!shows_balance())
      return fmt::format("{}\nWorth {:+.2f} goals to {}. Rings are the decisions that cost most", words, frame.worth,
                         teams.home.short_name);
    return fmt::format("{}\n{}'s balance {:+.2f} s (white), laggy {:+.2f} s (gold)", words, teams.home.short_name,
                       frame.balance, frame.laggy_balance);
  }

 private:
  [[nodiscard]] double x_of(Tick tick) const {
    return area_.corner.x + area_.size.x * (tick - footage_.first()) / span_;
  }
  [[nodiscard]] Tick tick_at(double x) const {
    const double share = ramp(x, area_.corner.x, area_.far_corner().x);
    return std::min(footage_.first() + static_cast<Tick>(std::round(share * span_)), footage_.last());
  }
  [[nodiscard]] bool shows_balance() const { return seen_.picks.timeline_shows_balance; }
  [[nodiscard]] double Footage::Frame::* plotted() const {
    return shows_balance() ? &Footage::Frame::laggy_balance : &Footage::Frame::worth;
  }
  // Most values are small, so it is their root that is drawn.
  [[nodiscard]] double y_of(double value) const {
    const double share = shows_balance() ? value / plot_limit : sign_of(value) * std::sqrt(std::abs(value));
    return plot_.corner.y + plot_.size.y * ramp(share, 1, -1);
  }
  [[nodiscard]] Vec2 ring_for(const foresight::Moment& moment) const {
    return {x_of(moment.decided_at), y_of(footage_.at(moment.decided_at).*plotted())};
  }
  // About one to a pixel, and always the same ones, or the plot would shimmer as it scrolls.
  [[nodiscard]] std::vector<Tick> samples_of(const Footage& footage) const {
    const Tick stride = 1 + static_cast<Tick>(span_ / area_.size.x);
    const Tick first = std::max(footage.first(), footage_.first());
    std::vector<Tick> ticks;
    for (Tick tick = first + (stride - first % stride) % stride; tick <= footage.last(); tick += stride)
      ticks.push_back(tick);
    return ticks;
  }

  void plot(const Footage& footage, double Footage::Frame::* value, ImU32 colour, float width) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Tick tick : samples_of(footage)) list.PathLineTo(ui::im({x_of(tick), y_of(footage.at(tick).*value)}));
    stroke(list, colour, width);
  }

  void shade_under_the_plot() const {
    double left = area_.corner.x;
    for (const Tick tick : samples_of(footage_)) {
      const double value = footage_.at(tick).*plotted();
      ui::fill({{left, at_most(y_of(value), y_of(0))}, {x_of(tick) - left, std::abs(y_of(value) - y_of(0))}},
               inks::faded(seen_.team_inks[value > 0 ? Side::Home : Side::Away], 0.4));
      left = x_of(tick);
    }
    ui::fill({{area_.corner.x, std::floor(y_of(0))}, {area_.size.x, 1}}, inks::raised);
  }

  // The more important are drawn last.
  void draw_marks(const Footage& footage, double opacity) const {
    std::vector<std::pair<MarkKind, Tick>> marks;
    for (Tick tick = std::max(footage.first(), footage_.first()); tick <= footage.last(); ++tick) {
      if (const auto& mark = footage.at(tick).mark) marks.emplace_back(mark->kind, tick);
    }
    std::ranges::sort(marks);
    for (const auto& [kind, tick] : marks) {
      const ImU32 colour =
          inks::faded(kind == MarkKind::Change ? inks::gold : seen_.team_inks[footage.at(tick).mark->side], opacity);
      const Vec2 centre{std::round(x_of(tick)), area_.corner.y + ui::em(0.6)};
      const std::string_view letter = name_of(kind, mark_letters);
      const Vec2 half =
          letter.empty() ? Vec2{1, ui::em(kind == MarkKind::Pass ? 0.15 : 0.35)} : Vec2{ui::em(0.45), ui::em(0.5)};
      ui::fill({centre - half, half * 2}, colour, letter.empty() ? 0 : ui::em(0.2));
      ui::centred_text(*ImGui::GetWindowDrawList(), centre, letter, inks::night);
      if (kind == MarkKind::Goal) ui::fill({{centre.x, plot_.corner.y}, {1, plot_.size.y}}, colour);
    }
  }

  const Inspection& seen_;
  const Footage& footage_;
  const std::optional<Footage>& first_outcome_;
  std::vector<foresight::Moment> ringed_;
  Area area_;
  Area plot_;
  Tick span_;
};

void show_key(Inspection& seen, const Area& area) {
  const BySide<Team>& teams = seen.match().setup->teams;
  bool& balance = seen.picks.timeline_shows_balance;
  if (ImGui::IsItemClicked()) balance = !balance;
  ui::tip("Click for the value, or the possession balance.");
  ui::fill({area.corner, {area.size.x, ui::em(1.15)}}, ImGui::IsItemHovered() ? inks::raised : inks::well, ui::em(0.2));
  ui::centred_text(*ImGui::GetWindowDrawList(), area.corner + Vec2{area.size.x / 2, ui::em(0.55)},
                   balance ? "balance" : "value", inks::white);
  ui::text_at(area.corner + Vec2{0, ui::em(1.2)}, teams.home.short_name + " ↑", seen.team_inks.home);
  ui::text_at(area.corner + Vec2{0, area.size.y - ui::em(1.1)}, teams.away.short_name + " ↓", seen.team_inks.away);
}

}  // namespace

void show_timeline(Inspection& seen) {
  const float height = ui::em(3.9);
  show_key(seen, ui::reserve({ui::em(3.8), height}));
  ImGui::SameLine();
  const Area area{ui::vec(ImGui::GetCursorScreenPos()), {at_least(ImGui::GetContentRegionAvail().x, 1), height}};
  ImGui::InvisibleButton("timeline", ui::im(area.size));
  const Timeline timeline{seen, area};
  timeline.draw();
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  const ImGuiIO& io = ImGui::GetIO();
  const Tick tick = timeline.tick_under(ui::vec(io.MousePos));
  ui::tip(timeline.describe(tick));
  const std::optional<foresight::Moment> ringed = timeline.ring_under(ui::vec(io.MousePos));
  if (ImGui::IsItemActive() && ringed && !ImGui::IsMouseDragging(0)) {
    go_to_decision(seen, {ringed->player, carrier_question, ringed->decided_at});
  } else if (ImGui::IsItemActive()) {
    seen.bench.seek(tick);
  }
  if (io.MouseWheel != 0) wind(seen.bench, io.MouseWheel > 0 ? -6 : 6);
}

}  // namespace toepoke::overlay
