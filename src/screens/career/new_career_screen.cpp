#include <algorithm>

#include <fmt/format.h>

#include "career/founding.hpp"
#include "saves/career_file.hpp"
#include "screens/career/career_screens.hpp"
#include "screens/career/open_career.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/teams/team_grid.hpp"
#include "screens/teams/team_picker.hpp"
#include "widgets/showroom.hpp"

namespace toepoke::screens {
namespace {

using catalogue::TeamFile;
using Picked = std::function<void(std::optional<TeamFile>)>;

catalogue::TeamList summaries_of(const std::vector<TeamFile>& clubs, const catalogue::DataFiles& files) {
  std::vector<catalogue::TeamSummary> all;
  all.reserve(clubs.size());
  for (const TeamFile& club : clubs) all.push_back(catalogue::summary_of(club, {club.team.id}, files));
  return std::make_shared<const std::vector<catalogue::TeamSummary>>(std::move(all));
}

class ClubGrid final : public TeamGrid {
 public:
  ClubGrid(Console& console, const std::vector<TeamFile>& clubs, Picked picked, bool may_drop)
      : TeamGrid{console, "clubs", summaries_of(clubs, console.files())},
        clubs_{clubs},
        picked_{std::move(picked)},
        may_drop_{may_drop} {}

  void draw(Pen& pen) override {
    std::vector prompts{console().prompt(Nav::Confirm, "Choose"), console().prompt(Nav::Back, "Back"),
                        console().prompt(Nav::Extra, "Any other team, or your own")};
    if (may_drop_) prompts.push_back(console().prompt(Nav::Option, "None"));
    draw_teams(pen, "Pick a club", prompts);
  }

 private:
  [[nodiscard]] bool start_picks() const override { return true; }

  void press_on_team(const catalogue::TeamSummary& team, Nav nav) override {
    if (nav == Nav::Extra) {
      console().screens.open(team_picker(console(), "Pick a team", console().settings.match.team.home,
                                         [this](const std::string& id) { pick(console().catalogue().team(id)); }));
    } else if (nav == Nav::Confirm) {
      pick(*std::ranges::find(clubs_, team.id, [](const TeamFile& club) { return club.team.id; }));
    } else if (nav == Nav::Option && may_drop_) {
      pick(std::nullopt);
    } else if (nav == Nav::Back) {
      console().screens.close(*this);
    }
  }

  void pick(const std::optional<TeamFile>& club) {
    console().play(audio::Sound::Choose);
    console().screens.close(*this);
    picked_(club);
  }

  const std::vector<TeamFile>& clubs_;
  Picked picked_;
  bool may_drop_;
};

class NewCareerScreen final : public MenuScreen {
 public:
  // With the person's own team if that is the one that they last played with, and otherwise the humblest club.
  explicit NewCareerScreen(Console& console) : MenuScreen{console, "new_career"} {
    if (invented_.empty()) throw FileError{"there are no clubs in data/clubs/"};
    std::ranges::sort(invented_, {}, [](const TeamFile& club) { return catalogue::overall_of_eleven(club.team); });
    const catalogue::DataFile* const last =
        console.files().find(catalogue::FileKind::Team, console.settings.match.team.home);
    const bool is_theirs =
        last != nullptr && last->own && console.catalogue().offers(catalogue::FileKind::Team, last->id);
    ours_.push_back(is_theirs ? console.catalogue().team(last->id) : invented_.front());
  }

  void draw(Pen& pen) override {
    const TeamFile& shown = ours_[std::min<std::size_t>(std::max(chosen() - 1, 0), ours_.size() - 1)];
    const Box card{menu::body.left + 4, menu::body.top + 2, 250, menu::body.height - 8};
    pen.page("New career");
    pen.panel(card);
    pen.nameplate(shown.team.name, {card.left + 5, card.top + 5, card.width - 10, 24}, shown.team.kit.shirt);
    widgets::draw_runner(pen, console().files().sheet(), {shown.team.kit, shown.team.squad.back().look},
                         {card.left + 5, card.top + 33, card.width - 10, 170}, 4);
    widgets::draw_large_flag(pen.painter(), shown.flag, {card.left + 9, card.top + 213}, 3);
    pen.paragraph(pen.font().fitted(shown.about, 440), {card.left + 72, card.top + 210, card.width - 80, 48},
                  menu::quiet);
    draw_menu(pen, {view::right_of(card) + 24, card.top + 2, 332, card.height}, widgets::RowSize::Medium);
  }

 private:
  std::vector<MenuItem> items() override {
    const view::Font& font = console().art.match.font;
    std::vector all{button("Begin", "Any club starts at the bottom, as good as the others there. It saves itself.",
                           [this] { begin(); })};
    all.front().row.leads_on = true;
    for (std::size_t place = 0; place < ours_.size(); ++place) {
      all.push_back(button(place == 0 ? "Your club" : "A friend's club",
                           "One of 32 invented clubs, or any team of your own. Friends can share it.",
                           [this, place] { pick_club(place); }));
      all.back().row.value = font.fitted(ours_[place].team.name, widest_team_name);
    }
    if (ours_.size() < career::most_peoples_clubs)
      all.push_back(button("Add a friend's club", "To run against yours, in the same world.",
                           [this] { pick_club(ours_.size()); }));
    all.push_back(dial_through("Mode", modes_, rules_.mode));
    all.push_back(length_dial(rules_.minutes));
    all.push_back(dial_through("CPU level", levels_, rules_.level));
    all.push_back(button("The others", "The invented clubs, or the best of a group such as an imported league.",
                         [this] { pick_the_others(); }));
    all.back().row.value = others_ ? font.fitted(others_->title(), widest_team_name) : "Invented";
    all.back().turn = [this](int) { others_.reset(); };
    return all;
  }

  void pick_club(std::size_t place) {
    const auto picked = [this, place](const std::optional<TeamFile>& club) {
      std::vector<TeamFile> rest = ours_;
      if (place < rest.size()) rest.erase(rest.begin() + static_cast<int>(place));
      if (club && std::ranges::any_of(rest, [&](const TeamFile& it) { return it.team.name == club->team.name; })) {
        console().notify("Somebody has that club already.");
        return;
      }
      if (club) rest.insert(rest.begin() + static_cast<int>(place), *club);
      ours_ = std::move(rest);
    };
    console().screens.open(std::make_unique<ClubGrid>(console(), invented_, picked, place > 0));
  }

  void pick_the_others() {
    console().screens.open(
        group_picker(console(), "The others", [this](const catalogue::TeamGroup& group) { others_ = group; }));
  }

  // Of a great many, only those with the most stars are read.
  std::vector<TeamFile> others() {
    constexpr std::size_t most_read = 100;
    const catalogue::TeamList teams = console().catalogue().teams();
    auto members = others_ ? catalogue::members_of(*others_, *teams, console().settings.favourite_teams)
                           : std::vector<const catalogue::TeamSummary*>{};
    std::ranges::stable_sort(members, std::greater{}, &catalogue::TeamSummary::stars);
    members.resize(std::min(members.size(), most_read));
    std::vector<TeamFile> files;
    files.reserve(members.size());
    for (const catalogue::TeamSummary* team : members) files.push_back(console().catalogue().team(team->id));
    return files;
  }

  void begin() {
    career::World world = career::found_world(rules_, ours_, others(), console().next_seed(), console().files());
    files::SharedSave file{saves::new_career_path(world)};
    auto career = std::make_unique<OpenCareer>(console(), std::move(world), std::move(file));
    career->save();
    console().screens.replace(*this, career_screen(console(), std::move(career)));
  }

  career::Rules rules_;
  std::vector<TeamFile> invented_ = career::invented_clubs(console().files());
  std::vector<TeamFile> ours_;
  std::optional<catalogue::TeamGroup> others_;
  std::vector<catalogue::Listing> modes_ = console().catalogue().listings(catalogue::FileKind::Mode);
  std::vector<catalogue::Listing> levels_ = console().catalogue().listings(catalogue::FileKind::Level);
};

}  // namespace

OwnedScreen new_career_screen(Console& console) { return std::make_unique<NewCareerScreen>(console); }

}  // namespace toepoke::screens
