#include "screens/night/night_words.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace toepoke::screens {

using people::NightFormat;

namespace {

// What the table goes by: points, points a match, or who is still in.
std::string merit_text(const people::Night& night, const people::Standing& standing) {
  if (night.rules.format == NightFormat::Rotation) return fmt::format("{:.2f}", standing.record.points_a_match());
  if (night.rules.format != NightFormat::Cup) return std::to_string(standing.record.points());
  if (standing.record.lost > 0) return "Out";
  if (std::ranges::count(night.crews_in_play(), night.attendees[standing.crew.front()].crew) == 0) return "Left";
  return night.all_played() && standing.place == 1 ? "Won" : "In";
}

}  // namespace

std::string_view title_of(NightFormat format) {
  return name_of(format, names_of<NightFormat>({{NightFormat::Rotation, "Rotating partners"},
                                                {NightFormat::WinnerStays, "Winner stays on"},
                                                {NightFormat::League, "Quick league"},
                                                {NightFormat::Cup, "Quick cup"}}));
}

std::string duration_text(int minutes) {
  if (minutes < 60) return fmt::format("{} minute{}", minutes, minutes == 1 ? "" : "s");
  return fmt::format("{} hour{}{}", minutes / 60, minutes < 120 ? "" : "s",
                     minutes % 60 == 0 ? "" : fmt::format(" {}", minutes % 60));
}

widgets::PeopleTable table_for(const people::Night& night) {
  widgets::PeopleTable table{{"P", "W", "D", "L", "+/-", "Goals", "Pts"}};
  if (night.rules.format == NightFormat::Rotation) table.headings.back() = "Avg";
  if (night.rules.format == NightFormat::Cup) table.headings.back() = "Cup";

  for (const people::Standing& standing : people::table_of(night)) {
    const people::Record& record = standing.record;
    for (const int member : standing.crew) {
      const people::Attendee& attendee = night.attendees[member];
      widgets::PeopleTable::Row& row =
          table.rows.emplace_back(widgets::PeopleTable::Row{.people = {{attendee.who, attendee.face}},
                                                            .faded = !attendee.here,
                                                            .continues = member != standing.crew.front()});
      if (row.continues) continue;
      if (night.played() > 0) row.place = std::to_string(standing.place);
      for (const int figure : {record.played(), record.won, record.drawn, record.lost,
                               standing.scored - standing.conceded, standing.goals})
        row.figures.push_back(std::to_string(figure));
      row.figures.push_back(merit_text(night, standing));
    }
  }
  return table;
}

}  // namespace toepoke::screens
