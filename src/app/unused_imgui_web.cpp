// ImGui refers to these widgets even in a program that has none of them. The linker's `--wrap` sends those references
// here, and so leaves their code out of the download.
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
void __wrap__ZN5ImGui8EndTableEv() { std::abort(); }
void __wrap__ZN5ImGui9EndTabBarEv() { std::abort(); }
void __wrap__ZN5ImGui10EndMenuBarEv() { std::abort(); }
void* __wrap__ZN5ImGui14EndMultiSelectEv() { std::abort(); }
bool __wrap__ZN5ImGui10SelectableEPKcbiRK6ImVec2(const char*, bool, int, const void*) { return false; }
}
// NOLINTEND(bugprone-reserved-identifier)
