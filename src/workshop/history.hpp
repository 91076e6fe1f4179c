// A document that is being changed, with the way back.
#pragma once

#include <deque>
#include <utility>

namespace toepoke::workshop {

// Menus change `draft` in place, and whatever has changed by the next `commit` is one step to undo.
template <class Document>
class History {
 public:
  explicit History(Document start) : draft{start}, steps_{std::move(start)} {}

  [[nodiscard]] bool has_changes() const { return draft != steps_.back(); }
  [[nodiscard]] bool can_undo() const { return steps_.size() > 1; }

  void commit() {
    if (!has_changes()) return;
    steps_.push_back(draft);
    if (steps_.size() > most_steps + 1) steps_.pop_front();
  }

  void drop_changes() { draft = steps_.back(); }

  void undo() {
    if (can_undo()) steps_.pop_back();
    drop_changes();
  }

  Document draft;

 private:
  static constexpr std::size_t most_steps = 300;

  std::deque<Document> steps_;
};

}  // namespace toepoke::workshop
