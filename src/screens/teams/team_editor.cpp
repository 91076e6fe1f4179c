#include <algorithm>

#include "assets/stadium_file.hpp"
#include "screens/teams/team_edit.hpp"
#include "screens/teams/team_grid.hpp"
#include "screens/teams/team_screens.hpp"
#include "workshop/budget.hpp"
#include "workshop/names.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::screens {
namespace {

using catalogue::TeamDocument;

NameRequest request_for_a_team_name(const std::string& suggestion) {
  return {"Team name", suggestion, catalogue::longest_name, widest_team_name, false, true};
}

// In the order of the rows.
enum class Row : std::uint8_t { Name, ShortName, Kits, Flag, Players, Tactics, Budget, Ground, Motto };

class TeamEditor final : public EditorFront {
 public:
  TeamEditor(Console& console, TeamEdit& edit, std::unique_ptr<Edit> owner)
      : EditorFront{console, "team_editor", std::move(owner)}, edit_{edit} {}

  void draw(Pen& pen) override {
    const catalogue::TeamFile& shown = edit_.shown();
    const Box card = draw_card_and_menu(pen, "Team editor", 250);
    const Box lawn{card.left, card.top + 28, card.width, 170};
    const int below = view::bottom_of(lawn) + 9;
    pen.nameplate(shown.team.name, {card.left, card.top, card.width, 24}, shown.team.kit.shirt);
    widgets::draw_runner(pen, console().files().sheet(), edit_.model_of(edit_.figurehead()), lawn, 4);
    widgets::draw_large_flag(pen.painter(), shown.flag, {card.left + 4, below}, 3);
    pen.write(shown.team.short_name, {card.left + 116, below}, 90, menu::central(menu::heading, 2));
    widgets::draw_stars(pen, catalogue::stars_of(shown.team), {view::right_of(card) - 38, below + 7});
    if (shown.budget)
      widgets::draw_budget(pen, workshop::cost_of(team()), *shown.budget,
                           {card.left + 72, below + 24, card.width - 78, 11});
  }

 private:
  TeamDocument& team() { return edit_.team(); }

  std::vector<MenuItem> items() override {
    constexpr int widest_motto = 400;
    const auto page = [this](std::string label, std::string about, OwnedScreen (*screen)(Console&, TeamEdit&)) {
      return button(std::move(label), std::move(about),
                    [this, screen] { console().screens.open(screen(console(), edit_)); });
    };
    std::vector all{
        text_item("Name", team().name, "",
                  [this] {
                    edit_.ask(request_for_a_team_name(team().name), [this](const std::string& name) { rename(name); });
                  }),
        short_name_item(),
        page("Kits", "Home, away and the keeper's.", kits_page),
        page("Flag", "Pick a flag or a crest, or paint your own.", flag_page),
        page("Players", "Names, looks, roles and ratings.", squad_page),
        page("Tactics", "A formation for each mode, and how they like to play.", style_page),
        budget_dial(),
        ground_dial(),
        optional_item("Motto", team().about, catalogue::longest_about, widest_motto, "The picker shows it."),
        optional_item("Country", team().country, catalogue::longest_name, widgets::widest_name,
                      "The picker groups teams by it."),
        optional_item("League", team().league, catalogue::longest_name, widgets::widest_name,
                      "A cup can be drawn from the teams of one league.")};
    if (edit_.file().path())
      all.push_back(button("Delete", "It asks first.", [this] { ask_whether_to_delete(team().name); }));
    all.push_back(save_item());
    return all;
  }

  MenuItem text_item(std::string label, const std::string& text, std::string about, std::function<void()> choose) {
    constexpr int room = 190;
    MenuItem item = button(std::move(label), std::move(about), std::move(choose));
    item.row.value = text.empty() ? "None" : console().art.match.font.fitted(text, room);
    return item;
  }

  MenuItem optional_item(const std::string& label, std::string& text, std::size_t longest, int widest,
                         std::string about) {
    return text_item(label, text, std::move(about), [=, this, &text] {
      edit_.ask({label, text, longest, widest, true, true}, [&text](const std::string& words) { text = words; });
    });
  }

  MenuItem short_name_item() {
    const std::string now = edit_.shown().team.short_name;
    return text_item("Short name", now, "For the scoreboard. With none, it is made from the name.", [this, now] {
      edit_.ask({.title = "Short name",
                 .name = now,
                 .longest = catalogue::longest_short_name,
                 .may_be_empty = true,
                 .is_a_suggestion = true},
                [this](const std::string& letters) { team().short_name = letters; });
    });
  }

  // A short name that was the obvious one for the old name follows the new.
  void rename(const std::string& name) {
    if (team().short_name == catalogue::short_name_for(team().name)) team().short_name.clear();
    team().name = name;
  }

  // Ratings come down only when it is asked for, so that looking through the budgets loses nothing.
  MenuItem budget_dial() {
    const auto& all = workshop::budgets;
    const std::optional<int> budget = team().budget;
    const auto* const found = std::ranges::find(all, budget, &workshop::Budget::points);
    const auto place = static_cast<int>(found - all.begin());
    std::string name = budget ? std::to_string(*budget) : "None";
    if (found != all.end()) name = found->name;
    MenuItem item =
        dial("Budget", name, "Agree on one, and your teams are fair to each other.", [this, place](int step) {
          const int next = stepped(place, step, static_cast<int>(all.size()) + 1);
          team().budget = next == std::ssize(all) ? std::nullopt : std::optional{all.at(next).points};
        });
    if (budget && workshop::cost_of(team()) > *budget) {
      item.about = "The team is over it. Choose this to bring its best ratings down until it fits.";
      item.choose = [this] { workshop::fit_to_budget(team()); };
    }
    return item;
  }

  MenuItem ground_dial() {
    MenuItem item = word_dial("Ground", team().stadium, ground_ids(), "Where its home matches are played.", "Any");
    const auto found = std::ranges::find(grounds_, team().stadium, &assets::Stadium::id);
    if (found != grounds_.end()) item.row.value = found->name_at(Venue::Stadium);
    return item;
  }

  [[nodiscard]] std::vector<std::string_view> ground_ids() const {
    std::vector<std::string_view> ids;
    for (const assets::Stadium& ground : grounds_) {
      if (ground.hosts <= assets::Hosts::Named) ids.emplace_back(ground.id);
    }
    return ids;
  }

  void surprise(Random& random) override {
    TeamDocument dressed = team();
    workshop::dress_anew(dressed, random);
    switch (static_cast<Row>(chosen())) {
      case Row::Name: rename(workshop::any_club_name(random)); break;
      case Row::ShortName: team().short_name.clear(); break;
      case Row::Kits:
        dressed.flag = team().flag;
        dressed.style = team().style;
        team() = dressed;
        break;
      case Row::Flag: team().flag = workshop::any_flag(random, team().kit); break;
      case Row::Players:
        for (catalogue::PlayerEntry& player : team().players)
          workshop::make_somebody_else(player, team(), random, console().files());
        workshop::fit_to_budget(team());
        break;
      case Row::Tactics: team().style = dressed.style; break;
      case Row::Ground: team().stadium = random.one_of(ground_ids()); break;
      case Row::Motto: team().about = workshop::any_motto(random); break;
      default: team() = dressed; break;
    }
  }

  TeamEdit& edit_;
  std::vector<assets::Stadium> grounds_ =
      assets::read_stadiums(console().files().read(assets::stadiums_path()), console().files().palette());
};

OwnedScreen editor_of(Console& console, catalogue::OwnFile file, const TeamDocument& team) {
  auto edit = std::make_unique<TeamEdit>(console, std::move(file), team);
  TeamEdit& shared = *edit;
  return std::make_unique<TeamEditor>(console, shared, std::move(edit));
}

}  // namespace

OwnedScreen team_editor(Console& console, const TeamDocument& team) {
  return editor_of(console, catalogue::OwnFile{catalogue::FileKind::Team}, team);
}

OwnedScreen team_editor(Console& console, const std::filesystem::path& own_file) {
  catalogue::OwnFile file{catalogue::FileKind::Team};
  const catalogue::TeamFile read = catalogue::read_team_file(file.open(own_file), "", console.files());
  return editor_of(console, std::move(file), catalogue::document_of(read, console.files()));
}

void ask_for_a_team_name(Console& console, const std::string& suggestion,
                         std::function<void(const std::string&)> named) {
  console.screens.open(name_screen(console, request_for_a_team_name(suggestion), std::move(named)));
}

}  // namespace toepoke::screens
