#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace mettle {

/// Why something may not be done. Both views are of literals, so refusing costs a search nothing.
struct Refusal {
  std::string_view rule;
  std::string_view reason;
};

/// What a judge has against something: nothing when it is allowed.
using Objection = std::optional<Refusal>;

/// "The Lily Band breaks rule B3: …", as the message of a BadInput.
std::string breachOf(std::string_view who, const Refusal& refusal);

/// A file, link or argument that cannot be used. The message names the cause, in words fit to show a player.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs `attempt`, and returns the message of the BadInput that it throws, if it does.
std::optional<std::string> failureOf(const std::function<void()>& attempt);

/// Runs a check, and puts the name of what it is about before the message of any BadInput that it throws.
template <class Check>
void checkNamed(std::string_view name, Check check) {
  try {
    check();
  } catch (const BadInput& error) {
    throw BadInput(name.empty() ? error.what() : std::string(name) + ": " + error.what());
  }
}

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw BadInput(otherwise);
}

}  // namespace mettle
