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
#pragma once

#include <bitset>
#include <cassert>
#include <string_view>
#include <vector>

#include "core/observer.hpp"
#include "core/time.hpp"

namespace toepoke {

struct TreeMemory {
  static constexpr std::size_t max_nodes = 128;

  std::bitset<max_nodes> running;  // the path from the root to the leaf that is still at work
  Tick waited = 0;                 // if that leaf is a wait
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
    const TreeMemory before = memory;
    memory = {};
    return run(0, {context, before, memory, player, observer});
  }

 private:
  friend class TreeBuilder<Context>;

  using Kind = TreeNode::Kind;

  struct Behaviour {
    Condition condition = nullptr;
    Action action = nullptr;
    Duration duration = nullptr;
  };

  struct Pass {
    Context& context;
    const TreeMemory& before;
    TreeMemory& after;
    int player;
    Observer* observer;
  };

  [[nodiscard]] Status run(std::size_t index, const Pass& pass) const {
    const Status status = work(index, pass);
    pass.after.running[index] = status == Status::Running;
    if (pass.observer) pass.observer->tried(pass.player, nodes_, index, status);
    return status;
  }

  [[nodiscard]] Status work(std::size_t index, const Pass& pass) const {
    switch (nodes_[index].kind) {
      case Kind::Selector: return select(index, pass);
      case Kind::Sequence: return follow(index, pass);
      case Kind::Wait: return wait(index, pass);
      case Kind::Act: return behaviours_[index].action(pass.context);
      default: return behaviours_[index].condition(pass.context) ? Status::Done : Status::Failed;
    }
  }

  [[nodiscard]] Status select(std::size_t index, const Pass& pass) const {
    for (std::size_t child = index + 1; child < nodes_[index].end; child = nodes_[child].end) {
      if (const Status status = run(child, pass); status != Status::Failed) return status;
    }
    return Status::Failed;
  }

  [[nodiscard]] Status follow(std::size_t index, const Pass& pass) const {
    bool catching_up = pass.before.running[index];
    for (std::size_t child = index + 1; child < nodes_[index].end; child = nodes_[child].end) {
      if (pass.before.running[child]) catching_up = false;
      if (catching_up && nodes_[child].kind != Kind::When) continue;
      if (const Status status = run(child, pass); status != Status::Done) return status;
    }
    return Status::Done;
  }

  [[nodiscard]] Status wait(std::size_t index, const Pass& pass) const {
    const Behaviour& node = behaviours_[index];
    const Tick waited = pass.before.running[index] ? pass.before.waited : 0;
    if (waited >= node.duration(pass.context)) return Status::Done;
    pass.after.waited = waited + 1;
    return node.action ? node.action(pass.context) : Status::Running;
  }

  std::vector<TreeNode> nodes_;
  std::vector<Behaviour> behaviours_;  // one for each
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
    assert(open_.empty() && tree_.nodes_.size() <= TreeMemory::max_nodes);
    return tree_;
  }

 private:
  TreeBuilder& open(TreeNode node, Built::Behaviour behaviour = {}) {
    node.depth = static_cast<int>(open_.size());
    open_.push_back(tree_.nodes_.size());
    tree_.nodes_.push_back(node);
    tree_.behaviours_.push_back(behaviour);
    return *this;
  }

  Built tree_;
  std::vector<std::size_t> open_;
};

}  // namespace toepoke
