#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "support/scratch.hpp"

int main(int argc, char** argv) {
  const toepoke::testing::ScratchHome home;  // or the teams of whoever runs them would join in
  return doctest::Context{argc, argv}.run();
}
