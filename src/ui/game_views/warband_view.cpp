// Warband on the battle screen: soldiers as in Brigandine, beside Bravado!'s desk.
#include "render/overlays.hpp"
#include "ui/game_views/command_desk.hpp"
#include "ui/game_views/soldiers_view.hpp"
#include "ui/game_views/views.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/bravado_words.hpp"

namespace mettle::ui {
namespace {

class WarbandView final : public SoldiersView {
 public:
  explicit WarbandView(Battle& battle) : SoldiersView(battle), desk_(battle, ai::urgencyIn(game())) {}

  Phases phases() const override { return desk_.phases(); }
  void drawOrder(Ui& ui, Rect row) const override { desk_.drawBids(ui, row); }
  float drawStanding(Ui& ui, Rect row, Seat seat) const override { return desk_.drawStanding(ui, row, seat); }
  bool asksInNotes() const override { return asking() == Asking::bid; }
  void drawCurtain(Ui& ui, std::string_view latest) override { desk_.drawCurtain(ui, latest); }

  std::optional<OddsTable> oddsInMind() override {
    return desk_.asks() ? desk_.oddsInMind(selected_) : SoldiersView::oddsInMind();
  }

  void drawNotes(Ui& ui, Rect& column) override {
    if (desk_.asks()) {
      desk_.drawBidding(ui, column);
    } else {
      SoldiersView::drawNotes(ui, column);
    }
  }

  void drawForces(Ui& ui, Rect& column) override {
    desk_.drawStandings(ui, column);

    const auto pluckOf = [&](Seat seat) { return desk_.pluckOf(seat); };
    drawSoldiers(ui, column, pluckOf);
  }

  void drawUnderPieces(Ui& ui, const Camera& camera) override {
    if (asking() == Asking::commander) drawCommandRange(ui, camera);
    if (move_) drawAdvanceLimit(ui, camera);
    SoldiersView::drawUnderPieces(ui, camera);
  }

  void drawOverPieces(Ui& ui, const Camera& camera) override {
    SoldiersView::drawOverPieces(ui, camera);
    desk_.drawReveal(ui, camera);
  }

  Decision decision() override {
    if (desk_.asks()) return desk_.decision(selected_);

    std::string heading;
    if (captain() != nobody) heading = formatted("{}'s orders", nameOf(captain()));
    if (const std::optional<int> left = game().ordersLeft()) heading = formatted("{}: {} left", heading, *left);
    Decision asked = soldierDecision(heading, choiceOf(battle_, "End orders", {Verb::pass}));

    const bool confirming = move_ && move_->proposed();
    if (asking() == Asking::orders && game().hasOrder(selected_) && !confirming) {
      asked.extras.push_back(choiceOf(battle_, "Form", {Verb::form, selected_}, Icon::form));
    }
    return asked;
  }

  void drawOrders(Ui& ui, Rect& column) override {
    if (!desk_.asks()) drawStandingOrder(ui, column);

    std::vector<std::string> rules = desk_.specialRules();
    if (game().bidBuysOrders()) rules.emplace_back("The long game");
    if (combat().manToMan()) rules.emplace_back("Man-to-man");

    const std::string list = joined(rules, ", ");
    caption(ui, column, "Special rules");
    ui.paragraph(column, list.empty() ? "None." : list, sans(16, ui.surface.text), 8);
  }

  RollWords wordsOfRoll(const Rolled& rolled) const override {
    const bool ofCommand = rolled.check.test == Test::bravado || rolled.check.test == Test::rollOff;
    if (ofCommand) return commandWords(battle_.match(), rolled);
    return SoldiersView::wordsOfRoll(rolled);
  }

  using SoldiersView::wordsFor;
  News wordsFor(const Event& event) const override {
    News news = SoldiersView::wordsFor(event);
    if (news.text.empty()) return commandNews(battle_.match(), event);
    return news;
  }

 private:
  const warband::Game& game() const { return std::get<warband::Game>(battle_.match().game()); }
  /// The one who is giving orders, or `nobody`.
  PieceId captain() const { return game().commandStep().commander; }

  PieceId obviousSelection() override {
    desk_.reset();
    shaded_ = nobody;

    const auto own = game().table().ofSeat(battle_.viewer());
    if (asking() == Asking::deployment) {
      if (isOwn(selected_) || own.empty()) return selected_;
      return own[0];
    }
    if (asking() != Asking::orders) return desk_.obviousSelection();

    // One who has a blow to come after his move goes first. Arrows wait until everyone has moved.
    const auto hasBlowToCome = [&](PieceId id) { return !game().hasOrder(id) && combat().engaged(id); };
    const PieceId next = std::ranges::min(own, {}, [&](PieceId id) {
      return std::tuple(!game().canAct(id), !hasBlowToCome(id), !game().hasOrder(id), id == captain(), id);
    });
    return game().canAct(next) ? next : captain();
  }

  bool selectable(PieceId id) const override {
    if (asking() == Asking::commander) return combat().piece(id).leads();
    return asking() == Asking::orders || asking() == Asking::deployment;
  }

  Verb usualAttack() const override {
    if (combat().engaged(selected_)) return Verb::strike;
    if (armOf(combat().inHand(selected_)).isMissile()) return Verb::shoot;
    return Verb::charge;
  }

  std::string advice() const override {
    if (!move_) return refusalText(judge({Verb::move, selected_}));

    return formatted(
        "Advance {} and then attack, or run or charge twice as far. Form to rest and reload. Move all your "
        "archers before any shoots.",
        field().label(combat().halfMove(selected_)));
  }

  Gradual<Region> commandRegion() const {
    const Body body = combat().piece(selected_).body;
    const Length range = warband::commandRange(combat(), selected_);
    const auto within = [this, body, range](Point at) {
      return field().holds({at}) && field().within(body, {at}, range);
    };

    return regionWhere(field(), body.at, range + (2 * cellWidth), cellWidth / 2, within);
  }

  void drawCommandRange(Ui& ui, const Camera& camera) {
    if (shaded_ != selected_) {
      shaded_ = selected_;
      region_ = commandRegion();
    }
    drawRegion(camera, ui.soFar(region_), Shade::reach);

    for (const PieceId id : warband::commandableBy(combat(), selected_)) {
      const Piece& piece = combat().piece(id);
      drawOrderRing(camera.toScreen(piece.body.at), radiusOf(camera, field(), piece) + 4);
    }
  }

  /// The part of the reach that is an Advance, and not a Run.
  void drawAdvanceLimit(Ui& ui, const Camera& camera) {
    if (shaded_ != selected_) {
      shaded_ = selected_;
      region_ = regionOf(move_->reach().ordinary());
    }
    drawRegion(camera, ui.soFar(region_), Shade::reach);
  }

  CommandDesk desk_;
  /// The piece that `region_` was found for.
  PieceId shaded_ = nobody;
  Gradual<Region> region_;
};

}  // namespace

std::unique_ptr<GameView> warbandView(Battle& battle) { return std::make_unique<WarbandView>(battle); }

}  // namespace mettle::ui
