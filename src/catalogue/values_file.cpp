#include "catalogue/values_file.hpp"

#include <algorithm>

#include "catalogue/mode_file.hpp"
#include "files/yaml_writer.hpp"

namespace toepoke::catalogue {
namespace {

using foresight::Network;

constexpr int version = 1;
constexpr double heaviest = 1000;

Network::Row read_row(const files::Yaml& list) {
  Network::Row row{};
  std::ranges::transform(list.numbers(row.size(), -heaviest, heaviest), row.begin(),
                         [](double weight) { return static_cast<float>(weight); });
  return row;
}

double rounded(double weight) { return std::round(weight * 1000) / 1000 + 0.0; }

template <class Row>
std::vector<double> written(const Row& row) {
  std::vector<double> weights(row.size());
  std::ranges::transform(row, weights.begin(), rounded);
  return weights;
}

// Whether there are keepers matters most.
double unlikeness(const Mode& a, const Mode& b) {
  return (a.keepers == b.keepers ? 0 : 100) + (a.pitch.walls == b.pitch.walls ? 0 : 3) +
         std::abs(a.team_size - b.team_size) + std::abs(a.pitch.length - b.pitch.length) / 10;
}

}  // namespace

foresight::ValueModel read_values(const files::Yaml& file) {
  file.allow_only({"version", "about", "features", "scores", "concedes", "chances"});
  std::ignore = file["version"].integer(version, version);
  foresight::ValueModel model;
  const files::Yaml features = file["features"];
  features.allow_only(foresight::feature_names);
  for (std::size_t at = 0; at < foresight::feature_names.size(); ++at)
    model.network.inputs.at(at) = read_row(features[foresight::feature_names.at(at)]);
  model.network.scores = read_row(file["scores"]);
  model.network.concedes = read_row(file["concedes"]);
  for (const files::Yaml& curve : file["chances"].entries()) {
    auto& odds = model.chances[curve.key()].odds;
    std::ranges::copy(curve.numbers(odds.size(), -heaviest, heaviest), odds.begin());
  }
  return model;
}

std::string values_text(const foresight::ValueModel& model, std::string_view about) {
  files::YamlValue features = files::YamlValue::map();
  for (std::size_t at = 0; at < foresight::feature_names.size(); ++at)
    features.add(foresight::feature_names.at(at), written(model.network.inputs.at(at)));
  files::YamlValue chances = files::YamlValue::map();
  for (const auto& [name, curve] : model.chances) chances.add(name, written(curve.odds));
  return files::YamlValue::map({{"version", version},
                                {"about", about},
                                {"features", features},
                                {"scores", written(model.network.scores)},
                                {"concedes", written(model.network.concedes)},
                                {"chances", chances}})
      .text();
}

foresight::ValueModel values_for(const Mode& mode, const DataFiles& files) {
  if (const DataFile* const own = files.find(FileKind::Values, mode.id)) return read_values(files.read(own->path));
  std::map<double, std::filesystem::path> nearest;
  for (const auto& [id, path, own, folder] : files.of(FileKind::Values)) {
    if (!own) nearest[unlikeness(mode, read_mode(files.read(FileKind::Mode, id), id, files))] = path;
  }
  return read_values(nearest.empty() ? files.read(FileKind::Values, mode.id) : files.read(nearest.begin()->second));
}

}  // namespace toepoke::catalogue
