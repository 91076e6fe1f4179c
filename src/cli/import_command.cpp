#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalogue/data_files.hpp"
#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "files/text_file.hpp"
#include "imports/import.hpp"
#include "lab/output.hpp"

namespace toepoke::cli {
namespace {

std::string report_of(const imports::Import& converted, const imports::Saved& saved) {
  if (saved.was_there) return fmt::format("{}: already in {}\n", converted.name, saved.path.string());
  const std::string invented =
      converted.invented.empty() ? "" : fmt::format(" (invented: {})", fmt::join(converted.invented, "; "));
  return fmt::format("{}: saved as {}{}\n", converted.name, saved.path.string(), invented);
}

}  // namespace

void import_files(const Arguments& arguments) {
  const catalogue::DataFiles files;
  const lab::Output out{"-"};
  int refused = 0;
  int written = 0;
  for (const std::string& file : arguments.files) {
    try {
      for (const imports::Import& converted : imports::convert(files::read_bytes(file), file, files)) {
        const imports::Saved saved = imports::save(converted);
        written += saved.was_there ? 0 : 1;
        out.write(report_of(converted, saved));
      }
    } catch (const FileError& error) {
      ++refused;
      out.flush();
      fmt::print(stderr, "{}\n", error.what());
    }
  }
  out.write(fmt::format("{} new {}.\n", written, written == 1 ? "file" : "files"));
  out.flush();
  if (refused > 0) throw FileError{fmt::format("{} of {} could not be imported", refused, arguments.files.size())};
}

}  // namespace toepoke::cli
