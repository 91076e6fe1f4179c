#define DOCTEST_CONFIG_IMPLEMENT
#include <cstdlib>

#include <doctest/doctest.h>

#include "support/process.hpp"

int main(int argc, char** argv) {
  // Property tests draw the same cases on every run, unless RC_PARAMS asks for others.
  setenv("RC_PARAMS", "seed=1 verbose_progress=0", 0);
  const toepoke::testing::ScratchHome home;  // or the teams of whoever runs them would join in
  return doctest::Context{argc, argv}.run();
}
