#include "screens/menu_screen.hpp"

#include <algorithm>
#include <iterator>

#include "files/words.hpp"

namespace toepoke::screens {

MenuItem button(std::string label, std::string about, std::function<void()> choose) {
  return {.row = {.label = std::move(label)}, .about = std::move(about), .choose = std::move(choose)};
}

MenuItem dial(std::string label, std::string value, std::string about, std::function<void(int)> turn) {
  return {.row = {.label = std::move(label), .value = std::move(value), .turns = true},
          .about = std::move(about),
          .turn = std::move(turn)};
}

MenuItem toggle(std::string label, bool& value, std::string about) {
  return dial(std::move(label), value ? "On" : "Off", std::move(about), [&value](int) { value = !value; });
}

MenuItem gauge(std::string label, int& value, int highest, std::string about) {
  MenuItem item = dial(std::move(label), "", std::move(about),
                       [&value, highest](int step) { value = std::clamp(value + step, 0, highest); });
  item.row.gauge = static_cast<double>(value) / highest;
  return item;
}

std::string in_words(std::string_view name) {
  std::string words{name};
  std::ranges::replace(words, '_', ' ');
  return words;
}

MenuItem word_dial(std::string label, std::string& word, std::vector<std::string_view> words, std::string about,
                   std::string_view for_none) {
  if (!for_none.empty()) words.insert(words.begin(), "");
  return dial(std::move(label), in_words(word.empty() ? for_none : word), std::move(about), [&word, words](int step) {
    const std::optional<int> place = files::place_among(word, words);
    word = words[place ? stepped(*place, step, static_cast<int>(words.size())) : 0];
  });
}

void MenuScreen::press(const Press& press) {
  const std::vector<MenuItem> all = items();
  const int count = static_cast<int>(all.size());
  cursor_.chosen = std::min(cursor_.chosen, count - 1);
  const MenuItem& item = all[cursor_.chosen];
  if (is_up_or_down(press.nav)) {
    move_to(stepped(chosen(), step_of(press.nav), count));
    console().play(audio::Sound::Move);
  } else if (is_left_or_right(press.nav) && has_two_columns()) {
    move_to(stepped(chosen(), (count + 1) / 2, count));
    console().play(audio::Sound::Move);
  } else if (press.nav == Nav::Back) {
    console().play(audio::Sound::Back);
    back();
  } else if (press.nav == Nav::Confirm && item.choose) {
    console().play(audio::Sound::Choose);
    item.choose();
  } else if ((is_left_or_right(press.nav) || press.nav == Nav::Confirm) && item.turn) {
    item.turn(step_of(press.nav));
    console().play(audio::Sound::Adjust);
  }
}

void MenuScreen::draw_menu(Pen& pen, Box area, widgets::RowSize size, std::string_view back_action) {
  const std::vector<MenuItem> all = items();
  cursor_.chosen = std::min(cursor_.chosen, static_cast<int>(all.size()) - 1);
  std::vector<widgets::MenuRow> rows(all.size());
  std::ranges::transform(all, rows.begin(), &MenuItem::row);
  (has_two_columns() ? widgets::draw_rows_in_two_columns : widgets::draw_rows)(pen, rows, cursor_, area, size);

  const MenuItem& item = all[cursor_.chosen];
  std::vector prompts{console().prompt(Nav::Up, "Move")};
  if (item.turn) prompts.push_back(console().prompt(Nav::Left, "Change"));
  if (item.choose) prompts.push_back(console().prompt(Nav::Confirm, "Choose"));
  if (!back_action.empty()) prompts.push_back(console().prompt(Nav::Back, std::string{back_action}));
  std::ranges::move(more_prompts(), std::back_inserter(prompts));
  pen.caption(item.about);
  pen.footer(prompts);
}

void MenuScreen::draw_dialog(Pen& pen, std::string_view title, std::string_view back_action) {
  constexpr int width = 200;
  const int height = std::min(widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Medium), 240);
  const Box area = pen.dialog(title, {width + 2 * menu::padding, height});
  draw_menu(pen, {menu::middle - width / 2, area.top, width, height}, widgets::RowSize::Medium, back_action);
}

}  // namespace toepoke::screens
