
#include <utility>

#include <fmt/format.h>

#include "screens/match/match_screen.hpp"
#include "screens/menus/last_choice.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/menus/menus.hpp"
#include "view/seat_shapes.hpp"
#include "widgets/team_cards.hpp"

namespace toepoke::screens {
namespace {

constexpr auto handicap_names = words("None", "Light", "Medium", "Heavy");
static_assert(handicap_names.size() == catalogue::heaviest_handicap + 1);

const char* label_of(Side side) { return side == Side::Home ? "Home" : "Away"; }

class MatchMenu final : public MenuScreen {
 public:
  explicit MatchMenu(Console& console) : MenuScreen{console, "match_menu"} {
    surfaces_.insert(surfaces_.begin(), {"", "Usual", "What this mode is usually played on."});
    all_weights_.insert(all_weights_.begin(), {"", "Usual", "What the CPU cares about. Your own files change it."});
    preview();
  }

  void press(const Press& press) override {
    MenuScreen::press(press);
    preview();
  }

  void draw(Pen& pen) override {
    constexpr int card_width = 148;
    constexpr int rows_width = 290;
    const Box body = menu::body;
    pen.page("The match");
    for (const Side side : both_sides) {
      const int left = side == Side::Home ? body.left : view::right_of(body) - card_width;
      const Box card{left, body.top, card_width, widgets::TeamCards::height + 28};
      cards_->draw(pen, side, card);
      draw_who_plays(pen, side, {left + card_width / 2, view::bottom_of(card) - 18});
    }
    const bool roomy =
        widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Medium) <= body.height;
    draw_menu(pen, {menu::middle - rows_width / 2, body.top + 1, rows_width, body.height},
              roomy ? widgets::RowSize::Medium : widgets::RowSize::Small);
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
  }

  std::vector<MenuItem> items() override {
    std::vector all{button("Kick off", "Play with these teams and rules.", [this] { kick_off(); })};
    all.front().row.leads_on = true;
    for (const Side side : both_sides) all.push_back(team_item(side));
    all.push_back(dial_through("Mode", modes_, choice().mode));
    all.push_back(length_dial(choice().minutes));
    add_levels(all);
    for (const Side side : both_sides) {
      if (is_coached(side)) all.push_back(tactics_item(side));
      const std::string label = fmt::format("{} weights", label_of(side));
      if (all_weights_.size() > 1) all.push_back(dial_through(label, all_weights_, choice().weights[side]));
    }
    for (const Side side : both_sides) all.push_back(handicap_item(side));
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
    MenuItem item = dial_through(label_of(side), teams_, choice().team[side]);
    item.about = "Left and right step through the teams. Choose to see them all.";
    item.choose = [this, side] {
      console().screens.open(team_picker(console(), fmt::format("{} team", label_of(side)), choice().team[side],
                                         [this, side](const std::string& id) {
                                           choice().team[side] = id;
                                           preview();
                                         }));
    };
    return item;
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
    console().screens.open(
        tactics_screen(console(), match.teams[side], match.mode, TeamTalk::BeforeMatch, keep, usual));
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

  MenuItem handicap_item(Side side) {
    int& steps = choice().handicap[side];
    return dial(fmt::format("{} handicap", label_of(side)), std::string{handicap_names.at(steps)},
                "Makes this side slower and clumsier, so that a child can play a veteran.",
                [&steps](int step) { steps = stepped(steps, step, handicap_names.size()); });
  }

  void kick_off() {
    const input::Roster& roster = console().roster;
    GameSetup setup =
        load_with_tactics(saves::options_for(choice(), {roster.count(Side::Home) > 0, roster.count(Side::Away) > 0}));
    setup.seats = roster.seats();
    const Mode& mode = setup.match.mode;
    if (std::max(roster.count(Side::Home), roster.count(Side::Away)) > room_on_a_side(mode)) {
      console().notify(
          fmt::format("This mode has room for {} a side. Go back and change sides.", room_on_a_side(mode)));
      return;
    }
    console().screens.open(std::make_unique<MatchScreen>(
        console(), MatchPlan{std::make_shared<const GameSetup>(std::move(setup)), console().next_seed()}));
  }

  void draw_who_plays(Pen& pen, Side side, Pixel centre) const {
    constexpr int pitch = 24;
    const input::Roster& roster = console().roster;
    if (roster.count(side) == 0) pen.write("CPU", centre - Pixel{0, 7}, 100, menu::central(menu::quiet, 2));
    centre.x -= (roster.count(side) - 1) * pitch / 2;
    for (int seat = 0; seat < roster.size(); ++seat) {
      if (roster.people()[seat].setup.side != side) continue;
      view::draw_seat_badge(pen.painter(), pen.font(), seat, centre);
      centre.x += pitch;
    }
  }

  std::vector<catalogue::Listing> teams_ = console().catalogue().listings(catalogue::FileKind::Team);
  std::vector<catalogue::Listing> modes_ = console().catalogue().listings(catalogue::FileKind::Mode);
  std::vector<catalogue::Listing> levels_ = console().catalogue().listings(catalogue::FileKind::Level);
  std::vector<catalogue::Listing> surfaces_ = console().catalogue().listings(catalogue::FileKind::Surface);
  std::vector<catalogue::Listing> all_weights_ = console().catalogue().listings(catalogue::FileKind::Weights);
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
