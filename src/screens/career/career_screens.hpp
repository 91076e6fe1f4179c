// The screens of a career, from the list of saves to the back page.
#pragma once

#include "screens/screen.hpp"

namespace toepoke::screens {

class OpenCareer;

// The saved careers, and the way to a new one.
OwnedScreen careers_screen(Console& console);
OwnedScreen new_career_screen(Console& console);

// A career's home: the next match, the table, and the way to everything else.
OwnedScreen career_screen(Console& console, std::unique_ptr<OpenCareer> career);

// The career must outlive each of these. Those with a club are for one that people run.
OwnedScreen back_page_screen(Console& console, OpenCareer& career, int club);
OwnedScreen pros_screen(Console& console, OpenCareer& career, int club);
OwnedScreen market_screen(Console& console, OpenCareer& career, int club);
OwnedScreen clubhouse_screen(Console& console, OpenCareer& career, int club);
OwnedScreen tables_screen(Console& console, OpenCareer& career, int club);
OwnedScreen career_options_screen(Console& console, OpenCareer& career, int club);

}  // namespace toepoke::screens
