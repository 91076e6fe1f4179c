#include "overlay/workbench/tape.hpp"

#include "core/overloaded.hpp"

namespace toepoke::overlay {
namespace {

std::optional<MarkKind> mark_for(TouchKind kind) {
  if (is_pass(kind)) return MarkKind::Pass;
  if (kind == TouchKind::Shot) return MarkKind::Shot;
  if (kind == TouchKind::Tackle) return MarkKind::Tackle;
  if (kind == TouchKind::Save || kind == TouchKind::Catch) return MarkKind::Save;
  return std::nullopt;
}

std::optional<Mark> mark_for(const Match& match) {
  std::optional<Mark> mark;
  const auto note = [&](std::optional<MarkKind> kind, Side side) {
    if (kind && (!mark || kind > mark->kind)) mark = {*kind, side};
  };
  for (const Event& event : match.events) {
    std::visit(Overloaded{[&](const Touch& touch) { note(mark_for(touch.kind), match.players[touch.player].side); },
                          [&](const Foul& foul) { note(MarkKind::Foul, match.players[foul.player].side); },
                          [&](const RestartAwarded& award) { note(MarkKind::Restart, award.side); },
                          [&](const Goal& goal) { note(MarkKind::Goal, goal.side); }, [](const auto& /*other*/) {}},
               event);
  }
  return mark;
}

}  // namespace

Footage::Frame Tape::next_frame() {
  const Game& game = loop_.game();
  const Match& match = game.match();
  story_.hear(game);
  Footage::Frame frame{.pads = loop_.log().pads_at(match.tick),
                       .ball = match.ball_centre(),
                       .balance = match.outlook.balance.home,
                       .laggy_balance = match.outlook.laggy_balance.home,
                       .mark = mark_for(match),
                       .worth = story_.worths().back()};
  for (const Player& player : match.players) {
    frame.players.push_back(player.pos);
    frame.markers.push_back(nobody);
  }
  for (const Side side : both_sides) {
    const TeamPlan& plan = game.plan(side);
    frame.chasers[side] = plan.chaser;
    frame.intended_at[side] = plan.intended_at;
    frame.intentions[side] = plan.intention;
    for (const PlayerIndex marker : game.team_situation_of(side).outfield_of(side)) {
      if (plan.duties[marker].marks != nobody) frame.markers[plan.duties[marker].marks] = marker;
    }
  }
  return frame;
}

std::vector<foresight::Moment> Tape::costliest(std::size_t count) const {
  std::vector<foresight::Moment> moments;
  std::ranges::copy_if(story_.moments(), std::back_inserter(moments), [&](const foresight::Moment& moment) {
    return moment.decided_at > footage_.first() && moment.cost() > 0;
  });
  std::ranges::stable_sort(moments, std::greater{}, &foresight::Moment::cost);
  moments.resize(std::min(moments.size(), count));
  return moments;
}

void Tape::record() {
  if (loop_.now() == 0) footage_ = {};
  footage_.frames_.push_back(next_frame());
  for (; footage_.first_ < loop_.now() - length; ++footage_.first_) footage_.frames_.pop_front();
}

void Tape::amend() {
  footage_.frames_.resize(loop_.now() - footage_.first_ + 1);
  Footage::Frame& frame = footage_.frames_.back();
  frame = next_frame();
  if (!frame.mark || frame.mark->kind < MarkKind::Change) frame.mark = Mark{MarkKind::Change};
}

}  // namespace toepoke::overlay
