#include "core/refusal.hpp"

namespace mettle {

std::optional<std::string> failureOf(const std::function<void()>& attempt) {
  try {
    attempt();
    return std::nullopt;
  } catch (const BadInput& error) {
    return error.what();
  }
}

}  // namespace mettle
