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
    return run(0, {context, std::exchange(memory, {}), memory, player, observer});
  }

 private:
  friend class TreeBuilder<Context>;

  using Kind = TreeNode::Kind;

  struct Behaviour {
    Condition condition = nullptr;
    Action action = nullptr;
    Duration duration = nullptr;
    Condition guard = nullptr;  // the `when` that a sequence begins with
  };

  struct Pass {
    Context& context;
    TreeMemory before;
    TreeMemory& after;
    int player;
    Observer* observer;
  };

  // Leaves are most of a tree, so they are run in place and only a branch costs a call.
  [[nodiscard, gnu::always_inline]] Status run(std::size_t index, const Pass& pass) const {
    Status status = Status::Failed;
    if (const Condition holds = behaviours_[index].condition) {
      if (holds(pass.context)) status = Status::Done;
    } else if (nodes_[index].kind == Kind::Sequence) {
      status = follow(index, index + 1, pass);
    } else {
      status = nodes_[index].kind == Kind::Selector ? select(index, pass) : work(index, pass);
    }
    if (pass.observer) pass.observer->tried(pass.player, nodes_, index, status);
    return status;
  }

  [[nodiscard]] Status select(std::size_t index, const Pass& pass) const {
    const std::size_t end = nodes_[index].end;
    for (std::size_t child = index + 1; child < end; child = nodes_[child].end) {
      // Most branches fail at their first condition, and need not be entered unless somebody wants to see that.
      const Condition guard = behaviours_[child].guard;
      const bool checked_here = guard != nullptr && pass.observer == nullptr;
      if (checked_here && !guard(pass.context)) continue;
      const Status status = checked_here ? follow(child, child + 2, pass) : run(child, pass);
      if (status != Status::Failed) return status;
    }
    return Status::Failed;
  }

  [[nodiscard]] Status follow(std::size_t index, std::size_t first_child, const Pass& pass) const {
    const std::size_t end = nodes_[index].end;
    const std::size_t resume_at = pass.before.running < end ? pass.before.running : 0;
    for (std::size_t child = first_child; child < end; child = nodes_[child].end) {
      const bool already_done = nodes_[child].end <= resume_at && nodes_[child].kind != Kind::When;
      if (already_done) continue;
      if (const Status status = run(child, pass); status != Status::Done) return status;
    }
    return Status::Done;
  }

  [[nodiscard]] Status work(std::size_t index, const Pass& pass) const {
    const Behaviour& leaf = behaviours_[index];
    const Tick waited = pass.before.running == index ? pass.before.waited : 0;
    if (leaf.duration && waited >= leaf.duration(pass.context)) return Status::Done;
    const Status status = leaf.action ? leaf.action(pass.context) : Status::Running;
    if (status == Status::Running) pass.after = {index, waited + 1};
    return status;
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
    assert(open_.empty());
    return tree_;
  }

 private:
  TreeBuilder& open(TreeNode node, Built::Behaviour behaviour = {}) {
    node.depth = static_cast<int>(open_.size());
    if (node.kind == Kind::When && tree_.nodes_.back().kind == Kind::Sequence && tree_.nodes_.back().end == 0)
      tree_.behaviours_.back().guard = behaviour.condition;
    open_.push_back(tree_.nodes_.size());
    tree_.nodes_.push_back(node);
    tree_.behaviours_.push_back(behaviour);
    return *this;
  }

  Built tree_;
  std::vector<std::size_t> open_;
};

}  // namespace toepoke
