#include "platform/user_files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "platform/file_system.hpp"

namespace toepoke::platform {

namespace fs = std::filesystem;

namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error{errno, std::generic_category()};
}

// Turns the system's errors into one for the user.
template <class Action>
auto saving(const fs::path& path, const Action& action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw FileError{
        path.string(), 1,
        fmt::format("cannot be saved ({}); check the folder's permissions and free space", error.code().message())};
  }
}

FolderLock make_and_lock(const fs::path& folder) {
  fs::create_directories(folder);
  return lock_folder(folder);
}

fs::path through_links(const fs::path& path) {
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  // That stops at a link to a file that is yet to be made.
  return fs::is_symlink(target) ? through_links(target.parent_path() / fs::read_symlink(target)) : target;
}

void write_bytes(const fs::path& path, std::string_view bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.string().c_str(), "wb"), std::fclose};
  require(file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
  require(std::fflush(file.get()) == 0);
  if (!is_stream(path)) write_through(file.get());
}

bool is_the_games_own(const fs::path& folder) {
  try {
    std::error_code missing;
    return std::ranges::any_of(std::array{user_config_folder(), user_data_folder()}, [&](const fs::path& own) {
      return fs::equivalent(folder, own, missing) || fs::equivalent(folder.parent_path(), own, missing);
    });
  } catch (const FileError&) {
    return false;  // there is no home folder
  }
}

// A draft is NAME.PROCESS.part. Whoever holds a folder's lock knows that any there were left by a save that was killed.
// Outside the game's own folders, other programs may use such names too.
void remove_old_drafts(const fs::path& target) {
  const fs::path folder = target.parent_path();
  const bool ours = is_the_games_own(folder);
  for (const fs::path& file : fs::directory_iterator{folder}) {
    const std::string process = file.stem().extension().string();
    const bool numbered = process.size() > 1 && process.find_first_not_of("0123456789", 1) == std::string::npos;
    const bool of_this_file = file.stem().stem() == target.filename();
    std::error_code somebody_elses;
    if (file.extension() == ".part" && numbered && (ours || of_this_file)) fs::remove(file, somebody_elses);
  }
}

// With the folder locked.
void replace_file(const fs::path& target, std::string_view bytes) {
  remove_old_drafts(target);
  const fs::path draft = fmt::format("{}.{}.part", target.string(), process_number());
  try {
    write_bytes(draft, bytes);
    std::error_code not_kept;  // there is no old file, or the disk has no permissions
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions(), not_kept);
    rename_over(draft, target);
  } catch (const std::system_error&) {
    std::error_code never_made;
    fs::remove(draft, never_made);
    throw;
  }
}

// A rename would go round the file's own permissions, and so would the superuser.
void refuse_read_only(const fs::path& path) {
  if (!fs::exists(path)) return;
  if (fs::is_directory(path)) throw FileError{path.string(), 1, "this is a folder; name a file"};
  constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((fs::status(path).permissions() & writing) == fs::perms::none || !may_write_to(path)) {
    throw FileError{path.string(), 1, "this file is read-only; name another, or allow writing to it"};
  }
}

}  // namespace

void save_file(const fs::path& path, std::string_view bytes) {
  update_file(path, [bytes] { return std::string{bytes}; });
}

void update_file(const fs::path& path, const std::function<std::optional<std::string>()>& change) {
  saving(path, [&] {
    if (is_stream(path)) {
      write_bytes(path, change().value_or(""));
      return;
    }
    const fs::path target = through_links(path);
    const FolderLock lock = make_and_lock(target.parent_path());
    const std::optional<std::string> bytes = change();
    if (!bytes) return;
    refuse_read_only(path);
    replace_file(target, *bytes);
  });
}

fs::path save_new_file(const fs::path& path, std::string_view bytes) {
  return saving(path, [&] {
    const FolderLock lock = make_and_lock(fs::absolute(path).parent_path());
    fs::path free = path;
    for (int number = 2; fs::exists(fs::symlink_status(free)); ++number) {
      free.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    }
    replace_file(fs::absolute(free), bytes);
    return free;
  });
}

void require_savable(const fs::path& path) {
  saving(path, [&] {
    refuse_read_only(path);
    if (is_stream(path)) return;
    fs::path folder = through_links(path).parent_path();
    while (!fs::exists(folder) && folder.has_relative_path()) folder = folder.parent_path();
    if (!fs::is_directory(folder)) throw std::system_error{std::make_error_code(std::errc::not_a_directory)};
    require(may_write_to(folder));
  });
}

void delete_file(const fs::path& path) {
  std::error_code error;
  fs::remove(path, error);
  if (error) throw FileError{path.string(), 1, "cannot be deleted: " + error.message()};
}

fs::path set_aside(const fs::path& path) {
  std::error_code error;
  fs::path aside = path.string() + ".damaged";
  for (int number = 2; fs::exists(aside, error); ++number) aside = fmt::format("{}.damaged-{}", path.string(), number);
  fs::rename(path, aside, error);
  if (error) throw FileError{path.string(), 1, fmt::format("cannot be moved aside ({})", error.message())};
  return aside;
}

}  // namespace toepoke::platform
