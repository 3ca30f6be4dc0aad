// Brigandine's eight-phase round on the battle screen.
#include "ai/soldier_advice.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/game_views/soldiers_view.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/odds_tables.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

class BrigandineView final : public SoldiersView {
 public:
  using SoldiersView::SoldiersView;

  Phases phases() const override {
    Phases phases;
    for (const Phase phase : std::span(valuesOf<Phase>).subspan(1))
      phases.names.push_back(capitalised(mettle::wordsFor(phase)));
    if (battle().shown().phase - 1U < phases.names.size()) phases.current = battle().shown().phase - 1U;
    return phases;
  }

  void drawOrder(Ui& ui, Rect row) const override {
    const std::string order =
        drawScores(ui, row, battle(), "Initiative", initiativeOrder(battle().shown()), Marker::initiative);
    ui.explain(
        row, "Initiative",
        concat(order,
               ". Each player rolls their best IQ every round, and the higher goes first in every phase. (B12)"));
  }

  void drawForces(Ui& ui, Rect& column, float room) override { pick(drawSquads(ui, column, room, show(), {})); }

  Decision decision() override {
    if (asking() == Asking::moves) {
      Decision asked = soldierDecision(
          "Your move", {"Done moving", [this](Ui& ui) { endMoves(ui); }, {}, refusalText(judge({Verb::pass}))});
      if (selected() != nobody && game().forcedCharge(selected())) {
        asked.hint = "Taunted, and must charge.";
        asked.secondary.reset();
      }
      return asked;
    }
    const bool taunting = !offers().empty() && offers()[0].verb == Verb::taunt;
    if (asking() == Asking::melee || taunting)
      return soldierDecision(taunting ? "A taunt?" : "Your attack", choiceOf(battle(), "Hold back", {Verb::pass}));
    return soldierDecision(asking() == Asking::declaration ? "Your target" : "Your shot",
                           choiceOf(battle(), "Hold fire", {Verb::pass}));
  }

  /// A check that the next round will call for is shown while there is still a move to make.
  void drawAdvice(Ui& ui, Rect rect) override {
    const bool due = game().phase() == Phase::secondMove && selected() != nobody &&
                     (!move() || move()->path().empty()) && !combat().classOf(selected()).is(Trait::fearless) &&
                     facesMorale(combat(), combat().piece(selected()).side);
    due ? drawOdds(ui, rect,
                   moraleTable(combat(), selected(), concat(nameOf(selected()), " must check morale next round")))
        : SoldiersView::drawAdvice(ui, rect);
  }

  void drawOrders(Ui& ui, Rect& column) override {
    drawStandingOrder(ui, column);
    bool delaying = game().table().seats[battle().viewer()][Marker::delaying] != 0;
    if (toggle(ui, column, "Delay next round",
               "Take a 1 for initiative instead of rolling, to move after the enemy. (B12)", delaying))
      battle().submit(ui, std::array{Action{.verb = Verb::delay, .value = static_cast<std::uint8_t>(delaying)}});
  }

 private:
  const Game& game() const { return std::get<Game>(battle().match().game()); }

  /// The same piece stays selected while it can act; then the next that can, so that the player never has to hunt.
  PieceId obviousSelection() override {
    const Prompt prompt = game().prompt();
    const auto turn = std::tuple<int, int, Seat>(game().table().round, game().table().phase, prompt.seat);
    const PieceId from = std::exchange(turn_, turn) == turn && selected() != nobody ? selected() : 0;
    const auto own = game().table().ofSeat(prompt.seat);
    if (prompt.piece != nobody || own.empty()) return prompt.piece;
    const PieceId next = std::ranges::min(own, {}, [&](PieceId id) {
      return std::tuple(!game().canAct(id), !game().forcedCharge(id), game().declaredShot(id).has_value(), id < from,
                        id);
    });
    return game().canAct(next) || !isOwn(from) ? next : from;
  }

  std::optional<Action> obviousOffer() const override {
    if (asking() == Asking::moves) return game().forcedCharge(selected());
    const std::optional<Action> best = SoldiersView::obviousOffer();
    return best || offers().empty() || offers()[0].verb == Verb::taunt ? best : offers()[0];
  }

  Verb usualAttack() const override {
    switch (asking()) {
      case Asking::moves: return Verb::charge;
      case Asking::melee: return Verb::strike;
      case Asking::shots: return Verb::shoot;
      default: return combat().classOf(selected()).is(Trait::gunpowder) ? Verb::declare : Verb::taunt;
    }
  }

  bool attacksAfterMove() const override { return game().phase() == Phase::firstMove; }

  std::string advice() const override {
    const PieceId id = selected();
    if (asking() == Asking::declaration)
      return "A ringed Knight may be taunted into charging. Press the Knight to see the odds.";
    if (!move()) return asking() == Asking::moves ? refusalText(judge({Verb::move, id})) : "";
    if (const std::optional<Shot> shot = game().declaredShot(id))
      return concat("Aiming the ", mettle::wordsFor(combat().soldier(id).kit.slot(shot->slot)),
                    ", to fire in the artillery phase. Moving or changing weapon loses the shot.");
    if (game().table().round == 1 &&
        battle().setup().players[battle().viewer()].side ==
            std::get<Forces>(battle().setup().forces).options.surprised &&
        game().phase() == Phase::secondMove)
      return concat("Your side was surprised, and could do nothing until now. May move up to ",
                    combat().field().label(combat().halfMove(id)), '.');
    const std::string allowance = concat("May move up to ", combat().field().label(combat().halfMove(id)),
                                         game().mayCharge(id) ? ", or twice as far to charge an enemy. " : ". ");
    if (combat().engaged(id)) return allowance + "To move at all is to break off.";
    if (combat().piece(id).has(Marker::weary)) return allowance + "Weary, until a round is spent doing nothing.";
    const bool archer = armOf(combat().inHand(id)).family == Family::bow && !combat().piece(id).has(Marker::moved);
    return allowance + (archer ? "A bow that stays still shoots twice a round." : "End beside an enemy to fight.");
  }

  /// Pieces whose player has not chosen a weapon take the obvious one.
  void endMoves(Ui& ui) {
    std::vector<Action> actions;
    for (const PieceId id : game().table().ofSeat(battle().viewer())) {
      if (const std::optional<Action> draw = ai::obviousDraw(combat(), id); draw && !judge(*draw))
        actions.push_back(*draw);
    }
    actions.push_back({Verb::pass});
    battle().submit(ui, actions);
  }

  /// The round, phase and seat that the selection was made for.
  std::tuple<int, int, Seat> turn_;
};

}  // namespace

std::unique_ptr<GameView> brigandineView(Battle& battle) { return std::make_unique<BrigandineView>(battle); }

}  // namespace mettle::ui
