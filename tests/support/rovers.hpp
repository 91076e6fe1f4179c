// A team such as somebody might write, with the least that a file needs.
#pragma once

#include <string>

namespace toepoke::testing {

inline constexpr const char* rovers_players = "players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit]\n";

inline std::string rovers(const std::string& name = "Rovers") {
  return "name: " + name + "\nkit: {shirt: green}\n" + rovers_players;
}

}  // namespace toepoke::testing
