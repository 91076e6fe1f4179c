// DejaVu Sans, which has Greek and Cyrillic, as the bytes of its files. It is built in, so every system has it.
#pragma once

#include <string_view>

namespace toepoke::overlay {

extern const std::string_view regular_font;
extern const std::string_view bold_font;

}  // namespace toepoke::overlay
