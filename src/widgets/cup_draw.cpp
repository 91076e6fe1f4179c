#include "widgets/cup_draw.hpp"

#include <fmt/format.h>

#include "view/flags.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/cup_pages.hpp"
#include "widgets/cup_words.hpp"
#include "widgets/glass_bowl.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int stage_width = 144;  // between the boards
constexpr int board_gap = 4;
constexpr int flag_zoom = 4;

constexpr Tick first_ball_after = 50;
constexpr Tick rises_for = 12;
constexpr Tick flies_for = 14;

// All the balls share this much time, within limits, and a few people's teams are held up for longer.
constexpr Tick whole_draw = 7 * ticks_per_second;
constexpr Tick quickest_ball = 20;
constexpr Tick slowest_ball = 50;
constexpr Tick peoples_share = 5 * ticks_per_second;
constexpr Tick longest_suspense = 50;

Pixel bowl_centre() { return {middle, 236}; }
Pixel stage_centre() { return {middle, 88}; }

Pixel part_way(Pixel from, Pixel to, double fraction) {
  return view::whole(view::exact(from) + view::exact(to - from) * fraction);
}

}  // namespace

CupDraw::CupDraw(const saves::Campaign& campaign) : campaign_{campaign} {
  list_boards();
  place_boards();
  time_balls();
}

// A world cup draws its groups, and the others their first round.
void CupDraw::list_boards() {
  const Competition& competition = campaign_.competition;
  if (competition.format().kind == CompetitionKind::WorldCup) {
    for (int group = 0; group < competition.groups(); ++group) {
      boards_.push_back({group_name(group), competition.teams_of(group)});
    }
    return;
  }
  std::vector<int> resting =
      competition.format().kind == CompetitionKind::League ? competition.teams_of(0) : std::vector<int>{};
  for (const int place : competition.fixtures_of(0)) {
    const BySide<int> teams = campaign_.fixture(place).team;
    boards_.push_back({"", {teams.home, teams.away}});
    std::erase_if(resting, [&](int team) { return team == teams.home || team == teams.away; });
  }
  for (const int team : resting) boards_.push_back({"", {team, no_team}});
}

// Half go on each side of the stage, in two columns if one would be too long.
void CupDraw::place_boards() {
  constexpr int side_width = (body.width - stage_width) / 2;
  const Board& first = boards_.front();
  const int height = (static_cast<int>(first.teams.size()) + (first.title.empty() ? 0 : 1)) * chart_line - 1;
  const int each_side = (static_cast<int>(boards_.size()) + 1) / 2;
  const int across = each_side * (height + board_gap) > body.height ? 2 : 1;
  const int down = (each_side + across - 1) / across;
  const Pixel pitch{side_width / across, std::min(body.height / down, height + 4 * board_gap)};
  const int top = body.top + (body.height - (down - 1) * pitch.y - height) / 2;
  for (int index = 0; index < std::ssize(boards_); ++index) {
    const int left = index < each_side ? body.left : middle + stage_width / 2;
    const int place = index % each_side;
    boards_[index].area = {left + place % across * pitch.x + board_gap, top + place / across * pitch.y,
                           pitch.x - 2 * board_gap, height};
  }
}

void CupDraw::time_balls() {
  for (const Board& board : boards_) {
    int line = board.title.empty() ? 0 : 1;
    for (const int team : board.teams) {
      if (team != no_team) balls_.push_back({team, line_of(board.area, line)});
      ++line;
    }
  }
  // Groups are filled a pot at a time, the strongest first.
  if (!boards_.front().title.empty()) std::ranges::sort(balls_, {}, &Ball::team);

  const auto people = static_cast<int>(std::ranges::count(campaign_.entrants, true, &saves::Entrant::people));
  const Tick each = std::clamp(whole_draw / static_cast<int>(balls_.size()), quickest_ball, slowest_ball);
  const Tick suspense = std::min(peoples_share / std::max(people, 1), longest_suspense);
  Tick now = first_ball_after;
  for (Ball& ball : balls_) {
    ball.opens_at = now;
    now += each + (campaign_.entrants[ball.team].people ? suspense : 0);
    ball.leaves_at = now - rises_for;
  }
}

Tick CupDraw::length() const { return balls_.back().leaves_at + flies_for; }

std::optional<int> CupDraw::opened_at(Tick age) const {
  const auto ball = std::ranges::find(balls_, age, &Ball::opens_at);
  return ball == balls_.end() ? std::nullopt : std::optional{ball->team};
}

bool CupDraw::has_landed(int team, Tick age) const {
  return age >= std::ranges::find(balls_, team, &Ball::team)->leaves_at + flies_for;
}

void CupDraw::draw(Pen& pen, Tick age) const {
  const auto in_the_bowl = [&](const Ball& ball) { return age < ball.opens_at - rises_for; };
  for (const Board& board : boards_) draw_board(pen, board, age);
  draw_glass_bowl(pen.painter(), bowl_centre(), static_cast<int>(std::ranges::count_if(balls_, in_the_bowl)), age);
  draw_latest(pen, age);
  for (const Ball& ball : balls_) draw_on_its_way(pen, ball, age);
}

void CupDraw::draw_board(Pen& pen, const Board& board, Tick age) const {
  view::draw_plate(pen.painter(), view::grown(board.area, 1), colours::panel.light);
  pen.painter().fill(board.area, colours::panel.dark);
  int line = 0;
  if (!board.title.empty()) draw_heading(pen, board.title, line_of(board.area, line++));
  for (const int team : board.teams) {
    const Box box = line_of(board.area, line++);
    if (team == no_team && has_landed(board.teams.front(), age)) draw_bye(pen, box);
    if (team != no_team && has_landed(team, age)) draw_entrant(pen, campaign_.entrants[team], box);
  }
}

// The last ball to have opened stays on show until the next does. The trophy takes the place of the last of all.
void CupDraw::draw_latest(Pen& pen, Tick age) const {
  const auto next = std::ranges::upper_bound(balls_, age, {}, &Ball::opens_at);
  if (next == balls_.begin() || age >= length()) {
    trophy_.draw(pen, stage_centre() + Pixel{0, 66}, flag_zoom);
    return;
  }
  const saves::Entrant& entrant = campaign_.entrants[std::prev(next)->team];
  const Box flag = view::centred(stage_centre(), Pixel{view::flag_width, view::flag_height} * flag_zoom);
  if (entrant.people) view::draw_raised_plate(pen.painter(), view::grown(flag, 2 * flag_zoom), colours::gold);
  view::Turned large = view::enlarged(pen.painter(), {flag.left, flag.top}, flag_zoom);
  view::draw_flag(large, entrant.file.flag, {0, 0});
  const Box plate = view::centred({middle, view::bottom_of(flag) + 26}, {stage_width - 8, 24});
  pen.nameplate(entrant.team.name, plate, entrant.team.kit.shirt);
  if (entrant.people) pen.write(whose(entrant), {middle, view::bottom_of(plate) + 5}, stage_width, central(heading));
}

// First as a ball on its way up, and then as a flag on its way to the board.
void CupDraw::draw_on_its_way(Pen& pen, const Ball& ball, Tick age) const {
  if (age >= ball.opens_at - rises_for && age < ball.opens_at) {
    const double risen = smooth_ramp(age, ball.opens_at - rises_for, ball.opens_at);
    draw_lottery_ball(pen.painter(), part_way(bowl_centre(), stage_centre(), risen), ball.team);
  } else if (age >= ball.leaves_at && age < ball.leaves_at + flies_for) {
    const Pixel from = stage_centre() - Pixel{view::flag_width, view::flag_height} / 2;
    const double flown = smooth_ramp(age, ball.leaves_at, ball.leaves_at + flies_for);
    view::draw_flag(pen.painter(), campaign_.entrants[ball.team].file.flag,
                    part_way(from, {ball.line.left + 1, ball.line.top + 1}, flown));
  }
}

}  // namespace toepoke::widgets
