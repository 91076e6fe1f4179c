// Every tunable, as a slider.
#include <fmt/core.h>

#include "content/names.hpp"
#include "core/scalar.hpp"
#include "overlay/bench/saving.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke {
namespace {

// ImGui rounds to what it shows, and takes the unit from the same string.
std::string slider_format(const Tunable& about) {
  std::string format = about.highest >= 1000 ? "%.4g " : "%.3g ";
  for (const char letter : std::string_view{about.unit}) format += letter == '%' ? "%%" : std::string{letter};
  return format;
}

std::string whole_story(const Dial& dial) {
  const auto values = [](const BySide<double>& of) {
    return of.home == of.away ? fmt::format("{:g}", of.home)
                              : fmt::format("{:g} for home, {:g} for away", of.home, of.away);
  };
  return fmt::format("{}\n{}\n\nFrom {} to {}. {}Loaded as {}.{}\nCtrl+click to type; right-click to reset.",
                     dial.about.path, dial.help, dial.about.lowest, dial.about.highest,
                     dial.shared ? "The same for both sides. " : "", values(dial.loaded),
                     dial.is_edited() ? fmt::format(" Now {}.", values(dial.value)) : "");
}

// It is filled up to the value, with no grab to get in the way of the figures. A notch shows where it was loaded.
void draw_track(const Dial& dial, Side side, bool edited) {
  const Area track{ui::vec(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
  const double inset = 2 + ImGui::GetStyle().GrabMinSize / 2;
  const auto reach = [&](double value) {
    return std::round(mix(inset, track.size.x - inset, ramp(value, dial.about.lowest, dial.about.highest)));
  };
  const float rounding = ImGui::GetStyle().FrameRounding;
  ui::fill(track, inks::well, rounding);
  ui::fill({track.corner, {reach(dial.value[side]), track.size.y}},
           edited ? inks::faded(inks::gold, 0.5) : inks::faded(inks::lit, 0.75), rounding);
  if (edited)
    ui::fill({track.corner + Vec2{reach(dial.loaded[side]) - 1, track.size.y - ui::em(0.3)}, {2, ui::em(0.3)}},
             inks::white);
}

void show_filters(Study& study) {
  Picks& picks = study.picks;
  Dials& dials = study.bench.dials();
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##search", fmt::format("Search {} tunables", dials.all().size()).c_str(),
                           picks.search.data(), picks.search.size());
  if (ui::chip("Both", !picks.sides)) picks.sides.reset();
  for (const Side side : both_sides) {
    ImGui::SameLine();
    if (ui::chip(study.match().setup->teams[side].short_name, picks.sides == side, study.team_inks[side]))
      picks.sides = side;
  }
  const int edits = dials.edits(picks.sides);
  ImGui::SameLine(0, ui::em());
  if (ui::chip(fmt::format("{} edited", edits), picks.only_edited, edits > 0 ? inks::gold : inks::lit))
    picks.only_edited = !picks.only_edited;
  ui::tip("Show only those.");
  ImGui::SameLine();
  if (ui::chip("Reset all")) dials.reset_all(picks.sides);
}

bool show_section_header(const Study& study, std::string_view section) {
  const auto edits = std::ranges::count_if(study.bench.dials().all(), [&](const Dial& dial) {
    return dial.is_edited(study.picks.sides) && dial.section() == section;
  });
  const bool open = ImGui::CollapsingHeader(spaced(section).c_str());
  const Vec2 top_right{ImGui::GetItemRectMax().x - ui::em(0.6),
                       ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
  if (edits > 0) ui::text_before(top_right, fmt::format("{} edited", edits), inks::gold);
  return open;
}

void show_list(Study& study) {
  const Picks& picks = study.picks;
  const std::string search = picks.search.data();
  const bool filtered = !search.empty() || picks.only_edited;
  std::vector<std::pair<std::string_view, std::vector<const Dial*>>> sections;
  for (const Dial& dial : study.bench.dials().all()) {
    if ((picks.only_edited && !dial.is_edited(picks.sides)) || (!search.empty() && !dial.matches(search))) continue;
    const auto known = std::ranges::find(sections, dial.section(), &decltype(sections)::value_type::first);
    (known == sections.end() ? sections.emplace_back(dial.section(), 0) : *known).second.push_back(&dial);
  }
  if (sections.empty()) ui::paragraph("There is none like that.");
  for (const auto& [section, dials] : sections) {
    if (filtered) ui::heading(spaced(section));
    if (!filtered && !show_section_header(study, section)) continue;
    for (const Dial* const dial : dials) {
      show_dial(study.bench, *dial, picks.sides);
      ui::paragraph(filtered ? dial->help : dial->about.help);
      ImGui::Dummy({0, ui::em(0.1)});
    }
  }
}

void show_saving(Study& study) {
  const Dials& dials = study.bench.dials();
  const Side side = study.picks.sides.value_or(edited_side(study));
  ui::text(fmt::format("Save {}'s as a weights file", study.match().setup->teams[side].short_name), inks::quiet);
  show_save_box(study.picks.weights, "weights", [&](const std::filesystem::path& file) {
    save_weights(dials, side, study.game.setup(), file);
    const bool left_out =
        std::ranges::any_of(dials.all(), [](const Dial& dial) { return dial.shared && dial.is_edited(); });
    return fmt::format("Saved. Play with --{}-weights {}{}", name_of(side, side_names), file.string(),
                       left_out ? "\nIt cannot hold the ball's or the referee's; use --set." : "");
  });
}

}  // namespace

Side edited_side(const Study& study) {
  const Dials& dials = study.bench.dials();
  const Side his = study.picks.sides.value_or(study.side());
  return dials.edits(other(his)) > dials.edits(his) ? other(his) : his;
}

void show_dial(Workbench& bench, const Dial& dial, Sides sides) {
  const Tunable& about = dial.about;
  const Side shown =
      sides.value_or(dial.is_edited(Side::Away) && !dial.is_edited(Side::Home) ? Side::Away : Side::Home);
  const bool edited = dial.is_edited(sides);
  ImGui::AlignTextToFramePadding();
  ui::text(spaced(dial.name()), edited ? inks::gold : inks::white);
  ui::tip(whole_story(dial));
  ImGui::SameLine(ui::em(9.6));

  draw_track(dial, shown, edited);

  ImGui::PushID(about.path);
  ImGui::BeginDisabled(!bench.may_change());
  constexpr std::array unseen{ImGuiCol_FrameBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive};
  constexpr std::array glazed{ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive};
  for (const ImGuiCol part : unseen) ImGui::PushStyleColor(part, 0);
  for (const ImGuiCol part : glazed) ImGui::PushStyleColor(part, inks::faded(inks::white, 0.1));
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  double value = dial.value[shown];
  if (ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &about.lowest, &about.highest,
                          slider_format(about).c_str(), ImGuiSliderFlags_AlwaysClamp))
    bench.dials().set(about.path, sides, value);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) bench.dials().reset(about.path, sides);
  ImGui::PopStyleColor(unseen.size() + glazed.size());
  ImGui::EndDisabled();
  ImGui::PopID();
}

void show_weights_tab(Study& study) {
  if (!study.bench.may_change()) ui::paragraph("This match counts, so nothing in it can be changed.", inks::gold);
  show_filters(study);
  const float outcome =
      study.picks.weights.outcome.empty()
          ? 0
          : ImGui::CalcTextSize(study.picks.weights.outcome.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x)
                    .y +
                ui::em(0.3);
  ImGui::BeginChild("list", {0, -(ui::em(3.4) + outcome)});
  show_list(study);
  ImGui::EndChild();
  ImGui::Separator();
  show_saving(study);
}

}  // namespace toepoke
