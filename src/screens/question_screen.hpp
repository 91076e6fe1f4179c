// Asks before something is done that cannot be undone. The safe answer is the one under the cursor, and so is going
// back.
#pragma once

#include "screens/menu_screen.hpp"

namespace toepoke::screens {

struct Question {
  std::string_view screen_name;
  std::string title;
  MenuItem no;  // each closes the question before it acts, and need not act
  MenuItem yes;
  std::string page{};  // the title of a page to draw behind it, where there is no scene
};

OwnedScreen question_screen(Console& console, Question question);

}  // namespace toepoke::screens
