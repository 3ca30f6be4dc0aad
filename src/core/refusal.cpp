#include "core/refusal.hpp"

#include "core/text.hpp"

namespace mettle {

std::string breachOf(std::string_view who, const Refusal& refusal) {
  const std::string_view withoutFullStop = refusal.reason.substr(0, refusal.reason.size() - 1);
  return formatted("{} breaks rule {}: {}", who, refusal.rule, withoutFullStop);
}

std::optional<std::string> failureOf(const std::function<void()>& attempt) {
  try {
    attempt();
    return std::nullopt;
  } catch (const BadInput& error) {
    return error.what();
  }
}

}  // namespace mettle
