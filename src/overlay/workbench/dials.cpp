#include "overlay/workbench/dials.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include <fmt/format.h>

#include "core/scalar.hpp"
#include "files/tunables_file.hpp"
#include "game/tunable_tables.hpp"

namespace toepoke::overlay {
namespace {

std::vector<Dial> dials_of(const GameSetup& setup) {
  std::vector<Dial> dials;
  for_each_table(setup, Side::Home, [&](const auto& table, const TableInfo& info) {
    for (const Tunable& tunable : tunables_of(table)) dials.push_back({.about = tunable, .shared = !of_one_side(info)});
  });
  for (const Side side : both_sides) {
    auto dial = dials.begin();
    for (const Tunable& tunable : tunables_in(setup, side, any_table)) {
      dial->loaded[side] = dial->saved[side] = dial->value[side] = tunable;
      ++dial;
    }
  }
  return dials;
}

void write(const std::vector<Dial>& dials, GameSetup& setup) {
  for (const Side side : both_sides) {
    auto dial = dials.begin();
    const auto fill = [&](std::span<Tunable> tunables) {
      for (Tunable& tunable : tunables) tunable.value = (dial++)->value[side];
    };
    edit_tunables(setup, side, any_table, fill);
  }
}

bool same_letter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

}  // namespace

std::string_view Dial::section() const { return files::section_of(about); }
std::string_view Dial::name() const { return files::key_of(about); }

bool Dial::matches(const std::string& words) const {
  const std::string text = fmt::format("{} {} {}", about.path, about.unit, about.help);
  std::istringstream wanted{words};
  for (std::string word; wanted >> word;) {
    if (std::ranges::search(text, word, same_letter).empty()) return false;
  }
  return true;
}

Dials::Dials(const GameSetup& setup) : dials_{dials_of(setup)} {}

int Dials::edits(Sides sides) const {
  return static_cast<int>(std::ranges::count_if(dials_, [&](const Dial& dial) { return dial.is_edited(sides); }));
}

int Dials::own_edits(Side side) const {
  return static_cast<int>(
      std::ranges::count_if(dials_, [&](const Dial& dial) { return !dial.shared && dial.is_edited(side); }));
}

bool Dials::has_unsaved_edits() const {
  return std::ranges::any_of(both_sides, [&](Side side) {
    const auto is_unsaved = [&](const Dial& dial) { return dial.value[side] != dial.saved[side]; };
    return edits(side) > 0 && std::ranges::any_of(dials_, is_unsaved);
  });
}

void Dials::set(std::string_view path, Sides sides, double value) { turn(path, sides, value); }

void Dials::reset(std::string_view path, Sides sides) { turn(path, sides, std::nullopt); }

void Dials::reset_all(Sides sides) {
  for (const Dial& dial : dials_) {
    if (dial.is_edited(sides)) reset(dial.about.path, sides);
  }
}

void Dials::turn(std::string_view path, Sides sides, std::optional<double> value) {
  Dial& dial =
      dials_.at(std::ranges::find(dials_, path, [](const Dial& each) { return each.about.path; }) - dials_.begin());
  for (const Side side : both_sides) {
    if (sides && side != sides && !dial.shared) continue;
    dial.value[side] = value ? between(*value, dial.about.lowest, dial.about.highest) : dial.loaded[side];
  }
  ++revision_;
}

void Dials::reload(const GameSetup& setup) {
  const std::vector<Dial> before = dials_;
  rebase(setup);
  auto was = before.begin();
  for (Dial& dial : dials_) {
    for (const Side side : both_sides) {
      if (!was->is_edited(side)) dial.value[side] = dial.loaded[side];
    }
    ++was;
  }
  ++revision_;
}

void Dials::rebase(const GameSetup& setup) {
  auto dial = dials_.begin();
  for (const Dial& fresh : dials_of(setup)) {
    for (const Side side : both_sides) {
      if (dial->saved[side] == dial->loaded[side]) dial->saved[side] = fresh.loaded[side];
    }
    (dial++)->loaded = fresh.loaded;
  }
}

void Dials::note_saved(Side side) {
  for (Dial& dial : dials_) {
    if (!dial.shared) dial.saved[side] = dial.value[side];
  }
}

commands::Retune Dials::changes_to(const GameSetup& setup) const {
  commands::Retune retune;
  auto dial = dials_.begin();
  for (const Dial& theirs : dials_of(setup)) {
    for (const Side side : both_sides) {
      if (dial->value[side] != theirs.value[side])
        retune.changes.push_back({dial->about.path, side, dial->value[side]});
    }
    ++dial;
  }
  return retune;
}

std::shared_ptr<const GameSetup> Dials::pitted(GameSetup setup, Side of, Side challenger) const {
  Dials contest = *this;
  for (Dial& dial : contest.dials_) {
    dial.value[challenger] = dial.value[of];
    if (!dial.shared) dial.value[other(challenger)] = dial.loaded[of];
  }
  write(contest.dials_, setup);
  return std::make_shared<const GameSetup>(std::move(setup));
}

std::vector<Tunable> Dials::differences(Side side, const GameSetup& from) const {
  std::vector<Tunable> different;
  auto dial = dials_.begin();
  for (const Dial& theirs : dials_of(from)) {
    if (!dial->shared && dial->value[side] != theirs.value[side])
      different.emplace_back(dial->about).value = dial->value[side];
    ++dial;
  }
  return different;
}

}  // namespace toepoke::overlay
