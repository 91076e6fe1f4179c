// SFML aborts the program when it cannot reach the X server, so we connect first. The connection is kept,
// because a server whose last client leaves resets, and turns the next one away.
#pragma once

#include <memory>

namespace toepoke::platform {

using DisplayConnection = std::shared_ptr<void>;

// Throws FileError. Windows needs none, and there it is null.
[[nodiscard]] DisplayConnection connect_to_display();

}  // namespace toepoke::platform
