#include "common/bindings.hpp"

namespace litera {

void bind_pangram(nb::module_) {}

}  // namespace litera
