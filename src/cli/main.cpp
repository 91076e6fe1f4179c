#include <iostream>

#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "platform/program.hpp"

int main(int argc, char** argv) {
  toepoke::platform::give_back_large_blocks();
  try {
    if (const auto arguments = toepoke::cli::parse_arguments(argc, argv)) toepoke::cli::run_command(*arguments);
    return 0;
  } catch (const toepoke::UsageError& error) {
    std::cerr << "toepoke: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
