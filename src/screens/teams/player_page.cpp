#include <cmath>

#include <fmt/format.h>

#include "screens/people/people_screens.hpp"
#include "screens/teams/team_edit.hpp"
#include "view/names.hpp"
#include "workshop/budget.hpp"
#include "workshop/squad.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::screens {
namespace {

using catalogue::PlayerEntry;

std::string_view about(Trait trait) {
  constexpr auto abouts = names_of<Trait>({{Trait::None, "A trait changes what the CPU does with this player."},
                                           {Trait::Dribbler, "Takes defenders on, and wants the ball to feet."},
                                           {Trait::Playmaker, "Looks for the pass that splits a defence."},
                                           {Trait::TargetMan, "Wants crosses and high balls."},
                                           {Trait::LongShot, "Shoots from anywhere."},
                                           {Trait::HardMan, "Goes into every tackle."},
                                           {Trait::SweeperKeeper, "In goal, comes a long way out."}});
  return name_of(trait, abouts);
}

// Of one player, beside the portrait.
class PortraitPage : public EditorPage {
 public:
  PortraitPage(Console& console, std::string_view name, TeamEdit& edit, int place)
      : EditorPage{console, name, edit}, edit_{edit}, place_{place} {}

  void draw(Pen& pen) final {
    const Box card = draw_card_and_menu(pen, view::number_and_name(edit_.shown().team.squad[place_]), 250);
    widgets::draw_sitter(pen, edit_.model_of(place_), card);
    if (const std::optional<int> budget = team().budget) {
      widgets::draw_budget(pen, workshop::cost_of(team()), *budget,
                           {card.left + 4, view::bottom_of(card) - 15, card.width - 8, 11});
    }
  }

 protected:
  [[nodiscard]] TeamEdit& edit() const { return edit_; }
  [[nodiscard]] int place() const { return place_; }
  [[nodiscard]] catalogue::TeamDocument& team() const { return edit_.team(); }
  [[nodiscard]] PlayerEntry& player() const { return team().players[place_]; }
  void move_in_the_squad(int to) { std::swap(team().players[std::exchange(place_, to)], team().players[to]); }

 private:
  [[nodiscard]] bool still_applies() const final { return place_ < std::ssize(team().players); }

  TeamEdit& edit_;
  int place_;
};

class LooksPage final : public PortraitPage {
 public:
  LooksPage(Console& console, TeamEdit& edit, int place) : PortraitPage{console, "player_looks", edit, place} {}

 private:
  std::vector<MenuItem> items() override {
    std::vector all = look_dials(console(), player().face);
    all.push_back(word_dial("Boots", player().boots, console().art.match.palette.cloth.names(), "", "usual"));
    return all;
  }

  void surprise(Random& random) override { workshop::give_any_looks(player(), random, console().files()); }
};

class PlayerPage final : public PortraitPage {
 public:
  PlayerPage(Console& console, TeamEdit& edit, int place) : PortraitPage{console, "player", edit, place} {}

 private:
  // In the order of the rows. The ratings follow.
  enum class Row : std::uint8_t { Name, Looks, Number, Role, Trait };

  std::vector<MenuItem> items() override {
    std::vector all{
        button("Name", "", [this] { rename(); }),
        button("Looks", "Build, hair, face, glasses, headwear and boots.",
               [this] { console().screens.open(std::make_unique<LooksPage>(console(), edit(), place())); }),
        dial("Number", std::to_string(player().number), "Those that others wear are passed over.",
             [this](int step) { player().number = workshop::next_free_number(team(), player().number, step); }),
        role_dial("Role", player()), dial("Trait", player().trait, trait_names, std::string{about(player().trait)})};
    all.front().row.value = player().name;
    if (player().trait != Trait::None) all.back().row.value = view::title_of(player().trait);
    for (std::size_t rating = 0; rating < catalogue::rating_sliders.size(); ++rating)
      all.push_back(rating_dial(rating));
    if (team().players.size() > 1) {
      all.push_back(order_dial());
      all.push_back(button("Leave the team", "Undo brings a player back.", [this] {
        team().players.erase(team().players.begin() + place());
        console().screens.close(*this);
      }));
    }
    return all;
  }

  void rename() {
    edit().ask(
        {.title = "Player's name", .name = player().name, .longest = catalogue::longest_name, .is_a_suggestion = true},
        [this](const std::string& name) { player().name = name; });
  }

  MenuItem order_dial() {
    const auto count = static_cast<int>(team().players.size());
    return dial("Order", fmt::format("{} of {}", place() + 1, count),
                "Of those who share a role, the first are picked first.",
                [this, count](int step) { move_in_the_squad(std::clamp(place() + step, 0, count - 1)); });
  }

  MenuItem rating_dial(std::size_t rating) {
    constexpr int notch = 5;
    const double mark = team().mark_of(player(), rating);
    const std::string label = fmt::format("{} {}", catalogue::rating_sliders.at(rating).name, view::whole(mark));
    MenuItem item = dial(label, "", "50 is ordinary.", [=, this](int step) {
      const double notches = step > 0 ? std::floor(mark / notch) : std::ceil(mark / notch);
      const int cost = workshop::cost_of(team());
      const std::optional<double> before = player().ratings.at(rating);
      player().ratings.at(rating) = between((notches + step) * notch, 0, 100);
      if (!team().budget || workshop::cost_of(team()) <= std::max(*team().budget, cost)) return;
      player().ratings.at(rating) = before;
      console().notify("The budget is spent. Bring another rating down first.");
    });
    item.row.gauge = mark / 100;
    return item;
  }

  void surprise(Random& random) override {
    switch (static_cast<Row>(chosen())) {
      case Row::Name: player().name = workshop::any_name_for(team(), random); break;
      case Row::Looks: workshop::give_any_looks(player(), random, console().files()); break;
      case Row::Number:
        player().number = workshop::next_free_number(team(), random.below(catalogue::highest_number), 1);
        break;
      case Row::Role: player().role = static_cast<Role>(random.below(role_names.size())); break;
      case Row::Trait: player().trait = workshop::any_trait(random, player().role); break;
      default:
        player().ratings = workshop::any_ratings(random, player().role, player().trait);
        workshop::fit_to_budget(team());
        break;
    }
  }
};

}  // namespace

MenuItem role_dial(std::string label, PlayerEntry& player) {
  constexpr int anywhere = role_names.size();
  const int now = player.role ? static_cast<int>(*player.role) : anywhere;
  return dial(std::move(label), std::string{now == anywhere ? "anywhere" : role_names.at(now)},
              "Each spot of a formation goes to the first whose role suits it.", [&player, now](int step) {
                const int next = stepped(now, step, anywhere + 1);
                player.role = next == anywhere ? std::nullopt : std::optional{static_cast<Role>(next)};
              });
}

OwnedScreen player_page(Console& console, TeamEdit& edit, int player) {
  return std::make_unique<PlayerPage>(console, edit, player);
}

}  // namespace toepoke::screens
