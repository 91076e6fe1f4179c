#include <fmt/format.h>

#include "screens/teams/team_edit.hpp"
#include "widgets/tactics_board.hpp"
#include "workshop/budget.hpp"
#include "workshop/squad.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::screens {
namespace {

class SquadPage final : public EditorPage {
 public:
  SquadPage(Console& console, TeamEdit& edit) : EditorPage{console, "squad", edit}, edit_{edit} {}

  void draw(Pen& pen) override {
    const Box card = draw_card_and_menu(pen, "Players", 250);
    const int player = std::min(chosen(), count() - 1);
    const Footballer& shown = edit_.shown().team.squad[player];
    widgets::draw_sitter(pen, edit_.model_of(player), {card.left, card.top, card.width, 124});
    widgets::draw_ratings(pen, shown.name, shown.ratings, {card.left, card.top + 128, card.width - 2, 122});
    if (const std::optional<int> budget = edit_.team().budget)
      widgets::draw_budget(pen, workshop::cost_of(edit_.team()), *budget, {card.left + 4, card.top + 4, 88, 11});
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(edit_.team().players.size()); }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> all;
    for (int place = 0; place < count(); ++place) {
      catalogue::PlayerEntry& player = edit_.team().players[place];
      all.push_back(role_dial(fmt::format("{} {}", player.number, player.name), player));
      all.back().choose = [this, place] { console().screens.open(player_page(console(), edit_, place)); };
    }
    if (count() < max_squad_size) {
      all.push_back(button("Add a player",
                           count() < max_team_size ? "The game makes up the rest of the eleven." : "A substitute.",
                           [this] {
                             Random random{console().next_seed()};
                             workshop::add_player(edit_.team(), random, console().files());
                           }));
    }
    return all;
  }

  void surprise(Random& random) override {
    catalogue::TeamDocument& team = edit_.team();
    if (chosen() >= count()) workshop::add_player(team, random, console().files());
    workshop::make_somebody_else(team.players[std::min(chosen(), count() - 1)], team, random, console().files());
    workshop::fit_to_budget(team);
  }

  TeamEdit& edit_;
};

}  // namespace

OwnedScreen squad_page(Console& console, TeamEdit& edit) { return std::make_unique<SquadPage>(console, edit); }

}  // namespace toepoke::screens
