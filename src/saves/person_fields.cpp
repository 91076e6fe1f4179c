#include "saves/person_fields.hpp"

#include "catalogue/looks.hpp"
#include "catalogue/team_file.hpp"
#include "files/words.hpp"

namespace toepoke::saves {

std::string read_name(const files::Yaml& value) { return catalogue::read_words(value, "a name", people::longest_name); }

int read_marker(const files::Yaml& value) { return value.integer(1, marker_count) - 1; }

people::Face read_face(const files::Yaml& map) {
  map.allow_only({"hairstyle", "hair", "skin", "face", "gender", "build", "headwear", "headwear_colour", "glasses"});
  const auto headwear_colour = map.find("headwear_colour");
  return {map["hairstyle"].text(),
          map["hair"].text(),
          map["skin"].text(),
          map["face"].as<Complexion>(complexion_names),
          catalogue::read_features(map),
          headwear_colour ? headwear_colour->text() : ""};
}

files::YamlValue yaml_of(const people::Face& face) {
  files::YamlValue map = files::YamlValue::map({{"hairstyle", face.hairstyle},
                                                {"hair", face.hair},
                                                {"skin", face.skin},
                                                {"face", name_of(face.complexion, complexion_names)}});
  // Only what is not assumed, so that a file which uses none of these stays as it was.
  const auto add = [&]<class Enum>(std::string_view key, Enum Features::* feature, const auto& names) {
    if (face.features.*feature != Features{}.*feature) map.add(key, name_of(face.features.*feature, names));
  };
  add("gender", &Features::gender, gender_names);
  add("build", &Features::build, build_names);
  add("headwear", &Features::headwear, headwear_names);
  add("glasses", &Features::glasses, glasses_names);
  if (!face.headwear_colour.empty()) map.add("headwear_colour", face.headwear_colour);
  return map;
}

void read_layout(const files::Yaml& map, Layout layout, Bindings& bindings) {
  const std::vector<std::string_view> inputs = bindable_inputs(layout);
  map.allow_only(control_names);
  for (const files::Yaml& input : map.entries()) {
    bindings.bind({layout, static_cast<PadControl>(*files::place_among(input.key(), control_names))},
                  inputs[input.choice(inputs)]);
  }
}

files::YamlValue yaml_of(const Bindings& bindings, Layout layout) {
  files::YamlValue inputs = files::YamlValue::map();
  for (std::size_t control = 0; control < control_names.size(); ++control)
    inputs.add(control_names.at(control), bindings[{layout, static_cast<PadControl>(control)}]);
  return inputs;
}

Identity read_identity(const files::Yaml& map) {
  Identity who{read_marker(map["marker"])};
  if (!map.find("id") && !map.find("name")) return who;
  who.id = map["id"].integer(1, highest_person_id);
  who.name = read_name(map["name"]);
  return who;
}

files::YamlValue yaml_of(const Identity& who) {
  files::YamlValue map =
      who.id == guest ? files::YamlValue::map() : files::YamlValue::map({{"name", who.name}, {"id", who.id}});
  map.add("marker", who.marker + 1);
  return map;
}

}  // namespace toepoke::saves
