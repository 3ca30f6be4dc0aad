#pragma once

#include "core/names.hpp"
#include "core/refusal.hpp"

namespace mettle::cli {

/// The value that an argument names. Throws BadInput, listing the names.
template <Named E>
E argument(std::string_view option, std::string_view given) {
  const std::optional<E> value = valueNamed<E>(given);
  if (!value) throw BadInput(concat(option, ": \"", given, "\" is not one of: ", namesOf(E{})));
  return *value;
}

}  // namespace mettle::cli
