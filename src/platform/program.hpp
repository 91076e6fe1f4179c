// The running program, as the system sees it.
#pragma once

#include <filesystem>

namespace toepoke::platform {

// Empty if the system will not say.
std::filesystem::path program_path();

// Left to itself, glibc keeps the memory of the large pictures and sounds that pass through on their way to a driver:
// about 10 MB. This has it given back. With another C library it does nothing.
void give_back_large_blocks();

}  // namespace toepoke::platform
