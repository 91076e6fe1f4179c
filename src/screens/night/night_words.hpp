// How a night and its table are put on the screen.
#pragma once

#include <string>
#include <string_view>

#include "people/night.hpp"
#include "people/standings.hpp"
#include "widgets/people_table.hpp"

namespace toepoke::screens {

std::string_view title_of(people::NightFormat format);

// As in "1 hour 30".
std::string duration_text(int minutes);

widgets::PeopleTable table_for(const people::Night& night);

}  // namespace toepoke::screens
