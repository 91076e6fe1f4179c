// Who a person is, and how he is shown. It is his, and not his seat's or his pad's.
#pragma once

#include <span>
#include <string>

namespace toepoke {

using PersonId = int;
constexpr PersonId guest = 0;  // anyone who has no profile

// Each has a shape and a colour of its own, and no two people in a match have the same.
constexpr int marker_count = 16;
constexpr int no_marker = -1;  // a game gives him that of his seat's number

struct Identity {
  int marker = no_marker;
  std::string name;  // a guest has none
  PersonId id = guest;

  [[nodiscard]] std::string title() const { return name.empty() ? "Player " + std::to_string(marker + 1) : name; }

  friend bool operator==(const Identity&, const Identity&) = default;
};

// As in "Ann, Bo".
inline std::string titles_of(std::span<const Identity> people) {
  std::string all;
  for (const Identity& who : people) all += (all.empty() ? "" : ", ") + who.title();
  return all;
}

}  // namespace toepoke
