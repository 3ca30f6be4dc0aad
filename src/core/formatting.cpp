// The one file that compiles the body of {fmt}.
#define FMT_HEADER_ONLY
#define FMT_OPTIMIZE_SIZE 2
#include <fmt/format.h>

#include "core/text.hpp"

namespace mettle {

std::string formattedWith(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace mettle
