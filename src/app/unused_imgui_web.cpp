// ImGui refers to these functions even in a program that has no need of them. The linker's `--wrap` sends those
// references here, and so leaves their code out of the download.
#include <cstdarg>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
void __wrap__ZN5ImGui8EndTableEv() { std::abort(); }
void __wrap__ZN5ImGui9EndTabBarEv() { std::abort(); }
void __wrap__ZN5ImGui10EndMenuBarEv() { std::abort(); }
void* __wrap__ZN5ImGui14EndMultiSelectEv() { std::abort(); }
bool __wrap__ZN5ImGui10SelectableEPKcbiRK6ImVec2(const char*, bool, int, const void*) { return false; }

/// With no settings file, all that is ever scanned is the shaders' version, and WebGL 2 has only one.
int __wrap_sscanf(const char*, const char* pattern, ...) {  // NOLINT(modernize-avoid-variadic-functions)
  std::va_list results;
  va_start(results, pattern);
  *va_arg(results, int*) = 300;
  va_end(results);
  return 1;
}
}
// NOLINTEND(bugprone-reserved-identifier)
