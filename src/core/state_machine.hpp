// A state machine that is a plain value. Each state is a small struct, with any of:
//
//   void enter(Context&);
//   Next execute(Context&);                   // required
//   void exit(Context&);
//   Next receive(const Message&, Context&);   // one overload for each message that it cares about
//
// where Next is an optional state: return one to change to it, or nothing to stay.
#pragma once

#include <optional>
#include <variant>

namespace toepoke {

template <class State>
class StateMachine {
 public:
  using Next = std::optional<State>;

  [[nodiscard]] const State& current() const { return current_; }
  [[nodiscard]] const State& previous() const { return previous_; }

  template <class Wanted>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Wanted>(current_);
  }

  template <class Context>
  void change_to(State next, Context& context) {
    visit([&](auto& state) {
      if constexpr (requires { state.exit(context); }) state.exit(context);
    });
    previous_ = current_;
    current_ = next;
    visit([&](auto& state) {
      if constexpr (requires { state.enter(context); }) state.enter(context);
    });
  }

  // Whether that ended the state.
  template <class Context>
  bool execute(Context& context) {
    const Next next = visit([&](auto& state) -> Next { return state.execute(context); });
    if (next) change_to(*next, context);
    return next.has_value();
  }

  template <class Message, class Context>
  void receive(const Message& message, Context& context) {
    const Next next = visit([&](auto& state) -> Next {
      if constexpr (requires { state.receive(message, context); }) return state.receive(message, context);
      return std::nullopt;
    });
    if (next) change_to(*next, context);
  }

 private:
  template <class Visitor>
  auto visit(const Visitor& visitor) {
    return std::visit(visitor, current_);
  }

  State current_;
  State previous_;
};

}  // namespace toepoke
