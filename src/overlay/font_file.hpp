#pragma once

#include <optional>
#include <string>

namespace toepoke::overlay {

enum class Weight : bool { Regular, Bold };

// DejaVu Sans, which has Greek and Cyrillic, or else the system's nearest TrueType font. It asks Fontconfig.
std::optional<std::string> font_file(Weight weight);

}  // namespace toepoke::overlay
