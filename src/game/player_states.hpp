// Each player's state machine. A state turns the situation into an intent; the referee's whistle and the seats change
// it by messages. A person's pad is one state among the others, so swapping players is only a change of state.
#pragma once

#include <optional>
#include <variant>

#include "ai/mind.hpp"
#include "control/seat.hpp"
#include "core/state_machine.hpp"

namespace toepoke {

namespace messages {

// The match is in a new phase.
struct Whistle {};

// A seat has taken him over, or has let him go.
struct SeatChanged {};

struct PassToMe {
  PlayerIndex from = nobody;
};

// A team-mate is winding up to send it there.
struct PassComing {
  Vec2 to;
};
struct LeaveIt {};
struct KeeperOut {};
struct NewDice {};

}  // namespace messages

// What a state works with.
struct PlayerContext {
  Situation now;
  const Seat* seat;  // that has him, if one does
  const ControlTuning& control;
  const SkillTuning& peoples_skills;
  Random& random;
  Intent& intent;
  Shout shout = Shout::None;
};

namespace states {

struct SetPiece;
struct InGame;
struct UserControlled;
struct Transition;
struct GoalScored;
struct GoalReceived;
struct MatchEnd;

using State = std::variant<SetPiece, InGame, UserControlled, Transition, GoalScored, GoalReceived, MatchEnd>;
using Next = std::optional<State>;

// Every state answers the whistle the same way.
struct HearsWhistle {
  static Next receive(messages::Whistle whistle, PlayerContext& context);
};

// A state of the live ball, which a seat may take over or hand back.
struct Live : HearsWhistle {
  using HearsWhistle::receive;
  static Next receive(messages::SeatChanged change, PlayerContext& context);
};

struct SetPiece : Live {
  static constexpr std::string_view name = "set_piece";

  Mind mind;

  Next execute(PlayerContext& context);
};

// The mind lives in the state, so a player who is handed back starts his tree afresh.
struct InGame : Live {
  static constexpr std::string_view name = "in_game";

  Mind mind;

  using Live::receive;
  Next receive(messages::PassToMe call, PlayerContext& context);
  Next receive(messages::PassComing pass, PlayerContext& context);
  Next receive(messages::LeaveIt call, PlayerContext& context);
  Next receive(messages::KeeperOut call, PlayerContext& context);
  Next receive(messages::NewDice dice, PlayerContext& context);
  Next execute(PlayerContext& context);
};

struct UserControlled : Live {
  static constexpr std::string_view name = "user_controlled";

  Mind stand_in;  // takes a dead ball that the person leaves too long, and dives for him at a penalty

  Next execute(PlayerContext& context);
};

// A moment's delay before he takes in a goal or the final whistle, so that a team does not react as one.
struct Transition : HearsWhistle {
  static constexpr std::string_view name = "transition";

  Tick until = 0;

  void enter(PlayerContext& context);
  [[nodiscard]] Next execute(PlayerContext& context) const;
};

struct GoalScored : HearsWhistle {
  static constexpr std::string_view name = "goal_scored";

  Vec2 running_to;

  void enter(PlayerContext& context);
  [[nodiscard]] Next execute(PlayerContext& context) const;
};

struct GoalReceived : HearsWhistle {
  static constexpr std::string_view name = "goal_received";

  static Next execute(PlayerContext& context);
};

struct MatchEnd : HearsWhistle {
  static constexpr std::string_view name = "match_end";

  Mood mood = Mood::Playing;  // after a draw he just stands

  void enter(PlayerContext& context);
  [[nodiscard]] Next execute(PlayerContext& context) const;
};

}  // namespace states

using PlayerStates = StateMachine<states::State>;

inline std::string_view name_of(const states::State& any) {
  return std::visit([](const auto& state) { return state.name; }, any);
}

}  // namespace toepoke
