// A formation while it is in the editor.
#pragma once

#include "catalogue/formation_file.hpp"
#include "screens/teams/editor_page.hpp"
#include "screens/teams/team_screens.hpp"
#include "workshop/history.hpp"

namespace toepoke::screens {

class FormationEdit final : public Edit {
 public:
  FormationEdit(Console& console, FormationRequest request);

  catalogue::FormationDocument& formation() { return history_.draft; }

  // Its own, or else one from its lines, as in "My 4-3-3".
  [[nodiscard]] std::string name() const;

  // That of the mode which it is shown in. Nothing if none has its size, and then the nearest's pitch is borrowed.
  [[nodiscard]] std::optional<std::string> mode_name() const;

  // The name of a team or a mode whose file names this one, and so would be left out without it.
  [[nodiscard]] std::optional<std::string> needed_by() const;

  void commit() override { history_.commit(); }
  void undo() override { history_.undo(); }
  [[nodiscard]] bool can_undo() const override { return history_.can_undo(); }
  [[nodiscard]] GameSetup kickabout() const override;
  [[nodiscard]] bool is_saved() const override { return saved_ == history_.draft; }
  void save() override;
  catalogue::OwnFile& file() override { return file_; }

 private:
  struct ModeSetup {
    std::string name;
    GameSetup setup;
  };

  catalogue::FormationDocument open();
  [[nodiscard]] const ModeSetup& nearest_mode() const;

  Console& console_;
  FormationRequest request_;
  catalogue::OwnFile file_{catalogue::FileKind::Formations};
  catalogue::FormationDocument saved_ = open();
  workshop::History<catalogue::FormationDocument> history_{saved_};
  std::vector<ModeSetup> modes_;
};

}  // namespace toepoke::screens
