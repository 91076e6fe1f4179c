#include "support/process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace toepoke::testing {
namespace {

constexpr int patience_ms = 60'000;

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error{"cannot open a pipe"};
  return ends;
}

void close_once(int& file) {
  if (file >= 0) close(std::exchange(file, -1));
}

void drain(int& file, std::string& text) {
  std::array<char, 65536> buffer{};
  const ssize_t size = read(file, buffer.data(), buffer.size());
  if (size <= 0) close_once(file);
  if (size > 0) text.append(buffer.data(), size);
}

}  // namespace

Process::Process(const std::vector<std::string>& command) {
  std::signal(SIGPIPE, SIG_IGN);
  std::vector<std::string> words = command;
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const auto in = open_pipe();
  const auto out = open_pipe();
  const auto err = open_pipe();
  id_ = fork();
  if (id_ < 0) throw std::runtime_error{"cannot start " + command[0]};
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);  // a test that crashes leaves nothing behind
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    dup2(err[1], STDERR_FILENO);
    execvp(arguments[0], arguments.data());
    _exit(127);
  }
  for (const int theirs : {in[0], out[1], err[1]}) close(theirs);
  in_ = in[1];
  out_ = out[0];
  err_ = err[0];
}

Process::~Process() {
  for (int* file : {&in_, &out_, &err_}) close_once(*file);
  if (id_ <= 0) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

void Process::write(const std::string& text) const {
  if (::write(in_, text.data(), text.size()) != std::ssize(text))
    throw std::runtime_error{"the process is not reading"};
}

void Process::signal(int number) const { kill(id_, number); }

bool Process::read_more() {
  if (out_ < 0 && err_ < 0) return false;
  std::array<pollfd, 2> files{{{out_, POLLIN, 0}, {err_, POLLIN, 0}}};
  if (poll(files.data(), files.size(), patience_ms) <= 0) throw std::runtime_error{"no answer: " + unread_.err};
  if (files[0].revents != 0) drain(out_, unread_.out);
  if (files[1].revents != 0) drain(err_, unread_.err);
  return true;
}

std::optional<std::string> Process::read_line() {
  while (unread_.out.find('\n') == std::string::npos) {
    if (!read_more()) return std::nullopt;
  }
  std::string line = unread_.out.substr(0, unread_.out.find('\n'));
  unread_.out.erase(0, line.size() + 1);
  return line;
}

Process::Outcome Process::finish() {
  close_once(in_);
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(id_, -1), &status, 0);
  unread_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return unread_;
}

void use_virtual_display() {
  static const ScratchHome home;  // a game in a window reads and writes settings
  static Process server{{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"}};
  static const std::optional<std::string> number = server.read_line();
  if (!number) throw std::runtime_error{"Xvfb did not start; scripts/test installs it"};
  set_variable("DISPLAY", ":" + *number);
}

std::string built(const std::string& program) {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename(program);
}

void set_variable(const std::string& name, const std::string& value) { setenv(name.c_str(), value.c_str(), 1); }

}  // namespace toepoke::testing
