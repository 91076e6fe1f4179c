// Made-up names for footballers and clubs. None says whether its owner is a man or a woman.
#pragma once

#include <string>

#include "core/random.hpp"

namespace toepoke::workshop {

std::string any_surname(Random& random);
std::string any_club_name(Random& random);
std::string any_motto(Random& random);

}  // namespace toepoke::workshop
