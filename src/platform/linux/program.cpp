#include "platform/program.hpp"

#include <cstdlib>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace toepoke::platform {

std::filesystem::path program_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

std::filesystem::path standard_input_path() { return "/dev/stdin"; }

std::filesystem::path standard_output_path() { return "/dev/stdout"; }

void say_last_words(const std::string& text) { std::cerr << text << '\n'; }

// Left to itself, glibc keeps the memory of the large pictures and sounds that pass through on their way to a driver:
// about 10 MB. This has it given back.
void settle_in() {
#ifdef __GLIBC__
  constexpr int large = 256 * 1024;
  mallopt(M_MMAP_THRESHOLD, large);
  mallopt(M_TRIM_THRESHOLD, 4 * large);  // any lower, and Box2D's blocks would come and go with every tick
#endif
}

}  // namespace toepoke::platform
