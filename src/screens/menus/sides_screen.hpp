// What the two uses of "Pick sides" share: joining before a match, and changing sides during one.
#pragma once

#include <map>
#include <vector>

#include "screens/console.hpp"
#include "widgets/seat_card.hpp"

namespace toepoke::screens {

class SidesScreen : public Screen {
 public:
  SidesScreen(Console& console, BySide<Team> teams, BySide<int> room)
      : Screen{console, "sides"}, teams_{std::move(teams)}, room_{room} {}

  [[nodiscard]] bool hears_everyone() const override { return true; }
  void press_by_stranger(const input::StrangerPress& press) override;
  void press(const Press& press) override;
  void tick() override;
  void draw(Pen& pen) override;

 protected:
  virtual void press_button(int seat, Nav nav) = 0;
  [[nodiscard]] virtual std::vector<Prompt> button_prompts() const = 0;
  [[nodiscard]] virtual bool is_ready(int /*seat*/) const { return false; }
  // Who joins on that device, and on which side if there is room.
  [[nodiscard]] virtual SeatSetup newcomer_on(Device device) const;
  // After somebody has joined, taken a name or changed sides.
  virtual void sides_changed() {}
  virtual void unseat(int seat);

  [[nodiscard]] input::Roster& roster() const { return console().roster; }
  [[nodiscard]] Device device_of(int seat) const { return roster().people()[seat].device.value_or(Device::Keys); }
  [[nodiscard]] bool is_locked() const { return room_ == BySide<int>{}; }
  void show(BySide<Team> teams) { teams_ = std::move(teams); }
  void join(Device device);

 private:
  // Somebody looking through the names. Past the last of them is a new one.
  struct Naming {
    std::vector<PersonId> names;
    int place = 0;
  };

  void adjust(int seat, Nav direction);
  void start_naming(int seat);
  void press_while_naming(int seat, Nav nav);
  void take_name(Device device, PersonId id);
  [[nodiscard]] bool can_even_sides() const;
  void even_sides();
  [[nodiscard]] widgets::SeatCard card_of(int seat) const;
  void draw_invitation(Pen& pen, int y) const;

  BySide<Team> teams_;
  BySide<int> room_;
  std::map<Device, Naming> naming_;
  bool evened_ = false;
};

}  // namespace toepoke::screens
