// Asks a player a question that he has already answered, by playing that one tick again with other tunables.
#pragma once

#include "overlay/workbench/dials.hpp"
#include "overlay/workbench/notebook.hpp"
#include "overlay/workbench/tape.hpp"

namespace toepoke::overlay {

// Nothing if the dials are as they were then, or if with these he would not have faced the question.
std::optional<Decision> decide_again(const Tape& tape, const Dials& dials, const Decision::Key& key);

// The path of the tunable that sets the weight of that term, in options of that name. It is found by nudging each in
// turn, so there is no table to fall out of step with the AI.
std::optional<std::string_view> dial_behind(const Tape& tape, const Dials& dials, const Decision::Key& key,
                                            std::string_view option, std::string_view term);

}  // namespace toepoke::overlay
