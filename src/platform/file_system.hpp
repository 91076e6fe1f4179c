// The steps of a safe save that the standard library does not have. Failures are std::system_error.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace toepoke::platform {

// Waits until no other copy of the game is saving into the folder. The system lets go of it however the program ends.
using FolderLock = std::shared_ptr<void>;
[[nodiscard]] FolderLock lock_folder(const std::filesystem::path& folder);

// Returns once what has been flushed would outlast a power cut.
void write_through(std::FILE* file);

// In one step, so that the name is never without a file.
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

// If not, errno says why.
bool may_write_to(const std::filesystem::path& path);

unsigned long process_number();

}  // namespace toepoke::platform
