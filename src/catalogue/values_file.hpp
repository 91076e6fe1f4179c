// A mode's value model, in values/MODE.yaml. The readers throw FileError.
#pragma once

#include "catalogue/data_files.hpp"
#include "foresight/value_model.hpp"

namespace toepoke::catalogue {

foresight::ValueModel read_values(const files::Yaml& file);
std::string values_text(const foresight::ValueModel& model, std::string_view about);

// Its own, or else that of the game's mode that is most like it.
foresight::ValueModel values_for(const Mode& mode, const DataFiles& files);

}  // namespace toepoke::catalogue
