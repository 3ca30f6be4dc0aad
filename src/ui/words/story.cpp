#include "ui/words/story.hpp"

#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

class Teller {
 public:
  explicit Teller(const Match& match)
      : match_(match), round_(match.record().base.round), whole_(!match.record().abridged || round_ == 0) {
    if (!whole_)
      lines_.push_back(concat("This copy's history begins during ", roundWord(match.setup()), ' ', round_, '.'));
  }

  void hear(const Event& event) {
    if (const auto* began = std::get_if<Began>(&event); began != nullptr && began->round != round_) {
      closeRound();
      round_ = began->round;
    }
    if (const auto* rolled = std::get_if<Rolled>(&event);
        rolled != nullptr && rolled->successes == 0 &&
        (rolled->check.test == Test::fire || rolled->check.test == Test::melee)) {
      hurt(rolled->piece, rolled->target, 1);
    }
    if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && hit->damage > 0)
      hurt(hit->piece, hit->by, hit->damage);
    if (const auto* left = std::get_if<Left>(&event); left != nullptr && left->how == Presence::fled)
      tell(left->piece, " fled");
    if (const auto* left = std::get_if<Left>(&event); left != nullptr && left->how == Presence::defeated)
      tell(left->piece, lastHurtBy_[left->piece] == 0
                            ? " was lost"
                            : concat(" fell to ", match_.nameOf(static_cast<PieceId>(lastHurtBy_[left->piece] - 1))));
    if (const auto* marked = std::get_if<Marked>(&event);
        marked != nullptr && marked->marker == Marker::grade && marked->count == 3)
      tell(marked->piece, " broke");
    if (const auto* marked = std::get_if<Marked>(&event);
        marked != nullptr && marked->marker == Marker::exhausted && marked->count > 0)
      tell(marked->piece, " was exhausted");
  }

  std::vector<std::string> finish() {
    closeRound();
    const auto best = static_cast<PieceId>(std::ranges::max_element(dealt_) - dealt_.begin());
    if (whole_ && dealt_[best] > 1)
      lines_.push_back(concat(
          "Nobody did more than ", match_.nameOf(best), ", with ",
          match_.soldierGame() != nullptr ? concat(dealt_[best], " damage") : counted(dealt_[best], "telling blow"),
          '.'));
    return std::move(lines_);
  }

 private:
  void tell(PieceId id, std::string_view what) { deeds_.push_back(concat(match_.nameOf(id), what)); }

  void hurt(PieceId id, PieceId by, int amount) {
    if (by == nobody || id == nobody) return;
    if (whole_ && !std::exchange(blooded_, true)) tell(by, " drew first blood");
    lastHurtBy_[id] = by + 1;
    dealt_[by] += amount;
  }

  void closeRound() {
    constexpr std::size_t most = 4;
    const std::size_t more = deeds_.size() - std::min(deeds_.size(), most);
    deeds_.resize(deeds_.size() - more);
    if (!deeds_.empty())
      lines_.push_back(concat(roundOf(match_.setup(), round_), ": ", joined(deeds_, "; "),
                              more > 0 ? concat("; and ", more, " more.") : "."));
    deeds_.clear();
  }

  const Match& match_;
  int round_;
  /// Who was first, or did most, cannot be told from a history that has lost its start.
  bool whole_;
  bool blooded_ = false;
  /// Plus one.
  std::array<int, maxPieces> lastHurtBy_{};
  std::array<int, maxPieces> dealt_{};
  std::vector<std::string> deeds_;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> storyOf(const Match& match) {
  Teller teller(match);
  for (const Event& event : match.record().events) teller.hear(event);
  return teller.finish();
}

}  // namespace mettle::ui
