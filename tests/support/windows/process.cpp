// No test that starts another program is built for Windows.
#include "support/process.hpp"

#include <cstdlib>

namespace toepoke::testing {

// Windows always has a display, and scripts/test-windows gives wine one.
void use_virtual_display() {}

void set_variable(const std::string& name, const std::string& value) { _putenv_s(name.c_str(), value.c_str()); }

}  // namespace toepoke::testing
