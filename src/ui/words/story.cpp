#include "ui/words/story.hpp"

#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

class Teller {
 public:
  explicit Teller(const Match& match)
      : match_(match), round_(match.record().base.round), whole_(!match.record().abridged || round_ == 0) {
    if (!whole_)
      lines_.push_back(formatted("This copy's history begins during {} {}.", roundWord(match.setup()), round_));
  }

  void hear(const Began& began) {
    if (began.round == round_ || match_.setup().isDelve()) return;
    closeRound();
    round_ = began.round;
  }

  /// A unit that fails its test has been hurt by whoever made it take one.
  void hear(const Rolled& rolled) {
    const bool attacked = rolled.check.test == Test::fire || rolled.check.test == Test::melee;
    if (attacked && rolled.successes == 0) hurt(rolled.piece, rolled.target, 1);
  }

  void hear(const Hit& hit) {
    if (hit.damage > 0) hurt(hit.piece, hit.by, hit.damage);
  }

  void hear(const Left& left) {
    const std::string& name = match_.nameOf(left.piece);
    const std::optional<PieceId> by = lastHurtBy_[left.piece];

    if (left.how == Presence::fled) deeds_.push_back({formatted("{} fled", name), true});
    if (left.how == Presence::withdrawn && !match_.setup().isDelve())
      deeds_.push_back({formatted("{} got away", name)});
    if (left.how != Presence::defeated) return;
    deeds_.push_back(
        {by ? formatted("{} fell to {}", name, match_.nameOf(*by)) : formatted("{} was lost", name), true});
  }

  void hear(const Marked& marked) {
    const std::string& name = match_.nameOf(marked.piece);
    if (marked.marker == Marker::grade && marked.count == indexOf(Grade::D))
      deeds_.push_back({formatted("{} broke", name), true});
    if (marked.marker == Marker::exhausted && marked.count > 0) deeds_.push_back({formatted("{} was exhausted", name)});
  }

  void hear(const Carried& carried) {
    if (carried.state.bearer == nobody) return;

    const std::string& prize = match_.scene().story().prizes[carried.prize].name;
    deeds_.push_back({formatted("{} took {}", match_.nameOf(carried.state.bearer), prize)});
  }

  /// A delve is told room by room.
  void hear(const Gauged& gauged) {
    if (gauged.gauge != Gauge::room) return;
    closeRound();
    room_ = gauged.value;
  }

  template <class Other>
  void hear(const Other&) {}

  std::vector<std::string> finish() {
    closeRound();

    const auto best = static_cast<PieceId>(std::ranges::max_element(dealt_) - dealt_.begin());
    if (whole_ && dealt_[best] > 1)
      lines_.push_back(formatted("Nobody did more than {}, with {}.", match_.nameOf(best), harmOf(dealt_[best])));
    return std::move(lines_);
  }

 private:
  struct Deed {
    std::string words;
    bool isLoss = false;
  };

  std::string harmOf(int amount) const {
    return entryFor(match_.setup().facts().force,
                    std::array{formatted("{} damage", amount), counted(amount, "telling blow")});
  }

  void hurt(PieceId id, PieceId by, int amount) {
    if (by == nobody || id == nobody) return;

    if (whole_ && !blooded_) deeds_.push_back({formatted("{} drew first blood", match_.nameOf(by))});
    blooded_ = true;
    lastHurtBy_[id] = by;
    dealt_[by] += amount;
  }

  void closeRound() {
    if (deeds_.empty()) return;

    // Losses have the first claim to be told.
    constexpr std::ptrdiff_t mostTold = 4;
    std::ptrdiff_t roomForOthers = mostTold - std::ranges::count(deeds_, true, &Deed::isLoss);
    std::vector<std::string> told;
    for (const Deed& deed : deeds_) {
      if (std::ssize(told) < mostTold && (deed.isLoss || roomForOthers-- > 0)) told.push_back(deed.words);
    }
    if (told.size() < deeds_.size()) told.push_back(formatted("and {} more", deeds_.size() - told.size()));

    const Setup& setup = match_.setup();
    const std::string when = setup.isDelve() ? match_.scene().plan().rooms[room_].name : roundOf(setup, round_);
    lines_.push_back(formatted("{}: {}.", when, joined(told, "; ")));
    deeds_.clear();
  }

  const Match& match_;
  int round_;
  RoomId room_ = match_.record().base.progress.chart[Gauge::room];
  /// Who was first, or did most, cannot be told from a history that has lost its start.
  bool whole_;
  bool blooded_ = false;
  std::array<std::optional<PieceId>, maxPieces> lastHurtBy_;
  std::array<int, maxPieces> dealt_{};

  std::vector<Deed> deeds_;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> storyOf(const Match& match) {
  Teller teller(match);
  for (const Event& event : match.record().events) std::visit([&](const auto& each) { teller.hear(each); }, event);
  return teller.finish();
}

}  // namespace mettle::ui
