#include "core/file_error.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/workbench/saving.hpp"

namespace toepoke::overlay {
namespace {

bool is_taken(std::string_view folder, const std::string& name) {
  try {
    return std::filesystem::exists(own_file(folder, name));
  } catch (const std::runtime_error&) {
    return false;  // saving will say what is wrong
  }
}

}  // namespace

bool show_save_box(Saving& saving, std::string_view folder, std::uint64_t digest,
                   const std::function<std::string(const std::filesystem::path&)>& save) {
  const float button = ui::em(5);
  ImGui::SetNextItemWidth(-button - ImGui::GetStyle().ItemSpacing.x);
  const std::string name_before = saving.name.data();
  const bool entered =
      ImGui::InputText("##name", saving.name.data(), saving.name.size(), ImGuiInputTextFlags_EnterReturnsTrue);
  const std::string name = saving.name.data();
  if (std::exchange(saving.of, digest) != digest || name != name_before) saving.outcome.clear();
  const bool taken = is_taken(folder, name);
  ImGui::SameLine();
  // Only the button, which says so, replaces a file.
  const bool pressed =
      ui::chip(taken ? "Replace" : "Save", false, taken ? inks::orange : inks::lit, button) || (entered && !taken);
  if (pressed) {
    saving.failed = true;
    try {
      saving.outcome = save(own_file(folder, name));
      saving.failed = false;
    } catch (const FileError& error) {
      saving.outcome = error.what();
    } catch (const UsageError& error) {
      saving.outcome = error.what();
    }
  }
  if (!saving.outcome.empty()) ui::paragraph(saving.outcome, saving.failed ? inks::bad : inks::good);
  return pressed;
}

}  // namespace toepoke::overlay
