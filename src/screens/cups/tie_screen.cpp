
#include <algorithm>

#include "screens/cups/cup_screens.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/menus/menus.hpp"
#include "view/flags.hpp"
#include "widgets/cup_words.hpp"
#include "widgets/final_page.hpp"
#include "widgets/team_cards.hpp"

namespace toepoke::screens {
namespace {

class TieScreen final : public MenuScreen {
 public:
  TieScreen(Console& console, Cup& cup, int fixture)
      : MenuScreen{console, cup.campaign.competition.is_final(fixture) ? "final" : "tie"},
        cup_{cup},
        fixture_{fixture} {
    preview();
    if (final_page_) console.play(audio::Sound::CupFinal);
  }

  void resume() override { console().roster.clear(); }

  void leave() override { console().mixer.stop(audio::Sound::CupFinal); }

  void draw(Pen& pen) override {
    if (final_page_) {
      final_page_->draw(pen, console().settings.reduced_motion ? 0 : pen.now());
      draw_menu(pen, widgets::FinalPage::gap, widgets::RowSize::Medium);
    } else {
      draw_usual_page(pen);
    }
  }

 private:
  void draw_usual_page(Pen& pen) {
    constexpr int card_width = 168;
    constexpr int rows_width = 230;
    const Box body = menu::body;
    pen.page(widgets::round_name(cup_.campaign.competition, cup_.campaign.fixture(fixture_).round));
    for (const Side side : both_sides) {
      const Box card{side == Side::Home ? body.left : view::right_of(body) - card_width, body.top, card_width,
                     body.height - 6};
      const saves::Entrant& team = entrant(side);
      cards_->draw(pen, side, card);
      const int top = card.top + widgets::TeamCards::height;
      view::draw_flag(pen.painter(), team.file.flag, {card.left + 8, top - 3});
      pen.write(team.team.formation_id, {card.left + 34, top}, 80);
      pen.write(widgets::whose(team), {view::right_of(card) - 8, top}, 100,
                menu::aligned(menu::heading, view::Align::Right));
      pen.paragraph(team.file.about, {card.left + 8, top + 20, card.width - 16, view::bottom_of(card) - top - 24},
                    menu::quiet);
    }
    pen.write("v", {menu::middle, body.top + 30}, rows_width, menu::central(menu::heading, 4));
    draw_menu(pen, {menu::middle - rows_width / 2, body.top + 90, rows_width, body.height - 90},
              widgets::RowSize::Medium);
  }

  [[nodiscard]] int team_on(Side side) const { return cup_.campaign.fixture(fixture_).team[side]; }
  saves::Entrant& entrant(Side side) { return cup_.campaign.entrants[team_on(side)]; }

  void preview() {
    auto setup = std::make_unique<const GameSetup>(saves::setup_for(cup_.campaign, fixture_, console().files()));
    if (cup_.campaign.competition.is_final(fixture_)) {
      final_page_ = std::make_unique<widgets::FinalPage>(cup_.campaign, setup->match);
    } else {
      cards_ = std::make_unique<widgets::TeamCards>(setup->match);
    }
    setup_ = std::move(setup);
  }

  std::vector<MenuItem> items() override {
    const bool knockout = setup_->match.knockout;
    std::vector all{button("Kick off",
                           knockout ? "A draw goes to extra time, and then to penalties." : "Three points for a win.",
                           [this] { pick_sides(); })};
    all.front().row.leads_on = true;
    for (const Side side : both_sides) {
      if (!entrant(side).people) continue;
      all.push_back(
          button(entrant(side).team.short_name + " tactics",
                 absentees_of(side).value_or("Formation, style and line-up. They are kept for later matches."),
                 [this, side] { change_tactics(side); }));
    }
    for (const Side side : both_sides) {
      if (entrant(side).people) all.push_back(handicap_item(side));
    }
    all.push_back(button("Leave it to the CPU", "It plays this match for you, at once.",
                         [this] { console().screens.replace(*this, matchday_screen(console(), cup_, {fixture_})); }));
    return all;
  }

  std::optional<std::string> absentees_of(Side side) {
    const SquadFitness& fitness = entrant(side).fitness;
    const auto out = std::ranges::count_if(fitness, [](const auto& entry) { return !entry.second.can_play(); });
    if (out == 0) return std::nullopt;
    return fmt::format("Formation, style and line-up. {} cannot play, and will be replaced.", out);
  }

  MenuItem handicap_item(Side side) {
    MenuItem item = handicap_dial(entrant(side).team.short_name + " handicap", entrant(side).handicap);
    item.turn = [this, turn = item.turn](int step) {
      turn(step);
      cup_.save(console());
      preview();
    };
    return item;
  }

  void change_tactics(Side side) {
    console().screens.open(tactics_screen(console(), entrant(side).team, setup_->match, side, entrant(side).fitness,
                                          [this, side](const Team& team) {
                                            entrant(side).team = team;
                                            cup_.save(console());
                                            preview();
                                          }));
  }

  void pick_sides() {
    BySide<int> room;
    std::vector<SeatSetup> expected;
    for (const Side side : both_sides) {
      room[side] = entrant(side).people ? setup_->match.mode.room_on_a_side() : 0;
      for (const Identity& owner : entrant(side).owners) expected.push_back({.side = side, .who = owner});
    }
    console().screens.open(joining_screen(console(), setup_->match, room, expected, [this] { kick_off(); }));
  }

  // A stand-in does not take over a team that is somebody's by name.
  void note_who_plays_for(Side side) {
    std::vector<Identity> players;
    for (const SeatSetup& seat : console().roster.seats()) {
      if (seat.side == side) players.push_back(seat.who);
    }
    std::vector<Identity>& owners = entrant(side).owners;
    const auto is_named = [](const Identity& owner) { return owner.id != guest; };
    const auto plays = [&](const Identity& owner) {
      return is_named(owner) && std::ranges::count(players, owner.id, &Identity::id) > 0;
    };
    if (!players.empty() && (std::ranges::none_of(owners, is_named) || std::ranges::any_of(owners, plays)))
      owners = players;
  }

  void kick_off() {
    for (const Side side : both_sides) note_who_plays_for(side);
    MatchPlan plan{.setup = std::make_shared<const GameSetup>(*setup_),
                   .seed = saves::seed_for(cup_.campaign, fixture_),
                   .suggests_handicaps = cup_.campaign.rules.handicaps};
    plan.opening = plan.setup->match.is_final ? Opening::Full : Opening::LineUps;
    // This screen has gone by the time that this is called.
    plan.record_result = [&console = console(), &cup = cup_, fixture = fixture_](const Game& game) {
      cup.record(console, fixture, saves::report_of(game));
    };
    console().screens.replace(*this, match_for_those_who_joined(console(), std::move(plan)));
  }

  Cup& cup_;
  int fixture_;
  std::unique_ptr<const GameSetup> setup_;
  std::unique_ptr<widgets::TeamCards> cards_;  // it has one of these two
  std::unique_ptr<widgets::FinalPage> final_page_;
};

}  // namespace

OwnedScreen tie_screen(Console& console, Cup& cup, int fixture) {
  return std::make_unique<TieScreen>(console, cup, fixture);
}

}  // namespace toepoke::screens
