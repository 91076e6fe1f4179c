// The overlay's two panels, and their parts. Each part is the file of the same name.
#pragma once

#include <filesystem>
#include <functional>

#include "overlay/inspection.hpp"
#include "overlay/layout.hpp"

namespace toepoke::overlay {

void show_side_panel(Inspection& seen, const Area& area);
void show_why_tab(Inspection& seen);
void show_ahead_tab(Inspection& seen);
void show_marker_tab(Inspection& seen);
void show_tree_tab(Inspection& seen);
void show_senses_tab(const Inspection& seen);
void show_team_tab(Inspection& seen);
void show_weights_tab(Inspection& seen);
void show_lab_tab(Inspection& seen);
void show_standing(const Inspection& seen, const Contest& contest);

void show_bottom_panel(Inspection& seen, const Area& area);
void show_transport(Inspection& seen);
void show_timeline(Inspection& seen);

// Over the picture: a file that would not load, the game's end, or that it is waiting for a pad.
void show_notices(const Inspection& seen, const Area& stage);

// ahead_tab.cpp. For the decision that is shown, which must be a carrier's.
void try_them_all(Inspection& seen);

// weights_tab.cpp
void show_dial(Inspection& seen, const Dial& dial, Sides sides);
// A chip for each side, on the line so far. Gives the one to save or to try.
Side choose_side(Inspection& seen);

// save_box.cpp. A name and a button. `save` is given the file, and says what to do with it next.
// That is shown for as long as the name and `digest`, which is of what would be saved, stay the same. True if pressed.
bool show_save_box(Saving& saving, std::string_view folder, std::uint64_t digest,
                   const std::function<std::string(const std::filesystem::path&)>& save);

// transport.cpp
void change_speed(Workbench& bench, int notches);
void wind(Workbench& bench, Tick ticks);

}  // namespace toepoke::overlay
