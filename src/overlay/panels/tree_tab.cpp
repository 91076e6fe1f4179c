// His behaviour tree as it ran in the last tick.
#include <fmt/format.h>

#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

using Kind = TreeNode::Kind;

ImU32 colour_of(std::optional<Status> status) {
  if (!status) return inks::dim;
  if (status == Status::Failed) return inks::bad;
  return status == Status::Running ? inks::gold : inks::good;
}

std::string title_of(const TreeNode& node) {
  if (node.is_condition()) return fmt::format("{}?", node.name);
  return node.kind == Kind::Wait ? fmt::format("wait: {}", node.name) : std::string{node.name};
}

// The leaf that a failed branch fell at.
std::size_t culprit_in(const TreeRun& run, std::size_t branch) {
  std::size_t culprit = branch;
  for (std::size_t node = branch; node < run.nodes[branch].end; ++node) {
    if (run.statuses[node] == Status::Failed) culprit = node;
  }
  return culprit;
}

// A diamond chooses, a square is a sequence, a ring asks and a disc acts.
void draw_icon(Kind kind, Vec2 centre, ImU32 colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float size = ui::em(0.3);
  switch (kind) {
    case Kind::Selector: list.AddNgonFilled(ui::im(centre), size * 1.15F, colour, 4); break;
    case Kind::Sequence: ui::fill({centre - Vec2{size - 1, size - 1}, Vec2{size - 1, size - 1} * 2}, colour); break;
    case Kind::When:
    case Kind::Given: list.AddCircle(ui::im(centre), size - 1, colour, 12, 1.5F); break;
    default: list.AddCircleFilled(ui::im(centre), size - 1, colour, 12);
  }
}

void show_node(const TreeRun& run, std::size_t index, bool unfolded) {
  const TreeNode& node = run.nodes[index];
  const std::optional<Status> status = run.statuses[index];
  const Area row = ui::reserve({ImGui::GetContentRegionAvail().x, ui::em(1.3)});
  const double indent = ui::em(0.85);
  const Vec2 icon{row.corner.x + indent * (node.depth + 0.6), row.centre().y};
  if (status == Status::Running) ui::fill(row, inks::faded(inks::gold, node.end == index + 1 ? 0.22 : 0.08));
  for (int depth = 0; depth < node.depth; ++depth)
    ui::fill({{std::floor(row.corner.x + indent * (depth + 0.6)), row.corner.y}, {1, row.size.y}}, inks::raised);
  draw_icon(node.kind, icon, colour_of(status));

  const double top = row.corner.y + ui::em(0.15);
  ui::text_at({icon.x + ui::em(0.7), top}, title_of(node), status == Status::Failed ? inks::quiet : colour_of(status));
  std::string note;
  if (node.is_condition() && status) note = status == Status::Failed ? "no" : "yes";
  if (!node.is_condition() && status == Status::Failed && !unfolded)
    note = fmt::format("✗ {}", run.nodes[culprit_in(run, index)].name);
  ui::text_before({row.far_corner().x - ui::em(0.3), top}, note, colour_of(status));
}

void show_key() {
  const auto key = [](Kind kind, ImU32 colour, std::string_view meaning) {
    draw_icon(kind, ui::reserve({ui::em(0.8), ui::em()}).centre(), colour);
    ImGui::SameLine();
    ui::text(meaning, inks::quiet);
    ImGui::SameLine(0, ui::em(0.6));
  };
  key(Kind::Selector, inks::quiet, "selector");
  key(Kind::Sequence, inks::quiet, "sequence");
  key(Kind::When, inks::quiet, "condition");
  key(Kind::Act, inks::quiet, "action");
  ImGui::NewLine();
  key(Kind::Act, inks::gold, "running");
  key(Kind::Act, inks::good, "done");
  key(Kind::Act, inks::bad, "failed");
  key(Kind::Act, inks::dim, "not tried");
  ImGui::NewLine();
}

}  // namespace

void show_tree_tab(Inspection& seen) {
  const TreeRun* const run = seen.bench.notebook().tree(seen.subject);
  if (!run) {
    ui::paragraph(fmt::format("The tree did not run in the last tick: {}.", doing(seen, seen.subject)));
    return;
  }
  show_key();
  if (ui::chip("Unfold all of it", seen.picks.whole_tree)) seen.picks.whole_tree = !seen.picks.whole_tree;
  ImGui::BeginChild("nodes");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (std::size_t node = 0; node < run->nodes.size();) {
    const std::optional<Status> status = run->statuses[node];
    const bool unfolded = seen.picks.whole_tree || (status && status != Status::Failed);
    show_node(*run, node, unfolded);
    node = unfolded ? node + 1 : run->nodes[node].end;
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace toepoke::overlay
