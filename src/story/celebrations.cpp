#include "story/celebrations.hpp"

#include <numeric>

#include "core/scalar.hpp"

namespace toepoke::story {
namespace {

constexpr double scorers_speed = 7;  // m/s
constexpr double friends_speed = 9;
constexpr double clear_of_the_walls = 2.5;  // m
constexpr double room_for_a_group = 7;
constexpr Tick out_of_step = 11;
// The first clips of each mood are left to the group, so that the eye goes to the player in the middle.
constexpr int plain_clips = 2;

// Beside and behind whoever is in the middle, so that nobody hides him: four in the first row, and the rest in a
// second.
Vec2 place_in_a_group(int rank) {
  constexpr int first_row = 4;
  const double hand = rank % 2 == 0 ? 1 : -1;
  const int pair = (rank < first_row ? rank : rank - first_row) / 2;
  return rank < first_row ? Vec2{hand * (2.3 + 1.9 * pair), 0.7 + 0.5 * pair} : Vec2{hand * (1.3 + 2 * pair), 3.2};
}

// The rest of that player's side, from the front of its line-up to the back.
PerPlayer<PlayerIndex> friends_of(PlayerIndex centre, bool with_the_keeper, const Snapshot& now) {
  PerPlayer<PlayerIndex> friends;
  for (PlayerIndex index = 0; index < now.players.size(); ++index) {
    const SeenPlayer& player = now.players[index];
    const bool comes = with_the_keeper || !player.keeper;
    if (index != centre && player.side == now.players[centre].side && !player.sent_off && comes)
      friends.push_back(index);
  }
  std::ranges::reverse(friends);
  return friends;
}

// Everybody but that player. Those who belong in the picture are then put back in it.
void clear_the_stage_for(const SeenPlayer& star, const Pitch& pitch, Snapshot& now) {
  const Vec2 centre = star.pos;
  const auto stand_aside = [&](Vec2& pos) {
    const Vec2 away = pos - centre;
    if (!within(away, {}, room_for_a_group)) return;
    const double aside = room_for_a_group + std::abs(away.x);
    const double hand =
        std::abs(centre.x + sign_of(away.x) * aside) < pitch.length / 2 ? sign_of(away.x) : -sign_of(centre.x);
    pos.x = centre.x + hand * aside;
  };
  for (SeenPlayer& player : now.players) {
    if (&player != &star) stand_aside(player.pos);
  }
  if (now.official) stand_aside(now.official->pos);
}

}  // namespace

ClipId own_celebration(const Footballer& footballer, const Sheet& sheet) {
  const auto add = [](int sum, char letter) { return sum + static_cast<unsigned char>(letter); };
  const int showy = static_cast<int>(std::ranges::count(sheet.clips, ClipUse::Celebrate, &Clip::use)) - plain_clips;
  const int sum = std::accumulate(footballer.name.begin(), footballer.name.end(), 0, add);
  return sheet.one_for(ClipUse::Celebrate, plain_clips + sum % std::max(showy, 1));
}

void Celebrations::choose(ClipId celebration) {
  chosen_ = celebration;
  chosen_at_ = age_;
}

void Celebrations::restage(Snapshot& now) {
  if (now.phase != Phase::Goal) chosen_.reset();
  const std::optional<CloseUp> close_up = close_up_in(now);
  age_ = close_up ? close_up->age : 0;
  if (!close_up) {
    subject_.reset();
    return;
  }
  SeenPlayer& star = now.players[close_up->player];
  if (std::exchange(subject_, close_up->subject) != close_up->subject) {
    constexpr double runs_on = 0.25;  // s
    const Vec2 mark = setup_.mode.pitch.kept_inside(star.pos + star.vel * runs_on, clear_of_the_walls);
    to_the_mark_ = {star.pos, close_up->subject == Subject::Beaten ? star.pos : mark, scorers_speed};
  }

  const Sheet& sheet = setup_.sheet;
  const ClipId despair = clip_called("despair", ClipUse::Dejected, sheet);
  const bool own_goal = close_up->subject == Subject::Scorer && now.last_goal->own;
  star.pos = own_goal ? to_the_mark_.from : to_the_mark_.to;
  clear_the_stage_for(star, setup_.mode.pitch, now);
  if (close_up->subject == Subject::Beaten || own_goal) {
    perform(star, sheet, despair, close_up->age);
    return;
  }
  if (close_up->subject == Subject::Scorer) {
    show_the_scorer(*close_up, now);
    return;
  }
  const bool won = close_up->subject == Subject::Winners;
  perform(star, sheet, won ? own_celebration(setup_.footballer({star.side, star.slot}), sheet) : despair,
          close_up->age);
  gather_round(*close_up, won ? ClipUse::Celebrate : ClipUse::Dejected, false, now);
}

void Celebrations::show_the_scorer(const CloseUp& close_up, Snapshot& now) const {
  const Sheet& sheet = setup_.sheet;
  SeenPlayer& scorer = now.players[close_up.player];
  gather_round(close_up, ClipUse::Celebrate, true, now);
  if (follow(scorer, sheet, to_the_mark_, close_up.age)) return;
  const double began = chosen_ ? at_least(chosen_at_, to_the_mark_.ticks()) : to_the_mark_.ticks();
  const ClipId own = own_celebration(setup_.footballer({scorer.side, scorer.slot}), sheet);
  perform(scorer, sheet, chosen_.value_or(own), at_least(close_up.age - began, 0));
}

void Celebrations::gather_round(const CloseUp& close_up, ClipUse mood, bool running_in, Snapshot& now) const {
  constexpr double first_comes_from = 4;  // m
  constexpr double each_further = 0.7;
  const Pitch& pitch = setup_.mode.pitch;
  for (int rank = 0; const PlayerIndex index : friends_of(close_up.player, !running_in, now)) {
    const Vec2 offset = place_in_a_group(rank);
    const Vec2 place = to_the_mark_.to + offset;
    const Vec2 way_in = unit(offset) * (running_in ? first_comes_from + each_further * rank : 0);
    const Run run{pitch.kept_inside(place + way_in, 0.5), pitch.kept_inside(place, 0.5), friends_speed};
    SeenPlayer& player = now.players[index];
    if (!follow(player, setup_.sheet, run, close_up.age))
      perform(player, setup_.sheet, setup_.sheet.one_for(mood, (rank + rank / 2) % plain_clips),
              close_up.age + rank * out_of_step);
    ++rank;
  }
}

}  // namespace toepoke::story
