// A team while it is in the editor, and the pages that change it.
#pragma once

#include "catalogue/team_document.hpp"
#include "screens/name_screen.hpp"
#include "screens/teams/editor_page.hpp"
#include "widgets/showroom.hpp"
#include "workshop/history.hpp"

namespace toepoke::screens {

class TeamEdit final : public Edit {
 public:
  TeamEdit(Console& console, catalogue::OwnFile file, const catalogue::TeamDocument& start);

  catalogue::TeamDocument& team() { return history_.draft; }

  // As the game would read it if it were saved now, so that what is shown is what will be played.
  [[nodiscard]] const catalogue::TeamFile& shown() const { return shown_; }
  // In the kit that this player would wear.
  [[nodiscard]] widgets::Model model_of(int player) const;
  // The first of those who play furthest forward.
  [[nodiscard]] int figurehead() const;

  // Opens the keyboard, and makes the change as one step.
  void ask(NameRequest request, const std::function<void(const std::string&)>& change);

  void commit() override;
  void undo() override;
  [[nodiscard]] bool can_undo() const override { return history_.can_undo(); }
  [[nodiscard]] GameSetup kickabout() const override;
  [[nodiscard]] bool is_saved() const override { return saved_ == history_.draft; }
  [[nodiscard]] std::optional<std::string> objection() const override;
  void save() override;
  catalogue::OwnFile& file() override { return file_; }

  std::string mode;  // of the tactics page, and of a kickabout

 private:
  Console& console_;
  catalogue::OwnFile file_;
  workshop::History<catalogue::TeamDocument> history_;
  std::optional<catalogue::TeamDocument> saved_;
  catalogue::TeamFile shown_;
};

// Two minutes against the Blues, at the level that the person last chose.
GameSetup kickabout_in(Console& console, const std::string& mode);

MenuItem role_dial(std::string label, catalogue::PlayerEntry& player);

OwnedScreen kits_page(Console& console, TeamEdit& edit);
OwnedScreen flag_page(Console& console, TeamEdit& edit);
OwnedScreen painting_page(Console& console, TeamEdit& edit);
OwnedScreen squad_page(Console& console, TeamEdit& edit);
OwnedScreen player_page(Console& console, TeamEdit& edit, int player);
OwnedScreen style_page(Console& console, TeamEdit& edit);

}  // namespace toepoke::screens
