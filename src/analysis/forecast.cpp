#include "analysis/forecast.hpp"

#include <cmath>

#include "engine/victory.hpp"

namespace mettle {

bool Forecast::step() {
  if (done()) return false;
  if (!match_) {
    try {
      Setup setup = make_(random_);
      leaveToComputer(setup, Controller::veteran);
      match_.emplace(std::move(setup), static_cast<std::uint32_t>(random_.next()));
    } catch (const BadInput&) {
      wanted_ = games_ = 0;
    }
  } else if (!match_->advance()) {
    ++games_;
    score_ += scoreOf(match_->table().outcome, 0);
    for (const Piece& piece : match_->table().pieces) {
      fielded_[piece.side] += static_cast<int>(piece.countsFor(piece.side));
      lost_[piece.side] += static_cast<int>(piece.countsFor(piece.side) && piece.lost());
    }
    match_.reset();
  }
  return true;
}

double Forecast::margin() const {
  constexpr double z = 1.96;
  return z * std::sqrt((games_ * score() * (1 - score())) + (z * z / 4)) / (games_ + (z * z));
}

}  // namespace mettle
