// Every tunable, as a slider.
#include <fmt/format.h>

#include "core/scalar.hpp"
#include "match/side.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

std::string literal(std::string_view words) {
  std::string escaped;
  for (const char letter : words) escaped += letter == '%' ? "%%" : std::string{letter};
  return escaped;
}

// ImGui rounds to what it shows, and takes the words round the number from the same string.
std::string slider_format(const Inspection& seen, const Dial& dial, bool split) {
  const int digits = dial.about.highest >= 1000 ? 4 : 3;
  if (!split) return fmt::format("%.{}g {}", digits, literal(dial.about.unit));
  return fmt::format("{} %.{}g, {} {:.{}g}", literal(seen.short_name(Side::Home)), digits,
                     literal(seen.short_name(Side::Away)), dial.value.away, digits);
}

std::string whole_story(const Dial& dial) {
  const auto values = [](const BySide<double>& of) {
    return of.home == of.away ? fmt::format("{:g}", of.home)
                              : fmt::format("{:g} for home, {:g} for away", of.home, of.away);
  };
  return fmt::format("{}\n{}\n\nFrom {} to {}. {}Loaded as {}.{}\nCtrl+click to type; right-click to reset.",
                     dial.about.path, dial.about.help, dial.about.lowest, dial.about.highest,
                     dial.shared ? "The same for both sides. " : "", values(dial.loaded),
                     dial.is_edited() ? fmt::format(" Now {}.", values(dial.value)) : "");
}

// It is filled up to the value, with no grab to get in the way of the figures. A notch shows where it was loaded.
void draw_track(const Dial& dial, Side side, const Area& track) {
  const bool edited = dial.is_edited(side);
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

void show_filters(Inspection& seen) {
  Picks& picks = seen.picks;
  Dials& dials = seen.bench.dials();
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##search", fmt::format("Search {} tunables", dials.all().size()).c_str(),
                           picks.search.data(), picks.search.size());
  if (ui::chip("Both", !picks.sides)) picks.sides.reset();
  for (const Side side : both_sides) {
    ImGui::SameLine();
    if (ui::chip(seen.short_name(side), picks.sides == side, seen.team_inks[side]))
      picks.sides = picks.side_at_hand = side;
  }
  const int edits = dials.edits(picks.sides);
  ImGui::SameLine(0, ui::em());
  if (ui::chip(fmt::format("{} edited", edits), picks.only_edited, edits > 0 ? inks::gold : inks::lit))
    picks.only_edited = !picks.only_edited;
  ui::tip("Show only those.");
  ImGui::SameLine();
  if (ui::chip("Reset all")) dials.reset_all(picks.sides);
}

bool show_section_header(const Inspection& seen, std::string_view section) {
  const auto edits = std::ranges::count_if(seen.bench.dials().all(), [&](const Dial& dial) {
    return dial.is_edited(seen.picks.sides) && dial.section() == section;
  });
  const bool open = ImGui::CollapsingHeader(spaced(section).c_str());
  const Vec2 top_right{ImGui::GetItemRectMax().x - ui::em(0.6),
                       ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
  if (edits > 0) ui::text_before(top_right, fmt::format("{} edited", edits), inks::gold);
  return open;
}

void show_list(Inspection& seen) {
  const Picks& picks = seen.picks;
  const std::string search = picks.search.data();
  const bool filtered = !search.empty() || picks.only_edited;
  std::vector<std::pair<std::string_view, std::vector<const Dial*>>> sections;
  for (const Dial& dial : seen.bench.dials().all()) {
    if ((picks.only_edited && !dial.is_edited(picks.sides)) || (!search.empty() && !dial.matches(search))) continue;
    const auto known = std::ranges::find(sections, dial.section(), &decltype(sections)::value_type::first);
    (known == sections.end() ? sections.emplace_back(dial.section(), 0) : *known).second.push_back(&dial);
  }
  if (sections.empty()) ui::paragraph("There is none like that.");
  for (const auto& [section, dials] : sections) {
    if (filtered) ui::heading(spaced(section));
    if (!filtered && !show_section_header(seen, section)) continue;
    for (const Dial* const dial : dials) {
      show_dial(seen, *dial, picks.sides);
      ui::paragraph(dial->about.help);
      ImGui::Dummy({0, ui::em(0.1)});
    }
  }
}

std::uint64_t digest_of(const Dials& dials, Side side) {
  auto digest = static_cast<std::uint64_t>(side);
  for (const Dial& dial : dials.all()) digest = digest * 31 + std::hash<double>{}(dial.value[side]);
  return digest;
}

std::string save_side(Inspection& seen, Side side, const std::filesystem::path& file) {
  const Dials& dials = seen.bench.dials();
  const std::vector<Dial> before = dials.all();
  seen.bench.save_weights(side, file);
  std::string outcome = fmt::format("Saved. Play with --{}-weights {}", name_of(side, side_names), file.string());
  const auto theirs = [&](const Dial& dial) { return dial.loaded[other(side)]; };
  if (!std::ranges::equal(before, dials.all(), {}, theirs, theirs))
    outcome +=
        fmt::format("\n{} was using that file, and keeps its old values as edits.", seen.short_name(other(side)));
  if (dials.edits(side) > dials.own_edits(side)) outcome += "\nIt cannot hold the ball's or the referee's; use --set.";
  return outcome;
}

void show_saving(Inspection& seen) {
  ImGui::AlignTextToFramePadding();
  ui::text("Save the weights of", inks::quiet);
  const Side side = choose_side(seen);
  const auto save = [&](const std::filesystem::path& file) { return save_side(seen, side, file); };
  if (show_save_box(seen.picks.weights, "weights", digest_of(seen.bench.dials(), side), save))
    seen.picks.side_at_hand = side;
}

}  // namespace

Side choose_side(Inspection& seen) {
  const Dials& dials = seen.bench.dials();
  const Side more_edited = dials.own_edits(Side::Away) > dials.own_edits(Side::Home) ? Side::Away : Side::Home;
  Sides& chosen = seen.picks.side_at_hand;
  for (const Side side : both_sides) {
    ImGui::SameLine();
    if (ui::chip(seen.short_name(side), side == chosen.value_or(more_edited), seen.team_inks[side])) chosen = side;
  }
  return chosen.value_or(more_edited);
}

void show_dial(Inspection& seen, const Dial& dial, Sides sides) {
  Workbench& bench = seen.bench;
  const Tunable& about = dial.about;
  const Side shown = sides.value_or(Side::Home);
  const bool split = !sides && dial.value.home != dial.value.away;
  ImGui::AlignTextToFramePadding();
  ui::text(spaced(dial.name()), dial.is_edited(sides) ? inks::gold : inks::white);
  ui::tip(whole_story(dial));
  ImGui::SameLine(ui::em(9.6));

  const Area track{ui::vec(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
  if (split) {
    const Vec2 half{track.size.x, std::floor(track.size.y / 2)};
    draw_track(dial, Side::Home, {track.corner, half});
    draw_track(dial, Side::Away, {track.far_corner() - half, half});
  } else {
    draw_track(dial, sides.value_or(dial.is_edited(Side::Away) ? Side::Away : Side::Home), track);
  }

  ImGui::PushID(about.path);
  ImGui::BeginDisabled(!bench.may_change());
  constexpr std::array unseen{ImGuiCol_FrameBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive};
  constexpr std::array glazed{ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive};
  for (const ImGuiCol part : unseen) ImGui::PushStyleColor(part, 0);
  for (const ImGuiCol part : glazed) ImGui::PushStyleColor(part, inks::faded(inks::white, 0.1));
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  double value = dial.value[shown];
  if (ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &about.lowest, &about.highest,
                          slider_format(seen, dial, split).c_str(), ImGuiSliderFlags_AlwaysClamp))
    bench.dials().set(about.path, sides, value);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) bench.dials().reset(about.path, sides);
  ImGui::PopStyleColor(unseen.size() + glazed.size());
  ImGui::EndDisabled();
  ImGui::PopID();
}

void show_weights_tab(Inspection& seen) {
  if (!seen.bench.may_change()) ui::paragraph("This match counts, so nothing in it can be changed.", inks::gold);
  show_filters(seen);
  const float outcome =
      seen.picks.weights.outcome.empty()
          ? 0
          : ImGui::CalcTextSize(seen.picks.weights.outcome.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x)
                    .y +
                ui::em(0.3);
  ImGui::BeginChild("list", {0, -(ui::em(3.8) + outcome)});
  show_list(seen);
  ImGui::EndChild();
  ImGui::Separator();
  show_saving(seen);
}

}  // namespace toepoke::overlay
