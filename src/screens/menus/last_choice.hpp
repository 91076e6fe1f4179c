// The lobby starts from what was chosen last time, but a file may have been removed or damaged since.
#pragma once

namespace toepoke::screens {

class Console;

// Each choice that cannot be loaded gives way to the usual one, with a notice, and the rest are kept. Throws FileError,
// and changes nothing, if the usual ones cannot be loaded either.
void mend_last_choice(Console& console);

}  // namespace toepoke::screens
