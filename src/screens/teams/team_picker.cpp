#include "screens/teams/team_picker.hpp"

#include <algorithm>

#include "files/words.hpp"
#include "screens/teams/team_grid.hpp"

namespace toepoke::screens {
namespace {

using Picked = std::function<void(const std::string&)>;

class TeamPicker final : public TeamGrid {
 public:
  TeamPicker(Console& console, std::string title, const std::string& current, Picked picked)
      : TeamGrid{console, "teams"}, title_{std::move(title)}, picked_{std::move(picked)} {
    go_to_team(current);
  }

  void draw(Pen& pen) override {
    const bool favourite = console().settings.favourite_teams.contains(team(chosen()).id);
    draw_teams(pen, title_,
               {console().prompt(Nav::Confirm, "Choose"), console().prompt(Nav::Back, "Back"),
                console().prompt(Nav::Extra, favourite ? "No longer a favourite" : "Make a favourite")});
  }

 private:
  [[nodiscard]] bool start_picks() const override { return true; }

  void press_on_team(const catalogue::TeamSummary& team, Nav nav) override {
    if (nav == Nav::Extra) {
      catalogue::TeamIds& favourites = console().settings.favourite_teams;
      if (favourites.erase(team.id) == 0) favourites.insert(team.id);
      console().play(audio::Sound::Adjust);
    }
    if (nav != Nav::Confirm && nav != Nav::Back) return;
    console().play(nav == Nav::Back ? audio::Sound::Back : audio::Sound::Choose);
    console().screens.close(*this);
    if (nav == Nav::Confirm) picked_(team.id);
  }

  std::string title_;
  Picked picked_;
};

}  // namespace

OwnedScreen team_picker(Console& console, std::string title, const std::string& current, Picked picked) {
  return std::make_unique<TeamPicker>(console, std::move(title), current, std::move(picked));
}

MenuItem team_dial(Console& console, std::string label, const std::string& title, const std::string& id,
                   const Picked& picked, bool may_be_none) {
  const catalogue::TeamList teams = console.catalogue().teams();
  const auto found = std::ranges::find_if(*teams, [&](const auto& team) { return files::same_word(team.id, id); });
  // One that has yet to be read goes by its id.
  std::string name = id.empty() ? "None" : in_words(id);
  if (found != teams->end()) name = found->name;
  const auto place = static_cast<int>(found - teams->begin());
  MenuItem item =
      dial(std::move(label), name, "Left and right step through the teams. Choose to see them all.", [=](int step) {
        const auto count = static_cast<int>(teams->size());
        const int next = stepped(place, step, count + (may_be_none ? 1 : 0));
        picked(next == count ? "" : (*teams)[next].id);
      });
  item.choose = [&console, title, id, picked] { console.screens.open(team_picker(console, title, id, picked)); };
  return item;
}

}  // namespace toepoke::screens
