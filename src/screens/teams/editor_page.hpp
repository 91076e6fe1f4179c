// What every page of the team and tactics editors has: undo, "Surprise me", and a kickabout.
#pragma once

#include "catalogue/own_file.hpp"
#include "game/setup.hpp"
#include "screens/menu_screen.hpp"

namespace toepoke::screens {

// The document that an editor's pages share. All but the queries may throw FileError.
class Edit {
 public:
  Edit() = default;
  Edit(const Edit&) = delete;
  Edit& operator=(const Edit&) = delete;
  virtual ~Edit() = default;

  // Whatever has been done to the draft becomes one step to undo.
  virtual void commit() = 0;
  virtual void undo() = 0;
  [[nodiscard]] virtual bool can_undo() const = 0;

  // With the home team as it stands.
  [[nodiscard]] virtual GameSetup kickabout() const = 0;

  [[nodiscard]] virtual bool is_saved() const = 0;
  // Why it should not be saved as it is, if there is a reason.
  [[nodiscard]] virtual std::optional<std::string> objection() const { return std::nullopt; }
  virtual void save() = 0;
  virtual catalogue::OwnFile& file() = 0;
};

// With a number after it, if it is among those.
std::string unlike_any_of(const std::vector<std::string>& names, const std::string& name);

class EditorPage : public MenuScreen {
 public:
  // The edit must outlive it.
  EditorPage(Console& console, std::string_view name, Edit& edit) : MenuScreen{console, name}, edit_{edit} {}

  void press(const Press& press) override;
  void resume() override;

 protected:
  // Fills the chosen row, or else the page.
  virtual void surprise(Random& random) = 0;

  // False once what it shows has been undone, and then it closes.
  [[nodiscard]] virtual bool still_applies() const { return true; }

  [[nodiscard]] std::vector<Prompt> more_prompts() const override;

  // A card on the left, which it gives the inside of, and the rows on the right.
  Box draw_card_and_menu(Pen& pen, std::string_view title, int card_width);

 private:
  Edit& edit_;
};

// An editor's first page. Leaving it with changes asks whether to save them. If the game is closed instead, they are
// saved as a new file, so that neither they nor the old one are lost.
class EditorFront : public EditorPage {
 public:
  EditorFront(Console& console, std::string_view name, std::unique_ptr<Edit> edit)
      : EditorPage{console, name, *edit}, owned_{std::move(edit)} {}

  void leave() final;

 protected:
  void back() override;

  MenuItem save_item();
  void ask_whether_to_delete(const std::string& name);

 private:
  void save_and_close();
  void close();

  std::unique_ptr<Edit> owned_;
  bool settled_ = false;
};

}  // namespace toepoke::screens
