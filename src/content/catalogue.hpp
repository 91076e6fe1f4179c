// What there is to choose from in data/, as a menu lists it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace toepoke {

struct Listing {
  std::string id;
  std::string name;   // the file's `name`, or else its id
  std::string about;  // the file's `about`
};

// The files of data/<kind>/ by their `order`, and then by name. A damaged one of the game's is listed too, so that
// choosing it can say what is wrong; one of the person's own is left out.
std::vector<Listing> catalogue(std::string_view kind);

}  // namespace toepoke
