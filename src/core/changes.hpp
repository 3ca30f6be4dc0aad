#pragma once

#include <type_traits>
#include <utility>

namespace mettle {

/// Sets a value, and returns whether it was something else.
template <class T>
bool changes(T& held, const std::type_identity_t<T>& now) {
  return !(std::exchange(held, now) == now);
}

}  // namespace mettle
