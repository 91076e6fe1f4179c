#include "overlay/font_file.hpp"

#include <fstream>
#include <memory>

#include <fontconfig/fontconfig.h>

namespace toepoke::overlay {

std::optional<std::string> font_file(Weight weight) {
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
  const std::string name =
      std::string{"DejaVu Sans,sans-serif:fontformat=TrueType"} + (weight == Weight::Bold ? ":bold" : "");
  const Pattern wanted{FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())), FcPatternDestroy};
  if (!config || !wanted) return std::nullopt;
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());

  FcResult result = FcResultNoMatch;
  const Pattern found{FcFontMatch(config.get(), wanted.get(), &result), FcPatternDestroy};
  FcChar8* file = nullptr;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;

  // Dear ImGui aborts on a file that it cannot open or understand.
  const std::string path = reinterpret_cast<const char*>(file);
  return path.ends_with(".ttf") && std::ifstream{path} ? std::optional{path} : std::nullopt;
}

}  // namespace toepoke::overlay
