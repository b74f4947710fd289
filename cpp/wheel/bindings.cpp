#include "common/bindings.hpp"

namespace litera {

void bind_wheel(nb::module_) {}

}  // namespace litera
