#include "screens/question_screen.hpp"

namespace toepoke::screens {
namespace {

class QuestionScreen final : public MenuScreen {
 public:
  QuestionScreen(Console& console, Question question)
      : MenuScreen{console, question.screen_name}, question_{std::move(question)} {}

  void draw(Pen& pen) override {
    if (!question_.page.empty()) pen.page(question_.page);
    draw_dialog(pen, question_.title);
  }

 private:
  std::vector<MenuItem> items() override { return {closing_first(question_.no), closing_first(question_.yes)}; }

  MenuItem closing_first(MenuItem answer) {
    answer.choose = [this, act = std::move(answer.choose)] {
      back();
      if (act) act();
    };
    return answer;
  }

  Question question_;
};

}  // namespace

OwnedScreen question_screen(Console& console, Question question) {
  return std::make_unique<QuestionScreen>(console, std::move(question));
}

}  // namespace toepoke::screens
