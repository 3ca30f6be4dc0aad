#include "core/version.hpp"

namespace mettle {

std::string_view productVersion() { return METTLE_VERSION; }

}  // namespace mettle
