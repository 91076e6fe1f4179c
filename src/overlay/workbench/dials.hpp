// Every tunable of a game, as its files had it and as it has been set since.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/commands.hpp"
#include "game/setup.hpp"

namespace toepoke::overlay {

// One side, or with none both.
using Sides = std::optional<Side>;

struct Dial {
  Tunable about;
  bool shared = false;  // the ball's and the referee's are the same for both sides
  BySide<double> loaded;
  BySide<double> saved;  // in the last weights file that the side was saved to, or else as loaded
  BySide<double> value;

  [[nodiscard]] std::string_view section() const;
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool is_a_weight() const { return std::string_view{about.unit} == "weight"; }
  [[nodiscard]] bool is_edited(Sides sides = {}) const {
    return sides ? value[*sides] != loaded[*sides] : value != loaded;
  }
  // Every word is somewhere in its path, unit or help, in any letter case.
  [[nodiscard]] bool matches(const std::string& words) const;
};

class Dials {
 public:
  explicit Dials(const GameSetup& setup);

  [[nodiscard]] const std::vector<Dial>& all() const { return dials_; }
  [[nodiscard]] int edits(Sides sides = {}) const;
  // Without the ball's and the referee's.
  [[nodiscard]] int own_edits(Side side) const;
  // Some side is neither as its files have it nor as it was last saved.
  [[nodiscard]] bool has_unsaved_edits() const;
  // Goes up at every change.
  [[nodiscard]] int revision() const { return revision_; }

  // The value is kept within the tunable's range.
  void set(std::string_view path, Sides sides, double value);
  void reset(std::string_view path, Sides sides);
  void reset_all(Sides sides);

  // The files have changed. A dial that has been edited stays where it was put.
  void reload(const GameSetup& setup);
  // The same, but every dial stays where it is.
  void rebase(const GameSetup& setup);
  void note_saved(Side side);

  // What would give a game of that setup these values.
  [[nodiscard]] commands::Retune changes_to(const GameSetup& setup) const;
  [[nodiscard]] bool are_those_of(const GameSetup& setup) const { return changes_to(setup).changes.empty(); }

  // Both sides get `of`'s values: the challenger as edited, and the other as loaded.
  [[nodiscard]] std::shared_ptr<const GameSetup> pitted(GameSetup setup, Side of, Side challenger) const;

  // That side's own tunables, where they are not as in the other setup.
  [[nodiscard]] std::vector<Tunable> differences(Side side, const GameSetup& from) const;

 private:
  void turn(std::string_view path, Sides sides, std::optional<double> value);

  std::vector<Dial> dials_;
  int revision_ = 0;
};

}  // namespace toepoke::overlay
