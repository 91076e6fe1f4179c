#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "platform/program.hpp"

int main(int argc, char** argv) {
  toepoke::platform::settle_in();
  try {
    if (const auto arguments = toepoke::cli::parse_arguments(argc, argv)) toepoke::cli::run_command(*arguments);
    return 0;
  } catch (const toepoke::UsageError& error) {
    toepoke::platform::say_last_words(std::string{"toepoke: "} + error.what());
    return 2;
  } catch (const std::exception& error) {
    toepoke::platform::say_last_words(error.what());
    return 1;
  }
}
