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

Footage::Frame frame_of(const Match& match, const Pads& pads) {
  Footage::Frame frame{.pads = pads,
                       .ball = match.ball_centre(),
                       .balance = match.outlook.balance.home,
                       .laggy_balance = match.outlook.laggy_balance.home,
                       .mark = mark_for(match)};
  for (const Player& player : match.players) frame.players.push_back(player.pos);
  return frame;
}

}  // namespace

void Tape::record() {
  if (loop_.now() == 0) footage_ = {};
  footage_.frames_.push_back(frame_of(loop_.game().match(), loop_.log().pads_at(loop_.now())));
  for (; footage_.first_ < loop_.now() - length; ++footage_.first_) footage_.frames_.pop_front();
}

void Tape::amend() {
  footage_.frames_.resize(loop_.now() - footage_.first_ + 1);
  Footage::Frame& frame = footage_.frames_.back();
  frame = frame_of(loop_.game().match(), frame.pads);
  if (!frame.mark || frame.mark->kind < MarkKind::Change) frame.mark = Mark{MarkKind::Change};
}

}  // namespace toepoke::overlay
