#include "overlay/workbench/notebook.hpp"

#include <algorithm>

#include "ai/attack/carrier.hpp"

namespace toepoke::overlay {
namespace {

constexpr std::size_t decisions_kept = 12;
constexpr Tick a_play_is_news_for = ticks_per_second;

}  // namespace

std::vector<std::string_view> TreeRun::path() const {
  std::vector<std::string_view> names;
  for (std::size_t node = 0; node < nodes.size();) {
    const bool on_it = statuses[node] && statuses[node] != Status::Failed && !nodes[node].is_condition();
    if (on_it) {
      names.resize(nodes[node].depth);
      names.push_back(nodes[node].name);
    }
    node = on_it ? node + 1 : nodes[node].end;
  }
  return names;
}

void Notebook::turn_page(const Match& match) {
  match_ = &match;
  tick_ = match.tick;
  const PlayerIndex first = match.outlook.first;
  const PastTouch& play = match.last_play;
  if (play.tick == tick_ && play.player != nobody) on_the_ball_ = play.player;
  if (on_the_ball_ == nobody || (first != nobody && match.outlook.has_control(first))) on_the_ball_ = first;
}

void Notebook::weighing(int player, std::string_view question) {
  asked_ = {player, question, tick_};
  answering_ = player;
}

void Notebook::option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) {
  std::deque<Decision>& his = decisions_.at(answering_);
  if (asked_) {
    std::erase_if(his, [&](const Decision& old) {
      return old.key.question == asked_->question && old.key.tick >= tick_ - 1 && old.key.question != carrier_question;
    });
    if (his.size() == decisions_kept) his.pop_back();
    his.push_front({*asked_, match_->players[answering_].pos});
    if (asked_->question == carrier_question && answering_ == match_->outlook.first) on_the_ball_ = answering_;
    asked_.reset();
  }
  // Of equals the first stays ahead, as in the weighing itself.
  std::vector<Option>& options = his.front().options;
  // An option that he was advised to take is reported again, with that term.
  const auto earlier =
      std::ranges::find_if(options, [&](const Option& it) { return it.name == name && it.target == target; });
  if (!terms.empty() && terms.back().name == advice_term && earlier != options.end()) options.erase(earlier);
  options.insert(std::ranges::upper_bound(options, score, std::greater{}, &Option::score),
                 {name, target, {terms.begin(), terms.end()}, score});
}

void Notebook::tried(int player, std::span<const TreeNode> tree, std::size_t node, Status status) {
  TreeRun& run = trees_.at(player);
  if (run.tick != tick_) {
    run.tick = tick_;
    run.nodes = tree;
    run.statuses.assign(tree.size(), std::nullopt);
  }
  run.statuses.at(node) = status;

  // A sequence carries on from where it was, and does not try again the steps that are done.
  if (tree[node].kind != TreeNode::Kind::Sequence || status != Status::Running) return;
  for (std::size_t step = node + 1; run.statuses.at(step) != Status::Running; step = tree[step].end)
    run.statuses.at(step) = Status::Done;
}

const Decision* Notebook::find(const Decision::Key& key) const {
  const auto found = std::ranges::find(decisions(key.player), key, &Decision::key);
  return found == decisions(key.player).end() ? nullptr : &*found;
}

const Decision* Notebook::latest(PlayerIndex player, std::string_view question) const {
  const auto found =
      std::ranges::find(decisions(player), question, [](const Decision& decision) { return decision.key.question; });
  return found == decisions(player).end() ? nullptr : &*found;
}

const Decision* Notebook::telling(PlayerIndex player) const {
  const Decision* const play = latest(player, carrier_question);
  if (play && (player == on_the_ball_ || tick_ - play->key.tick < a_play_is_news_for)) return play;
  return decisions(player).empty() ? nullptr : &decisions(player).front();
}

const TreeRun* Notebook::tree(PlayerIndex player) const {
  return trees_.at(player).tick == tick_ ? &trees_.at(player) : nullptr;
}

}  // namespace toepoke::overlay
