
#include <fmt/format.h>

#include "screens/cups/cup_screens.hpp"
#include "screens/menu_screen.hpp"
#include "widgets/cup_pages.hpp"
#include "widgets/cup_words.hpp"

namespace toepoke::screens {
namespace {

enum class Page : std::uint8_t { Groups, Table, Bracket, Matches, Scorers };

constexpr auto page_names = names_of<Page>({{Page::Groups, "Groups"},
                                            {Page::Table, "Table"},
                                            {Page::Bracket, "Bracket"},
                                            {Page::Matches, "Matches"},
                                            {Page::Scorers, "Scorers"}});
constexpr int table_lines = 16;

std::vector<Page> pages_of(CompetitionKind kind) {
  if (kind == CompetitionKind::WorldCup) return {Page::Groups, Page::Bracket, Page::Matches, Page::Scorers};
  return {kind == CompetitionKind::League ? Page::Table : Page::Bracket, Page::Matches, Page::Scorers};
}

class ChartScreen final : public Screen {
 public:
  ChartScreen(Console& console, Cup cup) : Screen{console, "chart"}, cup_{std::move(cup)} { turn_to_the_present(); }

  // Those who sat out the last match may be next.
  [[nodiscard]] bool hears_everyone() const override { return true; }

  void resume() override {
    console().roster.clear();
    turn_to_the_present();
  }

  void leave() override { console().evening.forget_who_held_what(); }

  void tick() override {
    if (const std::vector<Verdict> news = take_the_news(); !news.empty()) {
      console().guarded([&] { console().screens.open(verdict_screen(console(), cup_.campaign, news)); });
    } else if (competition().finished() && !std::exchange(celebrated_, true)) {
      console().guarded([this] { go_on(); });
    }
  }

  void press(const Press& press) override {
    if (is_left_or_right(press.nav)) {
      page_ = stepped(page_, step_of(press.nav), static_cast<int>(pages_.size()));
      console().play(audio::Sound::Swoosh);
    } else if (is_up_or_down(press.nav)) {
      scroll(step_of(press.nav));
    } else if (press.nav == Nav::Confirm) {
      console().play(audio::Sound::Choose);
      go_on();
    } else if (press.nav == Nav::Back) {
      console().play(audio::Sound::Back);
      console().screens.close(*this);
    }
  }

  void point_at(int tab) override { page_ = tab; }

  void draw(Pen& pen) override {
    const saves::Campaign& campaign = cup_.campaign;
    const Box area{menu::body.left, 57, menu::body.width, (table_lines + 1) * widgets::chart_line};
    pen.page(widgets::title_of(competition().format().kind));
    draw_tabs(pen);
    std::vector prompts{console().prompt(Nav::Left, "Page")};
    switch (pages_[page_]) {
      case Page::Groups: widgets::draw_groups(pen, campaign, area); break;
      case Page::Bracket: widgets::draw_bracket(pen, campaign, area); break;
      case Page::Scorers: widgets::draw_scorers(pen, campaign, area); break;
      case Page::Table:
        widgets::draw_league(pen, campaign, first_line_, area);
        if (competition().format().teams > table_lines) prompts.push_back(console().prompt(Nav::Up, "Scroll"));
        break;
      case Page::Matches:
        widgets::draw_round(pen, campaign, round_, {}, area);
        prompts.push_back(console().prompt(Nav::Up, "Round"));
        break;
    }
    prompts.push_back(console().prompt(Nav::Confirm, competition().finished() ? "The trophy" : "Play"));
    prompts.push_back(console().prompt(Nav::Back, "Leave"));
    pen.caption(what_is_next());
    pen.footer(prompts);
  }

 private:
  [[nodiscard]] const Competition& competition() const { return cup_.campaign.competition; }
  [[nodiscard]] std::string name_of_team(int team) const {
    const saves::Entrant& entrant = cup_.campaign.entrants[team];
    return entrant.owners.size() == 1 ? fmt::format("{} ({})", entrant.team.name, entrant.names()) : entrant.team.name;
  }

  // A world cup shows its groups for as long as they are the latest news.
  void turn_to_the_present() {
    const std::vector<Fixture>& fixtures = competition().fixtures();
    const bool in_the_bracket =
        std::ranges::any_of(fixtures, [](const Fixture& tie) { return !tie.group && tie.result; });
    page_ = pages_.front() == Page::Groups && in_the_bracket ? 1 : 0;
    round_ = std::min(competition().round(), competition().rounds() - 1);
  }

  // What has become of people's teams since it was last asked. Champions have the trophy's screen instead.
  std::vector<Verdict> take_the_news() {
    std::vector<Verdict> news = verdicts_of(competition());
    const std::vector<Verdict> known = std::exchange(known_, news);
    std::erase_if(news, [&](const Verdict& verdict) {
      const bool champions = verdict.through && verdict.round + 1 == competition().rounds();
      return !cup_.campaign.entrants[verdict.team].people || champions || std::ranges::count(known, verdict) > 0;
    });
    return news;
  }

  void scroll(int step) {
    if (pages_[page_] == Page::Matches) round_ = std::clamp(round_ + step, 0, competition().rounds() - 1);
    if (pages_[page_] == Page::Table) {
      first_line_ = std::clamp(first_line_ + step, 0, std::max(competition().format().teams - table_lines, 0));
    }
  }

  void go_on() {
    if (cup_.catch_up(console())) {
      console().screens.replace(*this, chart_screen(console(), std::move(cup_)));
    } else if (competition().finished()) {
      console().screens.open(trophy_screen(console(), cup_.campaign));
    } else if (const auto fixture = cup_.next_for_people()) {
      console().screens.open(tie_screen(console(), cup_, *fixture));
    } else {
      console().screens.open(matchday_screen(console(), cup_, competition().due()));
    }
  }

  [[nodiscard]] std::string what_is_next() const {
    if (competition().finished()) return name_of_team(competition().champion()) + " are the champions";
    const std::string round = widgets::round_name(competition(), competition().round());
    const auto fixture = cup_.next_for_people();
    if (!fixture) return round + ": the other teams play";
    const BySide<int> teams = cup_.campaign.fixture(*fixture).team;
    return fmt::format("{}: {} v {}", round, name_of_team(teams.home), name_of_team(teams.away));
  }

  void draw_tabs(Pen& pen) const {
    std::vector<std::string_view> names(pages_.size());
    std::ranges::transform(pages_, names.begin(), [](Page page) { return name_of(page, page_names); });
    widgets::draw_tabs(pen, names, page_);
  }

  Cup cup_;
  std::vector<Page> pages_ = pages_of(competition().format().kind);
  int page_ = 0;
  int round_ = 0;       // on the page of matches
  int first_line_ = 0;  // of the table
  std::vector<Verdict> known_ = verdicts_of(competition());
  bool celebrated_ = competition().finished();
};

}  // namespace

OwnedScreen chart_screen(Console& console, Cup cup) { return std::make_unique<ChartScreen>(console, std::move(cup)); }

}  // namespace toepoke::screens
