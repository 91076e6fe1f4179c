// What is handed out at the end of a night, besides the medals.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "people/night.hpp"

namespace toepoke::people {

struct Award {
  std::string_view title;
  std::string citation;
  int attendee = 0;
};

// Each goes to the one person who leads in its figure. Those that would be somebody's first come before any second.
std::vector<Award> awards_of(const Night& night);

}  // namespace toepoke::people
