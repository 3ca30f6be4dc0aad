// ImGui refers to its tables even in a program that has none. The linker's `--wrap` sends those references here, and so
// leaves their code out of the download.
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {
void __wrap__ZN5ImGui8EndTableEv() { std::abort(); }
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
}
// NOLINTEND(bugprone-reserved-identifier)
