#include <SFML/Graphics/RenderTarget.hpp>
#include <fmt/format.h>

#include "people/awards.hpp"
#include "screens/menu_screen.hpp"
#include "screens/night/night_screens.hpp"
#include "screens/night/night_words.hpp"
#include "widgets/podium.hpp"

namespace toepoke::screens {
namespace {

enum class Page : std::uint8_t { Podium, Awards, Table };
constexpr auto page_names =
    names_of<Page>({{Page::Podium, "Podium"}, {Page::Awards, "Awards"}, {Page::Table, "Table"}});
constexpr Tick deaf_for = 90;

widgets::Likeness likeness_in(const people::Night& night, int attendee) {
  return {night.attendees[attendee].who, night.attendees[attendee].face};
}

// Those who share a place share a step.
std::vector<widgets::PodiumStep> steps_of(const people::Night& night) {
  constexpr int medals = 3;
  std::vector<widgets::PodiumStep> steps;
  for (const people::Standing& standing : people::table_of(night)) {
    if (standing.place > medals || (!steps.empty() && standing.record.played() == 0)) break;
    if (steps.empty() || steps.back().place != standing.place)
      steps.push_back({.place = standing.place, .figure = fmt::format("Won {}", standing.record.won)});
    for (const int member : standing.crew) steps.back().people.push_back(likeness_in(night, member));
  }
  return steps;
}

std::vector<widgets::AwardCard> award_cards_of(const people::Night& night) {
  std::vector<widgets::AwardCard> cards;
  for (const people::Award& award : people::awards_of(night)) {
    if (cards.size() < widgets::most_awards)
      cards.push_back({likeness_in(night, award.attendee), award.title, award.citation});
  }
  return cards;
}

std::string headline_for(const std::vector<widgets::Likeness>& winners) {
  if (winners.size() == 1) return winners.front().who.title() + " wins the night!";
  return winners.size() == 2 ? fmt::format("{} and {}!", winners[0].who.title(), winners[1].who.title())
                             : "The winners!";
}

class PodiumScreen final : public Screen {
 public:
  PodiumScreen(Console& console, const people::Night& night)
      : Screen{console, "podium"}, steps_{steps_of(night)}, awards_{award_cards_of(night)}, table_{table_for(night)} {
    console.mixer.stop_stingers();
    console.play(audio::Sound::Roar);
  }

  [[nodiscard]] bool hears_everyone() const override { return true; }
  // So that the title's tune stops.
  [[nodiscard]] bool has_scene() const override { return true; }

  void tick() override {
    ++age_;
    console().play(audio::Sound::Champions);
  }

  void press(const Press& press) override {
    if (age_ < deaf_for) return;
    if (press.nav == Nav::Back || (press.nav == Nav::Confirm && page_ == Page::Table)) {
      console().screens.close(*this);
    } else if (press.nav == Nav::Confirm || is_left_or_right(press.nav)) {
      page_ = stepped(page_, step_of(press.nav), page_names);
      console().play(page_ == Page::Awards ? audio::Sound::Applause : audio::Sound::Swoosh);
    }
  }

  void draw_scene(sf::RenderTarget& canvas, double /*blend*/) override { canvas.clear({0x1c, 0x14, 0x68}); }

  void draw(Pen& pen) override {
    constexpr int table_width = 400;
    if (page_ == Page::Podium) {
      const std::string headline = headline_for(steps_.front().people);
      widgets::draw_podium(pen, steps_, console().settings.reduced_motion ? widgets::filled_at(steps_) : age_);
      pen.write(headline, {menu::middle, 26}, view::screen_width,
                menu::central(menu::heading, 3 * pen.width(headline) <= menu::body.width ? 3 : 2));
    } else if (page_ == Page::Awards) {
      pen.page("The awards");
      widgets::draw_awards(pen, awards_);
      if (awards_.empty()) pen.caption("Nobody stood out. Well done, all of you.");
    } else {
      pen.page("The final table");
      widgets::draw_people_table(pen, table_,
                                 {menu::middle - table_width / 2, menu::body.top + 8, table_width, menu::body.height});
    }
    if (age_ < deaf_for) return;
    const std::string next{page_ == Page::Table ? "Good night" : name_of(stepped(page_, 1, page_names), page_names)};
    pen.footer(std::array{console().prompt(Nav::Confirm, next), console().prompt(Nav::Left, "Page")});
  }

 private:
  std::vector<widgets::PodiumStep> steps_;
  std::vector<widgets::AwardCard> awards_;
  widgets::PeopleTable table_;
  Page page_ = Page::Podium;
  Tick age_ = 0;
};

}  // namespace

OwnedScreen podium_screen(Console& console, const people::Night& night) {
  return std::make_unique<PodiumScreen>(console, night);
}

}  // namespace toepoke::screens
