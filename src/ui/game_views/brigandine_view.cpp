// Brigandine's eight-phase round on the battle screen.
#include "ai/soldier_advice.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/game_views/soldiers_view.hpp"
#include "ui/game_views/views.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/odds_tables.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

class BrigandineView final : public SoldiersView {
 public:
  using SoldiersView::SoldiersView;

  /// Deployment is phase 0, and no part of a round.
  Phases phases() const override {
    Phases phases;
    for (const Phase phase : std::span(valuesOf<Phase>).subspan(1)) {
      phases.names.push_back(capitalised(mettle::wordsFor(phase)));
    }

    const std::size_t number = battle_.shown().phase;
    if (number >= 1 && number <= phases.names.size()) phases.current = number - 1;
    return phases;
  }

  void drawOrder(Ui& ui, Rect row) const override {
    const Order seats = initiativeOrder(battle_.shown());
    const std::string scores = drawScores(ui, row, battle_, "Initiative", seats, Marker::initiative);

    const std::string text =
        formatted("{}. Each player rolls their best IQ every round, and the higher goes first in every phase.", scores);
    ui.explain(row, "Initiative", Remark{text, "B12"});
  }

  void drawForces(Ui& ui, Rect& column) override { drawSoldiers(ui, column, {}); }

  Decision decision() override {
    if (asking() == Asking::moves) return movesDecision();

    const auto pass = [&](const char* label) { return choiceOf(battle_, label, {Verb::pass}); };
    if (taunting()) return soldierDecision("A taunt?", pass("Hold back"));
    if (asking() == Asking::melee) return soldierDecision("Your attack", pass("Hold back"));
    if (asking() == Asking::declaration) return soldierDecision("Your target", pass("Hold fire"));
    return soldierDecision("Your shot", pass("Hold fire"));
  }

  std::optional<OddsTable> oddsInMind() override {
    if (!warnsOfMorale()) return SoldiersView::oddsInMind();
    return moraleTable(combat(), selected_, formatted("{} must check morale next round", nameOf(selected_)));
  }

  void drawOrders(Ui& ui, Rect& column) override {
    drawStandingOrder(ui, column);

    bool delaying = game().table().seats[battle_.viewer()][Marker::delaying] != 0;
    const char* detail = "Take a 1 for initiative instead of rolling, to move after the enemy. (B12)";
    if (toggle(ui, column, "Delay next round", detail, delaying)) {
      submit(ui, {.verb = Verb::delay, .value = static_cast<std::uint8_t>(delaying)});
    }
  }

 private:
  /// A seat's part of a phase: the round, the phase and the seat.
  using PartOfPhase = std::tuple<int, int, Seat>;

  const Game& game() const { return std::get<Game>(battle_.match().game()); }

  bool taunting() const { return !offers_.empty() && offers_[0].verb == Verb::taunt; }

  /// A check that the next round will call for is shown while there is still a move to make.
  bool warnsOfMorale() const {
    if (game().phase() != Phase::secondMove || selected_ == nobody) return false;
    if (move_ && !move_->path().empty()) return false;

    return !combat().fearless(selected_) && facesMorale(combat(), combat().piece(selected_).side);
  }

  Decision movesDecision() {
    const Choice done{.label = "Done moving", .take = [this](Ui& ui) { endMoves(ui); }, .refusal = judge({Verb::pass})};
    Decision asked = soldierDecision("Your move", done);

    if (selected_ != nobody && game().forcedCharge(selected_)) {
      asked.hint = "Taunted, and must charge.";
      asked.secondary.reset();
    }

    Action settingDown = actionOf(Venture::setDown);
    settingDown.piece = selected_;
    if (selected_ != nobody && !judge(settingDown)) {
      asked.extras.push_back(choiceOf(battle_, "Set the light down", settingDown, Icon::lantern));
      asked.extras.back().brief = "Set down";
    }
    return asked;
  }

  /// The same piece stays selected while it can act; then the next that can, so that the player never has to hunt.
  PieceId obviousSelection() override {
    if (asking() == Asking::exploring) return nobody;

    const Prompt prompt = game().prompt();
    const PartOfPhase part{game().table().round, game().table().phase, prompt.seat};
    const bool goingOn = part == selectedIn_ && selected_ != nobody;
    const PieceId from = goingOn ? selected_ : 0;
    selectedIn_ = part;

    const auto own = game().table().ofSeat(prompt.seat);
    if (prompt.piece != nobody || own.empty()) return prompt.piece;

    // One who must charge comes first, and one who would lose a declared shot by moving comes last.
    const PieceId next = std::ranges::min(own, {}, [&](PieceId id) {
      const bool aiming = game().declaredShot(id).has_value();
      return std::tuple(!game().canAct(id), !game().forcedCharge(id), aiming, id < from, id);
    });

    if (!game().canAct(next) && isOwn(from)) return from;
    return next;
  }

  /// Unless it is a taunt, or would stop a creature from leaving, any offer is better than none.
  std::optional<Action> obviousOffer() const override {
    if (asking() == Asking::moves) return game().forcedCharge(selected_);
    if (std::optional<Action> best = SoldiersView::obviousOffer()) return best;

    if (offers_.empty() || taunting() || ai::provokes(combat(), offers_[0])) return std::nullopt;
    return offers_[0];
  }

  Verb usualAttack() const override {
    switch (asking()) {
      case Asking::moves: return Verb::charge;
      case Asking::melee: return Verb::strike;
      case Asking::shots: return Verb::shoot;
      default: return combat().classOf(selected_).is(Trait::gunpowder) ? Verb::declare : Verb::taunt;
    }
  }

  std::string advice() const override {
    if (asking() == Asking::declaration) {
      return "A ringed Knight may be taunted into charging. Press the Knight to see the odds.";
    }
    if (move_) return adviceOnMoving();
    if (asking() == Asking::moves) return refusalText(judge({Verb::move, selected_}));
    return {};
  }

  std::string adviceOnMoving() const {
    if (const std::optional<Shot> shot = game().declaredShot(selected_)) {
      const Item gun = combat().soldier(selected_).kit.slot(shot->slot);
      return formatted("Aiming the {}, to fire in the artillery phase. Moving or changing weapon loses the shot.",
                       mettle::wordsFor(gun));
    }

    const std::string allowance = field().label(combat().halfMove(selected_));
    if (recoversFromSurprise()) {
      return formatted("Your side was surprised, and could do nothing until now. May move up to {}.", allowance);
    }
    if (game().mayCharge(selected_)) {
      return formatted("May move up to {}, or twice as far to charge an enemy. {}", allowance, reminder());
    }
    return formatted("May move up to {}. {}", allowance, reminder());
  }

  bool recoversFromSurprise() const {
    const Setup& setup = battle_.setup();
    const bool surprised = setup.players[battle_.viewer()].side == std::get<Forces>(setup.forces).options.surprised;
    return surprised && game().table().round == 1 && game().phase() == Phase::secondMove;
  }

  /// What the selected piece's player should bear in mind about moving it.
  std::string_view reminder() const {
    const Piece& piece = combat().piece(selected_);
    if (combat().engaged(selected_)) return "To move at all is to break off.";
    if (piece.has(Marker::ward)) return "Keep out of the enemy's reach.";
    if (piece.has(Marker::weary)) return "Weary, until a round is spent doing nothing.";

    const bool archer = armOf(combat().inHand(selected_)).family == Family::bow;
    if (archer && !piece.has(Marker::moved)) return "A bow that stays still shoots twice a round.";
    return "End beside an enemy to fight.";
  }

  /// Pieces whose player has not chosen a weapon take the obvious one.
  void endMoves(Ui& ui) {
    std::vector<Action> actions;
    for (const PieceId id : game().table().ofSeat(battle_.viewer())) {
      const std::optional<Action> draw = ai::obviousDraw(combat(), id);
      if (draw && !judge(*draw)) actions.push_back(*draw);
    }

    actions.push_back({Verb::pass});
    battle_.submit(ui, actions);
  }

  /// When the selection was made.
  PartOfPhase selectedIn_;
};

}  // namespace

std::unique_ptr<GameView> brigandineView(Battle& battle) { return std::make_unique<BrigandineView>(battle); }

}  // namespace mettle::ui
