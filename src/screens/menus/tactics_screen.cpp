#include "catalogue/catalogue.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/team_file.hpp"
#include "competition/selection.hpp"
#include "game/game.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/menus/menus.hpp"
#include "view/kits/kit_choice.hpp"
#include "widgets/tactics_board.hpp"

namespace toepoke::screens {
namespace {

struct NamedFormation {
  std::string id;
  Formation spots;
  std::string name;
};

// The team's own is among them, even if its file has gone.
std::vector<NamedFormation> formations_for(const Team& team, const Mode& mode, const catalogue::Catalogue& catalogue) {
  std::vector<NamedFormation> all;
  for (const catalogue::Listing& listing : catalogue.listings(catalogue::FileKind::Formations)) {
    Formation spots = catalogue::load_formation(listing.id, catalogue.files());
    if (!catalogue::suits(spots, mode)) continue;
    spots = catalogue::as_played(spots, mode);
    while (spots.size() > team.formation.size()) {
      spots.erase(std::ranges::max_element(spots, {}, [](const Spot& spot) { return spot.place.x; }));
    }
    all.push_back({listing.id, spots, listing.name});
  }
  if (std::ranges::count(all, team.formation_id, &NamedFormation::id) == 0)
    all.push_back({team.formation_id, team.formation, in_words(team.formation_id)});
  return all;
}

// Keeping is the keeper's alone.
Ratings mean_ratings(const Team& team) {
  Ratings mean;
  for (const auto& [name, rating] : catalogue::rating_sliders) {
    for (std::size_t slot = 0; slot < team.formation.size(); ++slot) mean.*rating += team.squad[slot].ratings.*rating;
    mean.*rating /= static_cast<double>(team.formation.size());
  }
  if (team.formation.front().role == Role::Keeper) mean.keeping = team.squad.front().ratings.keeping;
  return mean;
}

class TacticsScreen final : public MenuScreen {
 public:
  TacticsScreen(Console& console, Team team, const MatchSetup& match, Side side, widgets::SquadCondition condition,
                std::function<void(const Team&)> done, std::optional<Team> usual,
                std::optional<SquadFitness> fitness = {})
      : MenuScreen{console, "tactics"},
        team_{std::move(team)},
        formations_{formations_for(team_, match.mode, console.catalogue())},
        strips_{view::choose_strips(match)},
        side_{side},
        condition_{std::move(condition)},
        done_{std::move(done)},
        usual_{std::move(usual)},
        fitness_{std::move(fitness)} {}

  void press(const Press& press) override {
    if (press.nav == Nav::Extra && fitness_) {
      pick_fit_side(team_, *fitness_);
      picked_by_hand_ = team_;
      console().play(audio::Sound::Join);
    } else if (cursor_.on) {
      press_in_squad(press.nav, *cursor_.on);
    } else {
      MenuScreen::press(press);
    }
  }

  void point_at(int item) override {
    if (cursor_.on) {
      cursor_.on = item;
    } else {
      MenuScreen::point_at(item);
    }
  }

  void draw(Pen& pen) override {
    constexpr int column = 196;
    const Box body = menu::body;
    const Box rows{body.left + 4, body.top + 1, column,
                   widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Small)};
    const Box ratings{rows.left, view::bottom_of(body) - 128, column, 124};
    pen.page(3 * pen.width(team_.name) <= body.width ? team_.name : team_.short_name);
    const Team dressed = view::dressed({team_, team_}, strips_)[side_];
    widgets::draw_shape(pen, dressed, cursor_, {menu::middle - column / 2, body.top + 1, column, body.height - 5});
    widgets::draw_squad(pen, team_, condition_, cursor_,
                        {view::right_of(body) - column - 4, body.top + 1, column, body.height - 5});
    if (!cursor_.on) {
      widgets::draw_ratings(pen, "The line-up", mean_ratings(team_), ratings);
      draw_menu(pen, rows, widgets::RowSize::Small, "Done");
      return;
    }
    const Footballer& player = team_.squad[*cursor_.on];
    if (cursor_.held) {
      const Footballer& held = team_.squad[*cursor_.held];
      widgets::draw_ratings(pen, held.name, held.ratings, {rows.left, rows.top, column, ratings.height});
    } else {
      const bool keeps_goal =
          (*cursor_.on < std::ssize(team_.formation) ? team_.formation[*cursor_.on].role : player.role) == Role::Keeper;
      widgets::draw_portrait_card(
          pen, player, keeps_goal ? dressed.keeper_kit : dressed.kit, condition_,
          {rows.left, ratings.top - widgets::portrait_card_height - 6, column, widgets::portrait_card_height});
    }
    widgets::draw_ratings(pen, player.name, player.ratings, ratings);
    pen.caption(during_a_match() ? "Choose two players to swap. One who comes off cannot go back on."
                                 : "Choose two players to swap.");
    pen.footer(std::array{console().prompt(Nav::Up, "Move"),
                          console().prompt(Nav::Confirm, cursor_.held ? "Swap" : "Choose"),
                          console().prompt(Nav::Back, "Back")});
  }

 private:
  [[nodiscard]] bool during_a_match() const { return !condition_.empty() && !fitness_; }

  [[nodiscard]] std::vector<Prompt> more_prompts() const override {
    return fitness_ ? std::vector{console().prompt(Nav::Extra, "Pick a fit side")} : std::vector<Prompt>{};
  }

  [[nodiscard]] std::string formation_name() const {
    const auto found = std::ranges::find(formations_, team_.formation_id, &NamedFormation::id);
    return found == formations_.end() ? team_.formation_id : found->name;
  }

  std::vector<MenuItem> items() override {
    std::vector all{
        dial("Formation", formation_name(), "Where everybody stands.", [this](int step) { change_formation(step); }),
        button("Line-up", "Swap two players, or bring on a substitute.", [this] { cursor_.on = 0; })};
    for (std::size_t slider = 0; slider < catalogue::style_sliders.size(); ++slider) {
      double& value = team_.style.*catalogue::style_sliders.at(slider).value;
      all.push_back(style_dial(slider, catalogue::out_of_hundred(value),
                               [&value](double mark) { value = catalogue::from_hundred(mark); }));
    }
    if (usual_) {
      all.push_back(
          button("As usual", "Go back to how this team usually plays.", [this] { team_ = picked_by_hand_ = *usual_; }));
    }
    all.push_back(button("Done", "", [this] { back(); }));
    all.back().row.leads_on = true;
    return all;
  }

  void back() override {
    console().screens.close(*this);
    done_(team_);
  }

  void change_formation(int step) {
    const auto now = std::ranges::find(formations_, team_.formation_id, &NamedFormation::id) - formations_.begin();
    const NamedFormation& next =
        formations_[stepped(static_cast<int>(now), step, static_cast<int>(formations_.size()))];
    Team changed = picked_by_hand_;
    changed.style = team_.style;
    changed.formation_id = next.id;
    changed.formation = next.spots;
    if (next.id != picked_by_hand_.formation_id) {
      const auto bench = static_cast<std::ptrdiff_t>(during_a_match() ? next.spots.size() : changed.squad.size());
      changed.squad.erase(changed.squad.begin() + bench, changed.squad.end());
      pick_line_up(changed);
      changed.squad.insert(changed.squad.end(), picked_by_hand_.squad.begin() + bench, picked_by_hand_.squad.end());
    }
    team_ = changed;
  }

  void press_in_squad(Nav nav, int place) {
    if (is_up_or_down(nav)) {
      cursor_.on = stepped(place, step_of(nav), static_cast<int>(team_.squad.size()));
      console().play(audio::Sound::Move);
    } else if (nav == Nav::Back) {
      (cursor_.held ? cursor_.held : cursor_.on).reset();
      console().play(audio::Sound::Back);
    } else if (nav == Nav::Confirm) {
      if (cursor_.held) std::swap(team_.squad[*cursor_.held], team_.squad[place]);
      cursor_.held = cursor_.held ? std::nullopt : std::optional{place};
      picked_by_hand_ = team_;
      console().play(audio::Sound::Choose);
    }
  }

  Team team_;
  Team picked_by_hand_ = team_;  // each formation starts from this, so that looking through them loses nothing
  std::vector<NamedFormation> formations_;
  view::Strips strips_;
  Side side_;
  widgets::SquadCondition condition_;  // empty before a quick match
  std::function<void(const Team&)> done_;
  std::optional<Team> usual_;
  std::optional<SquadFitness> fitness_;
  widgets::SquadCursor cursor_;
};

}  // namespace

OwnedScreen tactics_screen(Console& console, Team team, const MatchSetup& match, Side side,
                           std::function<void(const Team&)> done, std::optional<Team> usual) {
  return std::make_unique<TacticsScreen>(console, std::move(team), match, side, widgets::SquadCondition{},
                                         std::move(done), std::move(usual));
}

OwnedScreen tactics_screen(Console& console, Team team, const MatchSetup& match, Side side, const SquadFitness& fitness,
                           std::function<void(const Team&)> done) {
  widgets::SquadCondition condition;
  for (const Footballer& player : team.squad) condition[player.id] = widgets::condition_of(fitness_of(player, fitness));
  return std::make_unique<TacticsScreen>(console, std::move(team), match, side, std::move(condition), std::move(done),
                                         std::nullopt, fitness);
}

OwnedScreen tactics_screen(Console& console, const Game& game, Side side, std::function<void(const Team&)> done) {
  const MatchSetup& match = game.setup().match;
  widgets::SquadCondition condition;
  for (const Player& player : game.match().players) {
    if (player.side == side) condition[match.footballer(player.member()).id] = {player.fatigue, player.booked};
  }
  return std::make_unique<TacticsScreen>(console, game.team_now(side), match, side, std::move(condition),
                                         std::move(done), std::nullopt);
}

}  // namespace toepoke::screens
