#include "bake/sprites/bake_sprites.hpp"

#include "assets/sheet_file.hpp"
#include "bake/output.hpp"
#include "bake/sprites/atlas.hpp"
#include "bake/sprites/descriptions.hpp"
#include "bake/sprites/icon.hpp"
#include "platform/user_files.hpp"

namespace toepoke::bake {

void bake_sprites(const Source& source, const std::filesystem::path& output) {
  // What the game would refuse must not replace files that work.
  const std::string clips = describe_clips(source);
  assets::read_sheet(files::Yaml::parse(clips, "the new players.yaml"));

  const Atlas atlas = draw_atlas(source);
  platform::save_file(output / "players.yaml", clips);
  platform::save_file(assets::sprite_layout_path(output), describe_layout(atlas.layout, source));
  save_image(draw_icon(source, assets::load_palette()), output / "icon.png");
  for (const AtlasSheet& sheet : atlas.sheets) save_layers(sheet.pixels, output / sheet.path);
}

}  // namespace toepoke::bake
