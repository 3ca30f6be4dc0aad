#pragma once

#include <memory>

#include "core/chores.hpp"

namespace mettle {

/// A result that its chores work out, a little at a time. Copies share both. It starts as an empty result.
template <class Result>
class Gradual {
 public:
  Chores& chores() const { return state_->chores; }
  /// It stays in one place, so the chores may refer to it.
  Result& soFar() const { return state_->result; }

  /// Does all that is left now.
  const Result& whole() const {
    while (chores().step()) {
    }
    return soFar();
  }

 private:
  struct State {
    Result result;
    Chores chores;
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace mettle
