#include "common/bindings.hpp"

namespace litera {

void bind_sentences(nb::module_) {}

}  // namespace litera
