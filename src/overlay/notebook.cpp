#include "overlay/notebook.hpp"

#include <algorithm>

namespace toepoke {

void Notebook::weighing(int player, std::string_view question) {
  open_ = &(decisions_[question] = {player, question, tick_});
}

void Notebook::option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) {
  std::vector<Option>& options = open_->options;
  const auto worse = std::ranges::find_if(options, [&](const Option& earlier) { return earlier.score < score; });
  options.insert(worse, {name, target, {terms.begin(), terms.end()}, score});
}

void Notebook::tried(int player, std::span<const TreeNode> tree, std::size_t node, Status status) {
  if (status == Status::Failed || tree[node].is_condition()) return;
  const int depth = tree[node].depth;
  std::vector<std::string_view>& branch = branches_[player];
  branch.resize(std::max<std::size_t>(branch.size(), depth + 1));
  branch[depth] = tree[node].name;
}

void Notebook::turn_page(const Match& match) {
  // It was closed for a while, or this is another match.
  if (match.tick != tick_ + 1) *this = {};
  tick_ = match.tick;
  branches_.clear();
  balance_.push_back(static_cast<float>(match.outlook.balance.home));
  laggy_balance_.push_back(static_cast<float>(match.outlook.laggy_balance.home));
  if (balance_.size() <= balance_ticks) return;
  balance_.pop_front();
  laggy_balance_.pop_front();
}

const Notebook::Decision* Notebook::latest(std::string_view question) const {
  const auto found = decisions_.find(question);
  return found == decisions_.end() ? nullptr : &found->second;
}

std::vector<std::string_view> Notebook::branch(PlayerIndex player) const {
  const auto found = branches_.find(player);
  return found == branches_.end() ? std::vector<std::string_view>{} : found->second;
}

}  // namespace toepoke
