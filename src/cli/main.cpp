#include <iostream>

#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "platform/program.hpp"

int main(int argc, char** argv) {
  toepoke::give_back_large_blocks();
  try {
    if (const auto arguments = toepoke::parse_arguments(argc, argv)) toepoke::run_command(*arguments);
    return 0;
  } catch (const toepoke::UsageError& error) {
    std::cerr << "toepoke: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
