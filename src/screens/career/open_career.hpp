// A career that is open on screen: its world, its file, and the week's other matches as they are played.
#pragma once

#include "career/world.hpp"
#include "files/shared_save.hpp"
#include "lab/matchday.hpp"
#include "widgets/career_pages.hpp"

namespace toepoke::screens {

class Console;

class OpenCareer {
 public:
  OpenCareer(Console& console, career::World begun, files::SharedSave file);

  // If it cannot be saved there is a notice, and the career goes on.
  void save();

  // One that is due, has a club of people's, and has not been left to the CPU: that club's, if it has one.
  [[nodiscard]] std::optional<career::Tie> next_for_people(int club) const;

  // Shuts the window, and sets the CPU's ties going on other threads unless they are already. Throws as `setup_for`
  // does.
  void play_the_rest();
  void leave_to_the_cpu(career::Tie tie);

  // After a change to who runs which club.
  void forget_the_rest();

  // From 0 to 1.
  [[nodiscard]] double progress() const;

  // Once people have played and the rest are over: records those, ends the week and saves. False until then.
  bool end_week();

  career::World world;
  const widgets::CareerPages pages;

 private:
  struct Batch {
    std::vector<career::Tie> ties;
    std::unique_ptr<lab::Matchday> matchday;
  };

  [[nodiscard]] bool is_being_played(career::Tie tie) const;
  void play(const std::vector<career::Tie>& ties);

  Console& console_;
  files::SharedSave file_;
  std::vector<Batch> batches_;
};

// One that is damaged gives way to its previous save, and is set aside. Throws FileError.
std::unique_ptr<OpenCareer> open_career(Console& console, const std::filesystem::path& path);

}  // namespace toepoke::screens
