// Behaviour trees. A tree is built once and shared; each player keeps only a few bytes of memory of it.
//
//   selector   tries its children in order on every tick, so a better branch interrupts a worse one
//   sequence   runs its children in order, and carries on next tick from the one that was still running
//   when       a condition that must stay true: if it fails, the rest of its sequence is interrupted
//   given      a condition that is only checked on the way in
//   act        does something, perhaps for many ticks
//   wait       runs for a time, and may do something meanwhile
//
// An interrupted branch forgets where it was.
//
// What is tried after a leaf depends only on whether it failed. The builder works that out once, so running a tree
// is a walk from leaf to leaf.
#pragma once

#include <algorithm>
#include <cassert>
#include <string_view>
#include <utility>
#include <vector>

#include "core/observer.hpp"
#include "core/time.hpp"

namespace toepoke {

struct TreeMemory {
  std::size_t running = 0;  // the leaf that is still at work; 0, which is the root, for none
  Tick waited = 0;          // and for how long
};

template <class Context>
class TreeBuilder;

template <class Context>
class Tree {
 public:
  using Condition = bool (*)(const Context&);
  using Action = Status (*)(Context&);
  using Duration = Tick (*)(const Context&);

  Status run(Context& context, TreeMemory& memory, int player = 0, Observer* observer = nullptr) const {
    const TreeMemory before = std::exchange(memory, {});
    Status status = Status::Failed;
    for (std::size_t at = first_; at < nodes_.size();) {
      if (!observer) at = past_the_guards(at, context);
      const Behaviour& node = behaviours_[at];
      if (before.running < node.done_until && before.running >= node.done_from) {
        at = node.if_done;
      } else if (nodes_[at].end > at + 1) {
        ++at;
      } else {
        const Tick waited = before.running == at ? before.waited : 0;
        status = try_leaf(node, context, waited);
        if (status == Status::Running) memory = {at, waited + 1};
        const std::size_t next = after(node, status);
        if (observer) report(*observer, player, at, next, status);
        at = next;
      }
    }
    return status;
  }

 private:
  friend class TreeBuilder<Context>;
  using Kind = TreeNode::Kind;

  // A branch has none of the first three.
  struct Behaviour {
    Condition condition = nullptr;
    Action action = nullptr;
    Duration duration = nullptr;
    std::size_t if_done = 0;  // the node to try next, which is past the end if the whole tree has its answer
    std::size_t if_failed = 0;
    std::size_t done_from = 0;  // while a leaf in this range is running, its sequence has no need to try it again
    std::size_t done_until = 0;
    bool is_a_guard = false;  // a condition that is never skipped, and never ends the walk
  };

  // Most of a walk is these, and unless somebody is watching there is nothing to do but follow them.
  [[nodiscard]] std::size_t past_the_guards(std::size_t at, const Context& context) const {
    const Behaviour* const all = behaviours_.data();
    const Behaviour* node = all + at;
    while (node->is_a_guard) node = all + (node->condition(context) ? node->if_done : node->if_failed);
    return node - all;
  }

  static Status try_leaf(const Behaviour& leaf, Context& context, Tick waited) {
    if (leaf.condition) return leaf.condition(context) ? Status::Done : Status::Failed;
    if (leaf.duration && waited >= leaf.duration(context)) return Status::Done;
    return leaf.action ? leaf.action(context) : Status::Running;
  }

  [[nodiscard]] std::size_t after(const Behaviour& leaf, Status status) const {
    if (status == Status::Running) return behaviours_.size();
    return status == Status::Done ? leaf.if_done : leaf.if_failed;
  }

  // The leaf, and then each branch that it has settled.
  void report(Observer& observer, int player, std::size_t leaf, std::size_t next, Status status) const {
    for (std::size_t node = leaf + 1; node-- > 0;) {
      if (nodes_[node].end > leaf && nodes_[node].end <= next) observer.tried(player, nodes_, node, status);
    }
  }

  std::vector<TreeNode> nodes_;
  std::vector<Behaviour> behaviours_;  // one for each
  std::size_t first_ = 0;
};

template <class Context>
class TreeBuilder {
  using Built = Tree<Context>;
  using Kind = TreeNode::Kind;
  using Condition = Built::Condition;
  using Action = Built::Action;
  using Duration = Built::Duration;

 public:
  // Each of these two lasts until its end().
  TreeBuilder& selector(std::string_view name) { return open({Kind::Selector, name}); }
  TreeBuilder& sequence(std::string_view name) { return open({Kind::Sequence, name}); }

  TreeBuilder& when(std::string_view name, Condition holds) { return open({Kind::When, name}, {holds}).end(); }
  TreeBuilder& given(std::string_view name, Condition holds) { return open({Kind::Given, name}, {holds}).end(); }
  TreeBuilder& act(std::string_view name, Action action) { return open({Kind::Act, name}, {nullptr, action}).end(); }
  TreeBuilder& wait(std::string_view name, Duration duration, Action meanwhile = nullptr) {
    return open({Kind::Wait, name}, {nullptr, meanwhile, duration}).end();
  }

  // A branch that is used in more than one place.
  TreeBuilder& include(void (*branch)(TreeBuilder&)) {
    branch(*this);
    return *this;
  }

  TreeBuilder& end() {
    tree_.nodes_[open_.back()].end = tree_.nodes_.size();
    open_.pop_back();
    return *this;
  }

  [[nodiscard]] Built build() const {
    assert(open_.empty());
    Built tree = tree_;
    tree.behaviours_[0].if_done = tree.behaviours_[0].if_failed = tree.nodes_.size();
    for (std::size_t node = 0; node < tree.nodes_.size(); ++node) link_children(tree, node);
    for (auto& node : tree.behaviours_) {
      node.if_done = way_into(tree, node.if_done);
      node.if_failed = way_into(tree, node.if_failed);
      node.is_a_guard =
          node.condition && node.done_until == 0 && std::max(node.if_done, node.if_failed) < tree.nodes_.size();
    }
    tree.first_ = way_into(tree, 0);
    return tree;
  }

 private:
  TreeBuilder& open(TreeNode node, Built::Behaviour behaviour = {}) {
    node.depth = static_cast<int>(open_.size());
    open_.push_back(tree_.nodes_.size());
    tree_.nodes_.push_back(node);
    tree_.behaviours_.push_back(behaviour);
    return *this;
  }

  // A child hands on to its next sibling, or else goes wherever its parent would.
  static void link_children(Built& tree, std::size_t parent) {
    const std::size_t end = tree.nodes_[parent].end;
    const bool sequence = tree.nodes_[parent].kind == Kind::Sequence;
    for (std::size_t child = parent + 1; child < end; child = tree.nodes_[child].end) {
      auto& behaviour = tree.behaviours_[child];
      behaviour.if_done = tree.behaviours_[parent].if_done;
      behaviour.if_failed = tree.behaviours_[parent].if_failed;
      const std::size_t sibling = tree.nodes_[child].end;
      if (sibling == end) break;
      (sequence ? behaviour.if_done : behaviour.if_failed) = sibling;
      if (!sequence || tree.nodes_[child].kind == Kind::When) continue;
      behaviour.done_from = sibling;
      behaviour.done_until = end;
    }
  }

  // Down to the first leaf, unless a branch on the way may have been done already.
  static std::size_t way_into(const Built& tree, std::size_t node) {
    while (node < tree.nodes_.size() && tree.nodes_[node].end > node + 1 && tree.behaviours_[node].done_until == 0)
      ++node;
    return node;
  }

  Built tree_;
  std::vector<std::size_t> open_;
};

}  // namespace toepoke
