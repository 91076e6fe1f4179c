#include "view/portraits.hpp"

#include <algorithm>

#include "assets/sheet_file.hpp"
#include "files/locations.hpp"
#include "files/yaml.hpp"
#include "view/figure_pixel.hpp"
#include "view/sheet_pixels.hpp"

namespace toepoke::view {
namespace {

// Pixels above his feet.
constexpr int chin = 11;
constexpr int middle_of_the_head = 18;

}  // namespace

const Portraits::Pictures& Portraits::pictures_of(const std::string& hairstyle) const {
  if (const auto found = pictures_.find(hairstyle); found != pictures_.end()) return found->second;
  const std::filesystem::path sprites = files::game_root() / "sprites";
  if (!cells_) {
    const Sheet sheet = assets::load_sheet();
    const assets::SpriteLayout layout =
        assets::read_sprite_layout(files::Yaml::load(assets::sprite_layout_path(sprites)), sheet);
    const auto cell = [&](ClipUse use, double progress) {
      const assets::SpriteLayout::Frames& frames = layout.clips.at(sheet.one_for(use, 0));
      return frames.at(static_cast<std::size_t>(progress * static_cast<double>(frames.size())))
          .at(static_cast<std::size_t>(assets::FigureView::South));
    };
    cells_ = {cell(ClipUse::Stand, 0), cell(ClipUse::Celebrate, 0), cell(ClipUse::Celebrate, 0.5),
              cell(ClipUse::Dejected, 0)};
    sheet_size_ = layout.sheet_size;
    hairstyles_ = sheet.hairstyles;
  }

  const std::string& known = std::ranges::count(hairstyles_, hairstyle) > 0 ? hairstyle : hairstyles_.front();
  const Greys greys = load_greys(assets::sprite_sheet_path(sprites, assets::Build::Outfield, known), sheet_size_);
  Pictures& pictures = pictures_[hairstyle];
  for (std::size_t pose = 0; pose < pictures.size(); ++pose) {
    const assets::SpriteCell& cell = cells_->at(pose);
    for (int y = 0; y < cell.size.y; ++y) {
      for (int x = 0; x < cell.size.x; ++x) {
        const std::uint8_t byte = greys.get()[(cell.corner.y + y) * sheet_size_.x + cell.corner.x + x];
        if (byte != 0) pictures.at(pose).push_back({{x - cell.feet.x, y - cell.feet.y}, byte});
      }
    }
  }
  return pictures;
}

void Portraits::draw_figure(Painter& painter, const Kit& kit, const Look& look, Pose pose, Pixel feet) const {
  for (const auto& [from_feet, byte] : pictures_of(look.hairstyle).at(static_cast<std::size_t>(pose))) {
    if (const auto colour = colour_of(FigurePixel::from_byte(byte), kit, look)) painter.dot(feet + from_feet, *colour);
  }
}

void Portraits::draw_head(Painter& painter, const Kit& kit, const Look& look, Pixel centre) const {
  for (const auto& [from_feet, byte] : pictures_of(look.hairstyle).front()) {
    const auto colour = colour_of(FigurePixel::from_byte(byte), kit, look);
    if (colour && from_feet.y <= -chin) painter.dot(centre + from_feet + Pixel{0, middle_of_the_head}, *colour);
  }
}

}  // namespace toepoke::view
