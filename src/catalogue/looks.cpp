#include "catalogue/looks.hpp"

#include <array>

namespace toepoke::catalogue {
namespace {

constexpr double wears_headwear = 0.15;
constexpr double wears_glasses = 0.12;

Features features_for(const std::string& name) {
  Random random = Random::named(name + "'s features");
  return any_features(random);
}

Look look_for(const std::string& name, Features features, const Sheet& sheet, const assets::Palette& palette) {
  Random random = Random::named(name);
  Look look{.boots = palette.cloth["black"], .features = features};
  look.hairstyle = any_hairstyle(features.gender, sheet, random);
  look.skin = random.one_of(palette.skin.all());
  look.hair = palette.hair[random.chance(0.6) ? "black" : "brown"];
  return look;
}

}  // namespace

Features read_features(const files::Yaml& map, Features otherwise) {
  Features features = otherwise;
  if (const auto value = map.find("gender")) features.gender = value->as<Gender>(gender_names);
  if (const auto value = map.find("build")) features.build = value->as<Build>(build_names);
  if (const auto value = map.find("headwear")) features.headwear = value->as<Headwear>(headwear_names);
  if (const auto value = map.find("glasses")) features.glasses = value->as<Glasses>(glasses_names);
  return features;
}

Features any_features(Random& random) {
  Features features{.gender = random.chance(0.5) ? Gender::Woman : Gender::Man};
  features.build = static_cast<Build>(random.below(static_cast<int>(build_names.size())));
  if (random.chance(wears_headwear)) {
    const Headwear wrapped = features.gender == Gender::Woman ? Headwear::Headscarf : Headwear::Turban;
    features.headwear = random.one_of(std::array{Headwear::Cap, Headwear::HeadGuard, Headwear::Bandana, wrapped});
  }
  if (random.chance(wears_glasses)) features.glasses = random.one_of(std::array{Glasses::Spectacles, Glasses::Goggles});
  return features;
}

std::string any_hairstyle(Gender gender, const Sheet& sheet, Random& random) {
  return random.one_of(sheet.usual_hairstyles.at(static_cast<std::size_t>(gender)));
}

people::Face any_face(const Sheet& sheet, const assets::Palette& palette, Random& random) {
  people::Face face{.features = any_features(random)};
  face.hairstyle = any_hairstyle(face.features.gender, sheet, random);
  face.hair = random.one_of(palette.hair.names());
  face.skin = random.one_of(palette.skin.names());
  return face;
}

Look invent_look(const std::string& name, const Sheet& sheet, const assets::Palette& palette) {
  return look_for(name, features_for(name), sheet, palette);
}

Look read_look(const files::Yaml& entry, const std::string& name, const Sheet& sheet, const assets::Palette& palette) {
  // The name may be a friend's, so nothing is put on the head unasked.
  const Features picked = features_for(name);
  const Features guessed{picked.gender, picked.build};
  if (!entry.is_map()) return look_for(name, guessed, sheet, palette);

  // Somebody whose head has been described is not guessed at.
  const auto hairstyle = entry.find("hairstyle");
  const auto face = entry.find("face");
  Look look = look_for(name, read_features(entry, hairstyle || face ? Features{} : guessed), sheet, palette);

  const std::vector<std::string_view> hairstyles{sheet.hairstyles.begin(), sheet.hairstyles.end()};
  if (hairstyle) look.hairstyle = hairstyles[hairstyle->choice(hairstyles)];
  if (face) look.face = face->as<Complexion>(complexion_names);
  if (const auto value = entry.find("hair")) look.hair = palette.hair.named_by(*value);
  if (const auto value = entry.find("skin")) look.skin = palette.skin.named_by(*value);
  if (const auto value = entry.find("boots")) look.boots = palette.cloth.named_by(*value);
  if (const auto value = entry.find("headwear_colour")) look.headwear_colour = palette.cloth.named_by(*value);
  return look;
}

}  // namespace toepoke::catalogue
