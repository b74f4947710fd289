// litera._native: one submodule a job. Keep src/litera/_native/*.pyi in step with the bindings.
#include "common/bindings.hpp"
#include "common/control.hpp"

NB_MODULE(_native, module) {
  using namespace litera;
  // Objects that live until exit are not leaks that a user could act on.
  nb::set_leak_warnings(false);

  nb::class_<Control>(module, "Control")
      .def(nb::init<>())
      .def("stop", &Control::stop)
      .def_prop_ro("stopped", &Control::stopped)
      .def_prop_rw("progress", &Control::progress, &Control::set_progress);

  bind_wheel(module.def_submodule("wheel"));
  bind_bag(module.def_submodule("bag"));
  bind_pangram(module.def_submodule("pangram"));
  bind_sentences(module.def_submodule("sentences"));
  bind_anagrams(module.def_submodule("anagrams"));
}
