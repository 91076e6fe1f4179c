#include "screens/teams/editor_page.hpp"

#include <fmt/format.h>

#include "files/letters.hpp"
#include "files/words.hpp"
#include "platform/user_files.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/people/seating.hpp"
#include "screens/question_screen.hpp"

namespace toepoke::screens {
namespace {

void kick_about(Console& console, GameSetup setup) {
  const Device device = console.in_hand();
  console.roster.clear();
  console.roster.join(device,
                      seat_for(console, identity_on(console, device, likely_holder_of(console, device)), Side::Home));
  console.screens.open(match_for_those_who_joined(
      console, {.setup = std::make_shared<const GameSetup>(std::move(setup)), .seed = console.next_seed()}));
}

}  // namespace

std::string unlike_any_of(const std::vector<std::string>& names, const std::string& name) {
  const std::vector<std::string_view> taken{names.begin(), names.end()};
  std::string distinct = name;
  for (int copy = 2; files::place_among(distinct, taken); ++copy) distinct = fmt::format("{} {}", name, copy);
  return files::letters_of(distinct).size() <= catalogue::longest_name ? distinct : name;
}

void EditorPage::press(const Press& press) {
  if (press.nav == Nav::Shoulder) {
    console().play(edit_.can_undo() ? audio::Sound::Back : audio::Sound::Refuse);
    edit_.undo();
    if (!still_applies()) console().screens.close(*this);
  } else if (press.nav == Nav::Extra) {
    Random random{console().next_seed()};
    console().play(audio::Sound::Join);
    surprise(random);
  } else if (press.nav == Nav::Option) {
    kick_about(console(), edit_.kickabout());
  } else {
    MenuScreen::press(press);
  }
  edit_.commit();
}

void EditorPage::resume() {
  console().roster.clear();
  if (!still_applies()) console().screens.close(*this);
}

std::vector<Prompt> EditorPage::more_prompts() const {
  std::vector prompts{console().prompt(Nav::Extra, "Surprise me"), console().prompt(Nav::Option, "Kickabout")};
  if (edit_.can_undo()) prompts.push_back(console().prompt(Nav::Shoulder, "Undo"));
  return prompts;
}

Box EditorPage::draw_card_and_menu(Pen& pen, std::string_view title, int card_width) {
  constexpr int gap = 24;
  const Box body = menu::body;
  const Box card{body.left + 4, body.top + 2, card_width, body.height - 8};
  const int rows_left = view::right_of(card) + gap;
  pen.page(pen.font().fitted(title, body.width / 3));
  pen.panel(card);
  draw_menu(pen, {rows_left, card.top + 2, view::right_of(body) - rows_left - 4, card.height - 2},
            widgets::size_to_fit(items().size(), card.height));
  return view::grown(card, -5);
}

void EditorFront::leave() {
  if (settled_ || owned_->is_saved()) return;
  owned_->file().let_go();
  console().guarded([this] { owned_->save(); });
}

void EditorFront::back() {
  if (owned_->is_saved()) {
    close();
    return;
  }
  console().screens.open(
      question_screen(console(), {"unsaved", "Keep your changes?", button("Save", "", [this] { save_and_close(); }),
                                  button("Throw them away", "This cannot be undone.", [this] { close(); }), "Teams"}));
}

MenuItem EditorFront::save_item() {
  MenuItem item = button("Save", "It goes into your own folder, as a file that you can also type in.",
                         [this] { save_and_close(); });
  item.row.leads_on = true;
  return item;
}

void EditorFront::ask_whether_to_delete(const std::string& name) {
  const auto remove = [this, name] {
    if (const auto path = owned_->file().path()) platform::delete_file(*path);
    console().look_over_own_files();
    console().notify(name + " is deleted.", menu::blue);
    close();
  };
  console().screens.open(
      question_screen(console(), {"delete_own", "Delete " + name + "?", button("Keep it", "", {}),
                                  button("Delete it", "Its file goes too. This cannot be undone.", remove), "Teams"}));
}

void EditorFront::save_and_close() {
  if (const auto objection = owned_->objection()) {
    console().notify(*objection);
    return;
  }
  if (!owned_->is_saved() || !owned_->file().path()) owned_->save();
  close();
}

void EditorFront::close() {
  settled_ = true;
  console().screens.close(*this);
}

}  // namespace toepoke::screens
