#include "platform/display.hpp"

namespace toepoke::platform {

DisplayConnection connect_to_display() { return nullptr; }

}  // namespace toepoke::platform
