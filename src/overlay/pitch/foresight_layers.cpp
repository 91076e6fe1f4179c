// The layers that show what might happen.
#include <fmt/format.h>

#include "foresight/value_model.hpp"
#include "overlay/pitch/heat_map.hpp"
#include "overlay/pitch/layers.hpp"

namespace toepoke::overlay {
namespace {

void draw_fan(PitchPainter& painter, const Inspection& seen, int rank, double opacity) {
  const Tryout::Result& result = seen.tried[rank];
  for (const foresight::Outcome& outcome : result.outcomes) {
    const ImU32 otherwise = outcome.kept ? inks::good : inks::bad;
    const ImU32 colour = outcome.goal ? inks::gold : otherwise;
    std::vector<Vec3> points(outcome.path.size());
    std::ranges::transform(outcome.path, points.begin(), [](Vec2 point) { return at_height(point, 0); });
    painter.path(points, inks::faded(colour, 0.5 * opacity), 1);
    painter.dot(points.back(), inks::faded(colour, opacity), 2);
  }
  const Option& option = seen.decision()->options[rank];
  painter.label(painter.last_seen(seen.decision()->stood, option.target),
                fmt::format("{} {}: kept {:.0f}%, shot {:.0f}%, goal {:.0f}%", rank + 1, option.name,
                            100 * result.kept.value(), 100 * result.shot.value(), 100 * result.goal.value()),
                rank == 0 ? inks::gold : inks::white, 6);
}

}  // namespace

void draw_value(PitchPainter& painter, const Inspection& seen) {
  const foresight::Network& network = seen.game.setup().values->network;
  draw_heat_map(painter, seen.match().pitch(),
                fmt::format("{} with the ball, in goals", id_of(seen.match(), seen.subject)), [&](Vec2 spot) {
                  return foresight::worth_to(
                      seen.side(), network.prospects(foresight::features_if(seen.match(), seen.subject, spot)));
                });
}

// One that is pointed at is shown alone.
void draw_fans(PitchPainter& painter, const Inspection& seen) {
  constexpr std::size_t kinds_shown = 4;
  // The Why tab may have turned to another version of the decision since this frame began.
  if (seen.tried.empty() || seen.tried.size() != seen.decision()->options.size()) return;
  const std::vector<Option>& options = seen.decision()->options;
  if (seen.hovered) {
    draw_fan(painter, seen, static_cast<int>(seen.hovered - options.data()), 1);
    return;
  }
  const int best = best_tried(seen);
  std::set<std::string_view> kinds;
  for (int rank = 0; rank < std::ssize(options); ++rank) {
    const bool leads_its_kind = kinds.size() < kinds_shown && kinds.insert(options[rank].name).second;
    const bool stands_out = rank == best || rank == seen.picks.option;
    if (leads_its_kind || stands_out) draw_fan(painter, seen, rank, stands_out ? 1 : 0.6);
  }
}

}  // namespace toepoke::overlay
