#include "screens/teams/team_grid.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "screens/teams/team_picker.hpp"
#include "view/flags.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

using catalogue::TeamGroup;

constexpr int flag_room = 26;
constexpr int stars_room = 46;
constexpr int too_many_to_scroll = 150;

}  // namespace

TeamGrid::TeamGrid(Console& console, std::string_view name, const TeamGroup& group) : GridScreen{console, name} {
  show(group, "");
}

TeamGrid::TeamGrid(Console& console, std::string_view name, catalogue::TeamList teams)
    : GridScreen{console, name}, follows_the_catalogue_{false}, teams_{std::move(teams)} {
  show({}, "");
}

void TeamGrid::tick() {
  if (follows_the_catalogue_ && console().catalogue().teams() != teams_) show(group_, std::string{team(chosen()).id});
}

void TeamGrid::show(const TeamGroup& group, const std::string& cursor_on) {
  const catalogue::TeamIds& favourites = console().settings.favourite_teams;
  if (follows_the_catalogue_) teams_ = console().catalogue().teams();
  group_ = catalogue::members_of(group, *teams_, favourites).empty() ? TeamGroup{} : group;
  members_ = catalogue::members_of(group_, *teams_, favourites);
  if (members_.empty()) throw FileError{"there are no teams; `toepoke check` says what is wrong with them"};
  const auto found = std::ranges::find(members_, cursor_on, &catalogue::TeamSummary::id);
  move_to(found == members_.end() ? 0 : static_cast<int>(found - members_.begin()));
}

void TeamGrid::go_to_team(const std::string& id) {
  const auto found = std::ranges::find(*teams_, id, &catalogue::TeamSummary::id);
  if (found == teams_->end()) return;
  const TeamGroup fellows{found->own ? TeamGroup::Kind::Yours : TeamGroup::Kind::BuiltIn};
  const TeamGroup league = catalogue::group_of(*found, TeamGroup::Kind::League).value_or(fellows);
  show(teams_->size() > too_many_to_scroll ? league : group_, id);
}

void TeamGrid::press_on(int item, Nav nav) {
  if (nav != Nav::Shoulder || !follows_the_catalogue_) {
    press_on_team(team(item), nav);
    return;
  }
  console().play(audio::Sound::Choose);
  console().screens.open(group_picker(console(), "Find a team", [this](const TeamGroup& group) { show(group, ""); }));
}

void TeamGrid::draw_item(Pen& pen, int item, Box plate) const {
  const catalogue::TeamSummary& shown = team(item);
  const std::optional<Tag> tag = tag_of(shown);
  const bool chosen = item == this->chosen();
  const int y = plate.top + plate.height / 2;
  const bool favourite = console().settings.favourite_teams.contains(shown.id);
  const Ramp& untagged = favourite ? colours::violet : colours::panel;
  const Ramp& unchosen = tag ? tag->colour : untagged;
  view::draw_raised_plate(pen.painter(), plate, chosen ? menu::lit : unchosen);
  if (favourite) view::draw_border(pen.painter(), plate, 2, colours::violet.light);
  view::draw_flag(pen.painter(), shown.flag, {plate.left + 3, y - view::flag_height / 2 - (chosen ? pen.bob() : 0)});
  const int tag_room = tag ? std::max(pen.width(tag->word) + 14, stars_room) : stars_room;
  const int name_room = plate.width - flag_room - tag_room;
  const bool crowded = tag && pen.width(shown.name) > name_room;
  pen.write(crowded ? shown.short_name : shown.name, {plate.left + flag_room, y - 4}, name_room,
            chosen || tag ? view::TextStyle{.outline = true} : menu::plain);
  if (tag) {
    const Box label{view::right_of(plate) - tag_room + 4, y - 6, tag_room - 8, 11};
    view::draw_plate(pen.painter(), label, colours::ink);
    pen.write(tag->word, {label.left + label.width / 2, y - 4}, label.width, menu::central({tag->colour.light}));
    return;
  }
  for (int star = 0; star < shown.stars; ++star)
    pen.icon(widgets::Icon::Star, {view::right_of(plate) - 8 - 8 * star, y - 1}, colours::gold);
}

void TeamGrid::draw_teams(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const {
  const catalogue::TeamSummary& shown = team(chosen());
  const int unread = console().catalogue().teams_unread();
  if (follows_the_catalogue_) prompts.push_back(console().prompt(Nav::Shoulder, "Find"));
  draw_grid(pen, group_ == TeamGroup{} ? std::string{title} : pen.font().fitted(group_.title(), menu::body.width / 3),
            std::move(prompts));
  const auto league = catalogue::group_of(shown, TeamGroup::Kind::League);
  const std::string about = shown.about.empty() && league ? league->name : shown.about;
  pen.caption(unread > 0 ? fmt::format("{} more are on their way.", unread) : about);
}

}  // namespace toepoke::screens
