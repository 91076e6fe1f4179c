
#include <utility>

#include <fmt/format.h>

#include "screens/match/match_screen.hpp"
#include "screens/menus/last_choice.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/menus/menus.hpp"
#include "screens/people/seating.hpp"
#include "screens/teams/team_picker.hpp"
#include "view/badges.hpp"
#include "widgets/next_up.hpp"
#include "widgets/team_cards.hpp"

namespace toepoke::screens {
namespace {

const char* label_of(Side side) { return side == Side::Home ? "Home" : "Away"; }

class MatchMenu final : public MenuScreen {
 public:
  explicit MatchMenu(Console& console) : MenuScreen{console, "match_menu"} {
    all_weights_.insert(all_weights_.begin(), {"", "Usual", "What the CPU cares about. Your own files change it."});
    preview();
  }

  void press(const Press& press) override {
    MenuScreen::press(press);
    preview();
  }

  void resume() override {
    console().guarded([this] { preview(); });
  }

  void draw(Pen& pen) override {
    constexpr int card_width = 156;
    constexpr int rows_width = 274;
    const Box body = menu::body;
    pen.page("The match");
    for (const Side side : both_sides) {
      const int left = side == Side::Home ? body.left : view::right_of(body) - card_width;
      const Box card{left, body.top, card_width, widgets::TeamCards::height + 76};
      cards_->draw(pen, side, card);
      draw_who_plays(pen, side, {left + 4, card.top + widgets::TeamCards::height - 3, card_width - 8, 0});
    }
    draw_menu(pen, {menu::middle - rows_width / 2, body.top + 1, rows_width, body.height},
              widgets::size_to_fit(items().size(), body.height));
  }

 private:
  saves::MatchChoice& choice() { return console().settings.match; }

  // If the files do not load, the cards stay as they were and the next change tries again.
  void preview() {
    if (std::exchange(previewed_, choice()) == choice()) return;
    catalogue::MatchOptions options = saves::options_for(choice());
    options.laws = {true, true, true};  // to learn which the mode has
    auto setup = std::make_unique<const GameSetup>(load_with_tactics(options));
    cards_ = std::make_unique<widgets::TeamCards>(setup->match);
    setup_ = std::move(setup);
    party_summary_ = summary_of_party_rules(console(), setup_->match.mode);
  }

  std::vector<MenuItem> items() override {
    std::vector all{button("Kick off", "Play with these teams and rules.", [this] { kick_off(); })};
    all.front().row.leads_on = true;
    for (const Side side : both_sides) all.push_back(team_item(side));
    all.push_back(dial_through("Mode", modes_, choice().mode));
    if (choice().party.first_to == 0 && !choice().party.shootout_only) all.push_back(length_dial(choice().minutes));
    all.push_back(button("Party rules", "First to some goals, a shoot-out, a beach ball, giant goals and more.",
                         [this] { console().screens.open(party_screen(console(), setup_->match.mode)); }));
    all.back().row.value = party_summary_;
    add_levels(all);
    for (const Side side : both_sides) {
      if (is_coached(side)) all.push_back(tactics_item(side));
      const std::string label = fmt::format("{} weights", label_of(side));
      if (all_weights_.size() > 1) all.push_back(dial_through(label, all_weights_, choice().weights[side]));
    }
    for (const Side side : both_sides)
      all.push_back(handicap_dial(fmt::format("{} handicap", label_of(side)), choice().handicap[side]));
    if (console().roster.count(Side::Home) > 0 && console().roster.count(Side::Away) > 0)
      all.push_back(fair_handicaps_toggle(choice().handicaps));
    all.push_back(level_teams_toggle(choice().level_teams));
    all.push_back(dial_through("Surface", surfaces_, choice().surface));
    all.push_back(toggle("Night", choice().night, "Play under floodlights."));
    all.push_back(toggle("Knockout", choice().knockout, "A draw goes to extra time, and then to penalties."));

    const Laws& has = setup_->match.mode.laws;
    Laws& laws = choice().laws;
    if (has.offside) all.push_back(toggle("Offside", laws.offside, "Off: strikers may wait by the goal."));
    if (has.fouls) all.push_back(toggle("Fouls", laws.fouls, "Off: any tackle goes."));
    if (has.cards && laws.fouls) all.push_back(toggle("Cards", laws.cards, "Off: nobody is booked or sent off."));
    return all;
  }

  void add_levels(std::vector<MenuItem>& all) {
    const input::Roster& roster = console().roster;
    for (const Side side : both_sides) {
      if (roster.count(side) > 0) continue;
      all.push_back(roster.size() > 0
                        ? dial_through("CPU level", levels_, choice().cpu_level)
                        : dial_through(fmt::format("{} level", label_of(side)), levels_, choice().level[side]));
    }
  }

  MenuItem team_item(Side side) {
    return team_dial(console(), label_of(side), fmt::format("{} team", label_of(side)), choice().team[side],
                     [this, side](const std::string& id) {
                       choice().team[side] = id;
                       preview();
                     });
  }

  // A team that the CPU plays against people is as its file says.
  [[nodiscard]] bool is_coached(Side side) const {
    return console().roster.count(side) > 0 || console().roster.size() == 0;
  }

  [[nodiscard]] saves::Coached whose_tactics(const MatchSetup& match, Side side) const {
    const bool twin = side == Side::Away && match.teams.home.id == match.teams.away.id && is_coached(Side::Home);
    return {match.mode.id, match.teams[side].id, twin};
  }

  MenuItem tactics_item(Side side) {
    return button(fmt::format("{} tactics", label_of(side)),
                  "Formation, style and line-up. They are kept for this team.", [this, side] { change_tactics(side); });
  }

  void change_tactics(Side side) {
    const MatchSetup& match = setup_->match;
    const Team usual = catalogue::load_setup(saves::options_for(choice()), console().files()).match.teams[side];
    const auto keep = [this, usual, whose = whose_tactics(match, side)](const Team& team) {
      std::map<saves::Coached, catalogue::Tactics>& kept = console().settings.tactics;
      kept[whose] = catalogue::tactics_of(team, usual);
      if (kept[whose] == catalogue::Tactics{}) kept.erase(whose);
      previewed_.reset();
      preview();
    };
    console().screens.open(tactics_screen(console(), match.teams[side], match, side, keep, usual));
  }

  GameSetup load_with_tactics(const catalogue::MatchOptions& options) {
    const std::map<saves::Coached, catalogue::Tactics>& kept = console().settings.tactics;
    GameSetup setup = catalogue::load_setup(options, console().files());
    for (const Side side : both_sides) {
      const auto tactics = kept.find(whose_tactics(setup.match, side));
      if (tactics == kept.end() || !is_coached(side)) continue;
      Team& team = setup.match.teams[side];
      team = catalogue::with_tactics(team, tactics->second, setup.match.mode, console().files());
    }
    return setup;
  }

  void kick_off() {
    const input::Roster& roster = console().roster;
    const Mode& mode = setup_->match.mode;
    if (std::max(roster.count(Side::Home), roster.count(Side::Away)) > mode.room_on_a_side()) {
      console().notify(
          fmt::format("This mode has room for {} a side. Go back and change sides.", mode.room_on_a_side()));
    } else if (choice().wheel) {
      spin_the_wheel(console(), mode, choice().modifiers, wheel_seed_, spins_++,
                     [this](const auto& modifier) { play(modifier); });
    } else {
      play(std::nullopt);
    }
  }

  void play(const std::optional<std::string>& from_the_wheel) {
    const input::Roster& roster = console().roster;
    const BySide<bool> people{roster.count(Side::Home) > 0, roster.count(Side::Away) > 0};
    catalogue::MatchOptions options =
        saves::with_party_rules(saves::options_for(choice(), people), choice(), setup_->match.mode);
    if (from_the_wheel) options.modifiers.push_back(*from_the_wheel);

    GameSetup setup = load_with_tactics(options);
    if (const auto* const ground =
            console().household().cabinet.earned(people::RewardKind::Ground, console().settings.ground))
      setup.match.teams.home.stadium = ground->id;
    MatchPlan plan{.setup = std::make_shared<const GameSetup>(std::move(setup)),
                   .seed = console().next_seed(),
                   .suggests_handicaps = choice().handicaps,
                   .opening = choice().wheel ? Opening::LineUps : Opening::Full};
    if (choice().wheel) plan.sequel = {[] { return "Spin again"; }, [this] { kick_off(); }};
    console().screens.open(match_for_those_who_joined(console(), std::move(plan)));
  }

  void draw_who_plays(Pen& pen, Side side, Box area) const {
    constexpr int most_by_name = 4;
    constexpr int pitch = widgets::person_height + 2;
    const int count = console().roster.count(side);
    if (count == 0) pen.write("CPU", {area.left + area.width / 2, area.top + 30}, 100, menu::central(menu::quiet, 2));
    const double edge = people::edge_of(setup_->match.teams, console().settings.match.handicap);
    int place = 0;
    for (const SeatSetup& seat :
         with_handicaps(console(), console().roster.seats(), console().settings.match.handicaps, edge)) {
      if (seat.side != side) continue;
      const Pixel left{area.left + place / most_by_name * area.width / 2,
                       area.top + pitch / 2 + place % most_by_name * pitch};
      const widgets::Likeness person = likeness_of(console(), seat.who);
      if (count <= most_by_name) {
        widgets::draw_person(pen, person, left);
      } else {
        view::draw_badge(pen.painter(), pen.font(), seat.who, left + Pixel{9, 0});
        widgets::draw_head(pen, person, left + Pixel{28, 0});
      }
      widgets::draw_handicap(pen, seat.handicap, left + Pixel{count <= most_by_name ? area.width - 7 : 48, 0});
      ++place;
    }
  }

  std::uint64_t wheel_seed_ = console().next_seed();
  int spins_ = 0;
  std::vector<catalogue::Listing> modes_ = console().catalogue().listings(catalogue::FileKind::Mode);
  std::vector<catalogue::Listing> levels_ = console().catalogue().listings(catalogue::FileKind::Level);
  std::vector<catalogue::Listing> surfaces_ = surfaces_or_the_usual(console());
  std::vector<catalogue::Listing> all_weights_ = console().catalogue().listings(catalogue::FileKind::Weights);
  std::string party_summary_;
  std::optional<saves::MatchChoice> previewed_;
  std::unique_ptr<const GameSetup> setup_;
  std::unique_ptr<widgets::TeamCards> cards_;
};

}  // namespace

OwnedScreen quick_match_lobby(Console& console) {
  mend_last_choice(console);
  return joining_screen(console, [&console] { console.screens.open(std::make_unique<MatchMenu>(console)); });
}

OwnedScreen watch_lobby(Console& console) {
  mend_last_choice(console);
  return std::make_unique<MatchMenu>(console);
}

}  // namespace toepoke::screens
