#include <fmt/format.h>

#include "saves/campaign_file.hpp"
#include "screens/cups/cup_screens.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"
#include "screens/teams/team_grid.hpp"
#include "screens/teams/team_picker.hpp"
#include "view/flags.hpp"
#include "widgets/cup_words.hpp"

namespace toepoke::screens {
namespace {

// By team id, with whose it is, or nobody for the CPU. The draw fills the other places.
using Invitations = std::map<std::string, std::optional<Identity>>;

class InvitingScreen final : public TeamGrid {
 public:
  InvitingScreen(Console& console, const catalogue::TeamGroup& group, Invitations& invited)
      : TeamGrid{console, "entrants", group}, invited_{invited} {}

  void draw(Pen& pen) override {
    draw_teams(pen, "Pick your teams",
               {console().prompt(Nav::Confirm, "Yours"), console().prompt(Nav::Option, "Somebody's"),
                console().prompt(Nav::Extra, "Invite a rival"), done_prompt()});
  }

 private:
  void press_on_team(const catalogue::TeamSummary& team, Nav nav) override {
    const std::string id = team.id;
    if (nav == Nav::Back) {
      console().play(audio::Sound::Back);
      console().screens.close(*this);
    } else if (nav == Nav::Confirm) {
      invite(id, next_owner());
    } else if (nav == Nav::Extra) {
      invite(id, std::nullopt);
    } else if (nav == Nav::Option) {
      console().screens.open(person_picker(console(), "Whose is it?", [this, id](PersonId person) {
        const Identity who = identity_of(console(), person, std::nullopt);
        console().evening.settle(who, std::nullopt);
        invited_.erase(id);
        invite(id, who);
      }));
    }
  }

  // Whoever holds the pad; and if he has a team already, the pad has been passed to another guest.
  Identity next_owner() {
    const Device device = console().in_hand();
    Identity holder = identity_of(console(), likely_holder_of(console(), device), device);
    std::vector<int> taken;
    for (const auto& [id, owner] : invited_) {
      if (owner) taken.push_back(owner->marker);
    }
    if (std::ranges::count(taken, holder.marker) > 0) return identity_of(console(), guest, std::nullopt, taken);
    console().evening.settle(holder, device);
    return holder;
  }

  // A second time takes it back.
  void invite(const std::string& id, const std::optional<Identity>& owner) {
    const auto found = invited_.find(id);
    if (found == invited_.end() && invited_.size() == most_entrants) {
      console().play(audio::Sound::Refuse);
      console().notify(fmt::format("There is room for {} teams.", most_entrants));
      return;
    }
    if (found != invited_.end() && found->second.has_value() == owner.has_value()) {
      invited_.erase(found);
    } else {
      invited_[id] = owner;
    }
    console().play(audio::Sound::Choose);
  }

  [[nodiscard]] std::optional<Tag> tag_of(const catalogue::TeamSummary& team) const override {
    const auto found = invited_.find(team.id);
    if (found == invited_.end()) return std::nullopt;
    return found->second ? Tag{found->second->title(), menu::green} : Tag{"CPU", menu::blue};
  }

  Invitations& invited_;
};

class NewCupScreen final : public MenuScreen {
 public:
  NewCupScreen(Console& console, CompetitionKind kind) : MenuScreen{console, "new_cup"} {
    rules_.format = {kind, kind == CompetitionKind::League ? 6 : 16};
    fit_size();
  }

  void resume() override {
    fit_size();
    move_to(invited_.empty() ? 0 : static_cast<int>(items().size()) - 1);
  }

  void draw(Pen& pen) override {
    constexpr int width = 320;
    const int height = widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Small);
    pen.page(widgets::title_of(rules_.format.kind));
    draw_invited(pen, {menu::middle, menu::body.top + 8});
    draw_menu(pen, {menu::middle - width / 2, menu::body.top + 56, width, height}, widgets::RowSize::Small);
  }

 private:
  // Those that have room for everyone who is invited, and that there are teams enough for.
  [[nodiscard]] std::vector<int> sizes() const {
    std::vector<int> all = sizes_of(rules_.format.kind);
    std::erase_if(all, [&](int size) { return size < std::ssize(invited_) || size > std::ssize(hat_); });
    return all;
  }

  // The group's teams, and any others that have been invited.
  void fill_the_hat() {
    teams_ = console().catalogue().teams();
    hat_ = catalogue::members_of(group_, *teams_, console().settings.favourite_teams);
    for (const catalogue::TeamSummary& team : *teams_) {
      if (invited_.contains(team.id) && std::ranges::count(hat_, &team) == 0) hat_.push_back(&team);
    }
  }

  MenuItem group_item() {
    const auto picked = [this](const catalogue::TeamGroup& group) {
      group_ = group;
      // A league that can be played whole is.
      fill_the_hat();
      if (std::ranges::count(sizes(), std::ssize(hat_)) > 0) rules_.format.teams = static_cast<int>(hat_.size());
      fit_size();
      move_to(2);
      if (sizes().empty())
        console().notify(fmt::format("This needs {} teams, and that group has {}.",
                                     sizes_of(rules_.format.kind).front(), hat_.size()));
    };
    MenuItem item = button("Draw from", "Which teams go into the hat: a country, a league, or your favourites.",
                           [this, picked] { console().screens.open(group_picker(console(), "Draw from", picked)); });
    item.row.value = console().art.match.font.fitted(group_.title(), widest_team_name);
    return item;
  }

  void fit_size() {
    fill_the_hat();
    const std::vector<int> all = sizes();
    const auto enough = std::ranges::lower_bound(all, rules_.format.teams);
    if (!all.empty()) rules_.format.teams = enough == all.end() ? all.back() : *enough;
  }

  void step_size(int step) {
    const std::vector<int> all = sizes();
    const auto place = static_cast<int>(std::ranges::lower_bound(all, rules_.format.teams) - all.begin());
    if (!all.empty()) rules_.format.teams = all[stepped(place, step, static_cast<int>(all.size()))];
  }

  std::vector<MenuItem> items() override {
    std::vector all{
        button("Pick your teams", "Any number can be yours, and several people can share one.",
               [this] { console().screens.open(std::make_unique<InvitingScreen>(console(), group_, invited_)); }),
        dial("Teams", std::to_string(rules_.format.teams), "Those that you do not pick are drawn from a hat.",
             [this](int step) { step_size(step); }),
        group_item(),
        dial_through("Mode", modes_, rules_.mode),
        length_dial(rules_.minutes),
        dial_through("CPU level", levels_, rules_.level),
        dial_through("Surface", surfaces_, rules_.surface),
        toggle("Night", rules_.night, "Off: only a final is played under floodlights."),
        level_teams_toggle(rules_.level_teams),
        fair_handicaps_toggle(rules_.handicaps)};
    if (rules_.format.kind != CompetitionKind::Knockout) {
      all.push_back(
          toggle("Return matches", rules_.format.return_matches, "On: the teams of a table meet home and away."));
    }
    all.push_back(button("Make the draw", "It saves itself after every match.", [this] { begin(); }));
    all.back().row.leads_on = true;
    return all;
  }

  // Nations, and people's own teams, come out of the hat before the Reds and Blues.
  std::vector<catalogue::TeamFile> field(Random& random) const {
    const BySide<std::string> stand_ins = saves::MatchChoice{}.team;
    std::multimap<double, std::string> hat;
    for (const catalogue::TeamSummary* team : hat_) {
      const std::string& id = team->id;
      const int turn = id == stand_ins.home || id == stand_ins.away ? 2 : 1;
      hat.emplace((invited_.contains(id) ? 0 : turn) + random.uniform(0, 1), id);
    }
    std::vector<catalogue::TeamFile> drawn;
    for (auto next = hat.begin(); std::ssize(drawn) < rules_.format.teams; ++next)
      drawn.push_back(console().catalogue().team(next->second));
    return drawn;
  }

  void begin() {
    fit_size();
    if (sizes().empty()) {
      console().notify("There are too few teams for this.");
      return;
    }
    const Mode mode = catalogue::load_setup({.mode = rules_.mode}, console().files()).match.mode;
    Random random{console().next_seed()};
    std::vector<saves::Entrant> entrants;
    for (const catalogue::TeamFile& file : field(random)) {
      const auto invitation = invited_.find(file.team.id);
      saves::Entrant& entrant =
          entrants.emplace_back(saves::Entrant{file, catalogue::fielded(file, mode, console().files())});
      entrant.people = invitation != invited_.end() && invitation->second;
      if (entrant.people) entrant.owners = {*invitation->second};
    }
    Cup cup{saves::begin_campaign(rules_, std::move(entrants), console().next_seed()),
            files::SharedSave{saves::new_campaign_path(rules_.format.kind)}};
    cup.save(console());
    console().screens.replace(*this, draw_screen(console(), std::move(cup)));
  }

  void draw_invited(Pen& pen, Pixel top) const {
    constexpr int pitch = 19;
    std::vector<const catalogue::TeamSummary*> yours;
    for (const catalogue::TeamSummary* team : hat_) {
      const auto found = invited_.find(team->id);
      if (found != invited_.end() && found->second) yours.push_back(team);
    }
    const int count = static_cast<int>(yours.size());
    std::string line = count == 0 ? "No team is yours yet" : fmt::format("{} teams are yours", count);
    if (count == 1) line = yours.front()->name;
    pen.write(line, top, menu::body.width, menu::central(count == 0 ? menu::quiet : menu::heading, 2));
    for (int team = 0; team < count; ++team) {
      view::draw_flag(pen.painter(), yours[team]->flag, top + Pixel{team * pitch - count * pitch / 2, 26});
    }
  }

  saves::CampaignRules rules_;
  Invitations invited_;
  catalogue::TeamGroup group_;
  catalogue::TeamList teams_;
  std::vector<const catalogue::TeamSummary*> hat_;
  std::vector<catalogue::Listing> surfaces_ = surfaces_or_the_usual(console());
  std::vector<catalogue::Listing> modes_ = console().catalogue().listings(catalogue::FileKind::Mode);
  std::vector<catalogue::Listing> levels_ = console().catalogue().listings(catalogue::FileKind::Level);
};

}  // namespace

OwnedScreen new_cup_screen(Console& console, CompetitionKind kind) {
  return std::make_unique<NewCupScreen>(console, kind);
}

}  // namespace toepoke::screens
