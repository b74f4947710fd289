#include "common/bindings.hpp"

namespace litera {

void bind_bag(nb::module_) {}

}  // namespace litera
