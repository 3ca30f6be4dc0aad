#pragma once

#include "core/refusal.hpp"

namespace mettle::live {

enum class TidingKind : std::uint8_t {
  /// Another device's deed broke a rule, and changed nothing.
  refused,
  /// A request of this device's was no longer allowed when its turn came.
  lapsed,
  /// Someone else was given the place that this device claimed.
  placeTaken,
  takeBackRefused,
  /// The company was changed by a referee's word.
  corrected,
  /// Moves were missing, and the position was taken as another device has it.
  trusted,
};

/// Something that the person at a device should be told.
struct Tiding {
  TidingKind kind{};
  /// Whose doing it is.
  std::string who;
  Objection objection;
};

}  // namespace mettle::live
