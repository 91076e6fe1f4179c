// What he knows: of his body, the ball, the ground round him, and what he has been told.
#include <fmt/format.h>

#include "ai/senses.hpp"
#include "control/pad.hpp"
#include "match/clips/playback.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"
#include "skills/meeting.hpp"

namespace toepoke::overlay {
namespace {

void show_body(const Situation& now) {
  const Player& player = now.me();
  const Clip& clip = now.match.clip(player);
  ui::heading("Body");
  ui::gauge("stamina", player.stamina, player.sprinting ? inks::gold : inks::good);
  ui::gauge("tiredness", player.fatigue, inks::bad);
  if (player.trait != Trait::None) ui::fact("trait", spaced(name_of(player.trait, trait_names)));
  ui::fact("speed", fmt::format("{:.1f} m/s{}", length(player.vel), player.sprinting ? ", sprinting" : ""));
  ui::fact("clip", fmt::format("{}, frame {} of {}", clip.name, frame_of(now.match, player) + 1, clip.frames.size()));
  ui::fact("stride", player.stride < 0.25 || player.stride >= 0.75 ? "right leg forward" : "left leg forward");
}

void show_race(const Situation& now) {
  const Outlook& outlook = now.match.outlook;
  const double balance = balance_of(now.match, now.index);
  const bool designated = outlook.designated[now.us()] == now.index;
  const char* const standing = outlook.first == now.index ? "for the match" : "for the team";
  ui::heading("The ball");
  ui::fact("time to it",
           fmt::format("{:.2f} s, or {:.2f} at a sprint", to_seconds(running_time_to_ball(now.match, now.index)),
                       now.time_to_ball().seconds()));
  ui::fact("own balance", fmt::format("{:+.2f} s", balance), balance >= 0 ? inks::good : inks::bad);
  ui::fact("designated", designated ? standing : "no");
  ui::fact("ball control", now.has_control() ? "yes" : "no");
  ui::gauge("ball desire", ball_desire(now));
}

void show_surroundings(const Situation& now) {
  const Vec2 pos = now.me().pos;
  ui::heading("Position");
  ui::fact("from their goal", fmt::format("{:.1f} m", distance(pos, now.their_goal())));
  ui::fact("nearest opponent", fmt::format("{:.1f} m", now.match.room_from(now.them(), pos)));
  ui::gauge("space", space_at(now, pos));
  ui::gauge("sight of goal", sight_of_goal(now, pos, now.their_goal()));
  ui::gauge("place to shoot from", shooting_chance(now, pos));
  ui::gauge("threat to them", threat_at(now, pos));
  ui::gauge("danger to us", danger_at(now, pos));
}

void show_memory(const Inspection& seen, const Mind& mind) {
  const Situation now = seen.now();
  const auto ago = [&](Tick tick) { return fmt::format("{:.2f} s ago", to_seconds(now.match.tick - tick)); };
  ui::heading("In mind");
  if (now.me().keeper()) {
    const Tick to_go = mind.shot.reacts_at - now.match.tick;
    ui::fact("the last kick", to_go > 0 ? fmt::format("reacts in {:.2f} s", to_seconds(to_go)) : "seen");
    ui::fact("misjudges it by",
             fmt::format("{:+.1f} across, {:+.1f} up", mind.shot.misjudgement.x, mind.shot.misjudgement.y));
    return;
  }
  ui::fact("out of place for",
           fmt::format("{:.1f} s, of {:.1f}", to_seconds(mind.out_of_place), now.tuning.support.stays_out.value));
  ui::fact("sprints to the spot", mind.spot.sprint ? "yes" : "not worth it");
  ui::fact("waits to tackle", fmt::format("{:.2f} of the level's delay", mind.patience));
  if (mind.glimpse.at >= 0) ui::fact("last read the ball", ago(mind.glimpse.at));
}

void show_seat(const Inspection& seen, int number) {
  const Seat& seat = seen.game.seats()[number];
  std::string held;
  for (std::size_t button = 0; button < button_names.size(); ++button) {
    if (seat.pad.holds(static_cast<Button>(button))) held += fmt::format("{} ", button_names.at(button));
  }
  ui::heading(fmt::format("Player {}'s pad", number + 1));
  ui::fact("stick", fmt::format("{:+.2f}, {:+.2f}", seat.pad.move.push().x, seat.pad.move.push().y));
  ui::fact("held", held.empty() ? "nothing" : held);
  if (const auto& kick = seat.presses.kick) {
    ui::fact("charging", fmt::format("{}, for {:.2f} s", name_of(kick->button, button_names),
                                     to_seconds(kick->held(seen.match().tick))));
  }
}

void show_messages(const Inspection& seen) {
  const std::vector<Call> calls = calls_heard_by(seen.game, seen.subject);
  ui::heading("Messages");
  if (calls.empty()) ui::text("None lately.", inks::dim);
  for (const Call& call : calls) {
    const std::string from = call.from == nobody ? "" : ", from " + id_of(seen.match(), call.from);
    ui::fact(fmt::format("“{}”", call.words), fmt::format("{:.1f} s ago{}", to_seconds(call.age), from), inks::cyan);
  }
}

}  // namespace

void show_senses_tab(const Inspection& seen) {
  const Situation now = seen.now();
  show_body(now);
  show_race(now);
  show_surroundings(now);
  if (const Mind* const mind = seen.game.mind_of(seen.subject)) show_memory(seen, *mind);
  if (const auto seat = seen.game.seat_of(seen.subject)) show_seat(seen, *seat);
  show_messages(seen);
}

}  // namespace toepoke::overlay
