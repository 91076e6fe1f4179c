#include <algorithm>
#include <limits>

#include "control/pad.hpp"
#include "core/trig.hpp"
#include "match/clips/sheet.hpp"
#include "match/events.hpp"
#include "match/side.hpp"
#include "replay/fields.hpp"

namespace toepoke::replay {
namespace {

constexpr Scale place{-500, 500, 100};  // m; a pixel is eight steps
constexpr Scale path{-500, 500, 100, true};
constexpr Scale running{-100, 100, 4};  // m/s
constexpr Scale flying{-500, 500, 20};
constexpr Scale spinning{-5000, 5000, 2};  // rad/s
constexpr Scale turning{-pi, pi, 20};
constexpr Scale fraction{0, 1, 100};
constexpr Scale countdown{0, 100'000, ticks_per_second, true};  // s
constexpr int most = std::numeric_limits<int>::max() / 2;
constexpr int most_goals = 9999;

constexpr auto obstacle_names = names_of<Obstacle>({{Obstacle::None, "none"},
                                                    {Obstacle::Ground, "ground"},
                                                    {Obstacle::Wall, "wall"},
                                                    {Obstacle::Frame, "frame"},
                                                    {Obstacle::Net, "net"}});
constexpr auto event_names = words("touch", "aftertouch", "rebound", "goal", "restart", "foul", "booking", "offside",
                                   "shootout_kick", "phase", "substitution");
static_assert(event_names.size() == std::variant_size_v<Event>, "a new event needs a name, and a `transfer`");

void transfer(Track& track, Vec2& vector, const Scale& scale) {
  track["x"].number(vector.x, scale);
  track["y"].number(vector.y, scale);
}

void transfer(Track& track, Vec3& vector, const Scale& scale) {
  track["x"].number(vector.x, scale);
  track["y"].number(vector.y, scale);
  track["z"].number(vector.z, scale);
}

void transfer_direction(Track& track, Vec2& direction) {
  double angle = track.reading() ? 0 : angle_of(direction);
  track.number(angle, turning);
  if (track.reading()) direction = direction_at(angle);
}

void transfer(Track& track, BySide<int>& counts) {
  track["home"].whole(counts.home, 0, most_goals);
  track["away"].whole(counts.away, 0, most_goals);
}

// A frame of a clip, as it was when it was recorded.
struct StoredPose {
  std::string clip;
  ClipUse use = ClipUse::Stand;
  int frames = 1;
  int frame = 0;

  // The clip of that name, or else one that does the same job.
  [[nodiscard]] ClipId clip_in(const Sheet& sheet) const {
    auto found = std::ranges::find(sheet.clips, clip, &Clip::name);
    if (found == sheet.clips.end()) found = std::ranges::find(sheet.clips, use, &Clip::use);
    return found == sheet.clips.end() ? 0 : static_cast<ClipId>(found - sheet.clips.begin());
  }

  // As far through today's clip as it was through its own.
  [[nodiscard]] int in_todays(const Clip& today, int stored_frame) const {
    return std::min(stored_frame, frames - 1) * static_cast<int>(today.frames.size()) / frames;
  }
};

// One tick's worth of fields. It knows how many players there are, so that no index can point past them.
class TickFields {
 public:
  TickFields(Snapshot& tick, const MatchSetup& setup) : tick_{tick}, setup_{setup} {}

  void transfer_all(Track& track) {
    transfer_players(track["players"]);
    transfer_ball(track["ball"]);
    transfer_state_of_play(track);
    transfer_people(track["people"]);
    if (track["official"].holds(tick_.official)) transfer_fields(track["official"], *tick_.official);
    transfer_events(track["events"]);
  }

 private:
  static constexpr int most_frames = 1000;

  void transfer_player(Track& track, PlayerIndex& player, PlayerIndex lowest = 0) const {
    track.whole(player, nobody, 2 * max_team_size);
    if (track.reading() && (player < lowest || player >= tick_.players.size())) {
      throw DamagedReplay{"it speaks of a player who is not on the pitch"};
    }
  }

  void transfer_member(Track& track, Side& side, int& slot) const {
    track["side"].word(side, side_names);
    track["slot"].whole(slot, 0, max_squad_size - 1);
    if (slot >= std::ssize(setup_.teams[side].squad)) throw DamagedReplay{"a player is in neither team"};
  }

  // It is stored only if he is not the one who now has that place on the pitch.
  void transfer_whose(Track& track, std::optional<Member>& member, PlayerIndex index) const {
    std::optional<Member> there;
    if (index >= 0 && index < tick_.players.size()) there = {tick_.players[index].side, tick_.players[index].slot};
    std::optional<Member> another = member == there ? std::nullopt : member;
    if (track.holds(another)) transfer_member(track, another->side, another->slot);
    if (track.reading()) member = another ? another : there;
  }

  StoredPose transfer_pose(Track& track, ClipId& clip, int& frame) const {
    StoredPose pose;
    if (!track.reading()) {
      const Clip& played = setup_.sheet.clips.at(clip);
      pose = {played.name, played.use, static_cast<int>(played.frames.size()), frame};
    }
    track["clip"].text(pose.clip);
    track["use"].word(pose.use, clip_use_names);
    track["frames"].whole(pose.frames, 1, most_frames);
    track["frame"].whole(pose.frame, 0, most_frames);
    if (track.reading()) {
      clip = pose.clip_in(setup_.sheet);
      frame = pose.in_todays(setup_.sheet.clips[clip], pose.frame);
    }
    return pose;
  }

  void transfer_players(Track& track) {
    int count = tick_.players.size();
    track.whole(count, 0, 2 * max_team_size);
    if (track.reading()) tick_.players = PerPlayer<SeenPlayer>(count);
    for (PlayerIndex index = 0; index < count; ++index) {
      transfer_fields(track[std::to_string(index)], tick_.players[index]);
    }
  }

  void transfer_fields(Track& track, SeenPlayer& player) const {
    transfer_member(track, player.side, player.slot);
    track["keeper"].flag(player.keeper);
    transfer(track["pos"], player.pos, path);
    transfer(track["vel"], player.vel, running);
    transfer_direction(track["facing"], player.facing);
    const StoredPose pose = transfer_pose(track["pose"], player.clip, player.frame);
    if (Track& contact = track["contact"]; contact.holds(player.contact)) {
      transfer(contact["ball"], player.contact->ball, place);
      contact["frame"].whole(player.contact->frame, 0, most_frames);
      contact["weight"].number(player.contact->weight, fraction);
      player.contact->frame = pose.in_todays(setup_.sheet.clips[player.clip], player.contact->frame);
    }
    player.heading = player.seat ? player.heading : player.facing;
    if (Track& seat = track["seat"]; seat.holds(player.seat)) {
      seat["number"].whole(*player.seat, 0, max_seats - 1);
      transfer_direction(seat["heading"], player.heading);
    }
    if (track["power"].holds(player.power)) track["power"]["charge"].number(*player.power, fraction);
    track["stamina"].number(player.stamina, fraction);
    track["carrier"].flag(player.carrier);
    track["booked"].flag(player.booked);
    track["sent_off"].flag(player.sent_off);
    track["would_get_a_pass"].flag(player.would_get_a_pass);
    if (track["run"].holds(player.run)) transfer_direction(track["run"]["way"], *player.run);
  }

  void transfer_fields(Track& track, SeenOfficial& official) const {
    transfer(track["pos"], official.pos, path);
    transfer_direction(track["facing"], official.facing);
    transfer_pose(track["pose"], official.clip, official.frame);
  }

  void transfer_people(Track& track) {
    int count = static_cast<int>(tick_.people.size());
    track.whole(count, 0, max_seats);
    tick_.people.resize(count, {0});
    for (int seat = 0; seat < count; ++seat) {
      Track& person = track[std::to_string(seat)];
      person["marker"].whole(tick_.people[seat].marker, 0, marker_count - 1);
      person["name"].text(tick_.people[seat].name);
    }
    if (Track& scorer = track["scorer"]; scorer.holds(tick_.scorers_seat))
      scorer["seat"].whole(*tick_.scorers_seat, 0, max_seats - 1);
  }

  void transfer_ball(Track& track) {
    transfer(track["pos"], tick_.ball.pos, path);
    transfer(track["vel"], tick_.ball.vel, flying);
    transfer(track["spin"], tick_.ball.spin, spinning);
    track["hit"].word(tick_.ball.hit, obstacle_names);
    track["impact"].number(tick_.ball.impact, flying);
    transfer(track["ahead"], tick_.ball_ahead, path);
    track["placed"].flag(tick_.ball_placed);
    transfer_player(track["held_by"], tick_.held_by, nobody);
  }

  void transfer_state_of_play(Track& track) {
    track["tick"].whole(tick_.tick, 0, most);
    track["phase"].word(tick_.phase, phase_names);
    track["phase_age"].whole(tick_.phase_age, 0, most);
    track["cut"].flag(tick_.cut);
    track["half"].whole(tick_.half, 1, 4);
    track["seconds_left"].number(tick_.seconds_left, countdown);
    transfer(track["score"], tick_.score);
    for (const Side side : both_sides) track["charge"][name_of(side, side_names)].number(tick_.charge[side], fraction);
    track["home_attacks"].number(tick_.home_attacks, {-1, 1});
    if (track["last_goal"].holds(tick_.last_goal)) transfer_fields(track["last_goal"], *tick_.last_goal);
    if (track["set_piece"].holds(tick_.set_piece)) transfer_fields(track["set_piece"], *tick_.set_piece);
    if (track["shootout"].holds(tick_.shootout)) transfer_fields(track["shootout"], *tick_.shootout);
    if (Track& abandoned = track["abandoned"]; abandoned.holds(tick_.abandoned_by))
      abandoned["by"].word(*tick_.abandoned_by, side_names);
    if (track["strike"].holds(tick_.strike)) transfer_fields(track["strike"], *tick_.strike);
    track["commentary"].text(tick_.commentary);
  }

  void transfer_fields(Track& track, SeenStrike& strike) const {
    track["distance"].number(strike.distance, place);
    track["speed"].number(strike.speed, flying);
    track["great"].flag(strike.great);
    if (!tick_.last_goal) throw DamagedReplay{"it describes a goal that was not scored"};
    Side side = tick_.last_goal->side;
    if (track["assist"].holds(strike.assist)) transfer_member(track["assist"], side, *strike.assist);
    if (side != tick_.last_goal->side) throw DamagedReplay{"a goal is made by an opponent"};
  }

  static void transfer_fields(Track& track, SeenSetPiece& set_piece) {
    transfer_fields(track["award"], set_piece.award);
    if (Track& guide = track["guide"]; guide.holds(set_piece.guide)) {
      guide["seat"].whole(set_piece.guide->seat, 0, max_seats - 1);
      transfer(guide["to"], set_piece.guide->to, place);
      guide["lofted"].flag(set_piece.guide->lofted);
    }
    if (Track& count = track["countdown"]; count.holds(set_piece.countdown))
      count["seconds"].whole(*set_piece.countdown, 0, 99);
    if (Track& keeper = track["keeper"]; keeper.holds(set_piece.keepers_seat))
      keeper["seat"].whole(*set_piece.keepers_seat, 0, max_seats - 1);
    track["aims_hidden"].flag(set_piece.aims_hidden);
  }

  static void transfer_fields(Track& track, ShootoutScore& score) {
    transfer(track["taken"], score.taken);
    transfer(track["goals"], score.goals);
    track["kicks_first"].word(score.kicks_first, side_names);
    if (Track& lot = track["lot"]; lot.holds(score.won_by_lot)) lot["winner"].word(*score.won_by_lot, side_names);
    for (const Side side : both_sides) {
      double bits = score.latest[side];
      track["latest"][name_of(side, side_names)].number(bits, {0, std::numeric_limits<std::uint32_t>::max()});
      score.latest[side] = static_cast<std::uint32_t>(bits);
    }
  }

  // Each kind has tracks of its own, so a kind from a later release is simply passed over.
  void transfer_events(Track& track) {
    constexpr int most_events = 16;
    static const auto blanks = []<class... Kinds>(const std::variant<Kinds...>&) {
      return std::array{Event{Kinds{}}...};
    }(Event{});

    int count = std::min(tick_.events.size(), most_events);
    track.whole(count, 0, most_events);
    for (int index = 0; index < count; ++index) {
      std::size_t kind = track.reading() ? 0 : tick_.events[index].index();
      if (!track["kind"].word(kind, event_names)) continue;
      Event& event = track.reading() ? tick_.events.push_back(blanks.at(kind)) : tick_.events[index];
      std::visit([&, this](auto& happened) { this->transfer_fields(track[event_names.at(kind)], happened); }, event);
    }
  }

  void transfer_fields(Track& track, Touch& touch) const {
    transfer_player(track["player"], touch.player);
    track["kind"].word(touch.kind, touch_kind_names);
    track["part"].word(touch.part, body_part_names);
    transfer_pose(track["pose"], touch.clip, touch.frame);
    transfer(track["ball"], touch.ball, place);
    transfer(track["vel"], touch.vel, flying);
    track["on_target"].flag(touch.on_target);
    track["super_shot"].flag(touch.super_shot);
  }

  void transfer_fields(Track& track, Aftertouch& aftertouch) const {
    transfer_player(track["player"], aftertouch.player);
  }

  static void transfer_fields(Track& track, Rebound& rebound) {
    track["from"].word(rebound.from, obstacle_names);
    transfer(track["ball"], rebound.ball, place);
    track["impact"].number(rebound.impact, flying);
  }

  void transfer_fields(Track& track, Goal& goal) const {
    track["side"].word(goal.side, side_names);
    transfer_player(track["scorer"], goal.scorer, nobody);
    track["own"].flag(goal.own);
    track["worth"].whole(goal.worth, 1, 2);
    transfer_whose(track["by"], goal.by, goal.scorer);
  }

  static void transfer_fields(Track& track, RestartAwarded& award) {
    track["kind"].word(award.kind, restart_names);
    track["side"].word(award.side, side_names);
    transfer(track["spot"], award.spot, place);
    track["reason"].word(award.reason, reason_names);
  }

  void transfer_fields(Track& track, Foul& foul) const {
    transfer_player(track["player"], foul.player);
    transfer_player(track["on"], foul.on);
    track["reason"].word(foul.reason, reason_names);
    transfer(track["pos"], foul.pos, place);
    track["advantage"].flag(foul.advantage);
  }

  void transfer_fields(Track& track, Booking& booking) const {
    transfer_player(track["player"], booking.player);
    track["colour"].word(booking.colour, card_colour_names);
    track["reason"].word(booking.reason, card_reason_names);
    std::optional offender{booking.of};
    transfer_whose(track["of"], offender, booking.player);
    booking.of = offender.value_or(booking.of);
  }

  void transfer_fields(Track& track, Offside& offside) const {
    transfer_player(track["player"], offside.player);
    transfer(track["stood"], offside.stood, place);
    track["line"].number(offside.line, place);
  }

  void transfer_fields(Track& track, ShootoutKick& kick) const {
    transfer_player(track["player"], kick.player);
    track["scored"].flag(kick.scored);
  }

  void transfer_fields(Track& track, Substitution& change) const {
    transfer_member(track["off"], change.off.side, change.off.slot);
    transfer_member(track["on"], change.on.side, change.on.slot);
  }

  static void transfer_fields(Track& track, PhaseBegan& began) { track["phase"].word(began.phase, phase_names); }

  Snapshot& tick_;
  const MatchSetup& setup_;
};

}  // namespace

void transfer(Track& track, Snapshot& tick, const MatchSetup& setup) { TickFields{tick, setup}.transfer_all(track); }

}  // namespace toepoke::replay
