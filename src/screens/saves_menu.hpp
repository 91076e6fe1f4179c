// A page that lists saved games above its other choices. Each can be opened, or deleted after a question.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "screens/menu_screen.hpp"

namespace toepoke::screens {

class SavesMenu : public MenuScreen {
 public:
  // `question_name` is that of the screen that asks before one is deleted.
  SavesMenu(Console& console, std::string_view name, std::string_view question_name, std::string title)
      : MenuScreen{console, name}, question_name_{question_name}, title_{std::move(title)} {}

  void resume() override;
  void press(const Press& press) override;
  void draw(Pen& pen) override;

 protected:
  struct Save {
    std::filesystem::path file;
    std::string label;
    std::string about;
  };

  static Save unreadable(const std::filesystem::path& file);

  // One for which `describe` throws FileError is listed as unreadable.
  static std::vector<Save> each_of(const std::vector<std::filesystem::path>& files,
                                   const std::function<Save(const std::filesystem::path&)>& describe);

  // These two may throw FileError.
  virtual std::vector<Save> read_saves() = 0;
  virtual void open(const std::filesystem::path& file) = 0;
  virtual std::vector<MenuItem> other_items() = 0;
  virtual void delete_save(const std::filesystem::path& file);

  const std::vector<Save>& saves();

 private:
  std::vector<MenuItem> items() final;
  bool on_a_save() { return chosen() < std::ssize(saves()); }

  std::string_view question_name_;
  std::string title_;
  std::optional<std::vector<Save>> saves_;  // read when they are next needed
};

}  // namespace toepoke::screens
