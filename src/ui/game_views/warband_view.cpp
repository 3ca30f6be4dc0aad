// Warband on the battle screen: soldiers as in Brigandine, beside Bravado!'s desk.
#include "render/overlays.hpp"
#include "ui/game_views/command_desk.hpp"
#include "ui/game_views/soldiers_view.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/bravado_words.hpp"

namespace mettle::ui {
namespace {

class WarbandView final : public SoldiersView {
 public:
  explicit WarbandView(Battle& battle) : SoldiersView(battle), desk_(battle, ai::urgencyIn(game())) {}

  Phases phases() const override { return desk_.phases(); }
  void drawOrder(Ui& ui, Rect row) const override { desk_.drawBids(ui, row); }
  bool adviceSpreads() const override { return asking() == Asking::bid; }
  void drawCurtain(Ui& ui, std::string_view latest) override { desk_.drawCurtain(ui, latest); }
  void drawAdvice(Ui& ui, Rect rect) override {
    desk_.asks() ? desk_.drawAdvice(ui, rect, selected()) : SoldiersView::drawAdvice(ui, rect);
  }

  void drawForces(Ui& ui, Rect& column, float room) override {
    desk_.drawStandings(ui, column);
    pick(drawSquads(ui, column, room - 130, show(), [&](Seat seat) { return desk_.pluckOf(seat); }));
  }

  void drawUnderPieces(Ui& ui, const Camera& camera) override {
    if (asking() == Asking::commander) drawCommandRange(camera);
    if (move()) drawAdvanceLimit(camera);
    SoldiersView::drawUnderPieces(ui, camera);
  }

  void drawOverPieces(Ui& ui, const Camera& camera) override {
    SoldiersView::drawOverPieces(ui, camera);
    desk_.drawReveal(ui, camera);
  }

  Decision decision() override {
    if (desk_.asks()) return desk_.decision(selected());
    const PieceId captain = game().commandStep().commander;
    Decision asked = soldierDecision(captain == nobody ? "" : concat(nameOf(captain), "'s orders"),
                                     choiceOf(battle(), "End orders", {Verb::pass}));
    if (asking() == Asking::orders && game().hasOrder(selected()) && !(move() && move()->proposed()))
      asked.extras.push_back(choiceOf(battle(), "Form", {Verb::form, selected()}));
    return asked;
  }

  void drawOrders(Ui& ui, Rect& column) override {
    if (!desk_.asks()) drawStandingOrder(ui, column);
    caption(ui, column, "Special rules");
    const std::string rules =
        joined({joined(desk_.specialRules(), ", "), combat().manToMan() ? "Man-to-man" : ""}, ", ");
    ui.paragraph(column, rules.empty() ? "None." : rules, sans(16, ui.surface.text), 8);
  }

  RollWords wordsFor(const Rolled& rolled) const override {
    const bool ofCommand = rolled.check.test == Test::bravado || rolled.check.test == Test::rollOff;
    return ofCommand ? commandWords(battle().match(), rolled) : SoldiersView::wordsFor(rolled);
  }

  News wordsFor(const Event& event) const override {
    News news = SoldiersView::wordsFor(event);
    return news.text.empty() ? commandNews(battle().match(), event) : news;
  }

 private:
  const warband::Game& game() const { return std::get<warband::Game>(battle().match().game()); }

  /// One who has an attack to come after his move goes first, and the captain last.
  PieceId obviousSelection() override {
    desk_.reset();
    shaded_ = nobody;
    const auto own = game().table().ofSeat(battle().viewer());
    if (asking() == Asking::deployment) return isOwn(selected()) || own.empty() ? selected() : own[0];
    if (asking() != Asking::orders) return desk_.obviousSelection();
    const PieceId captain = game().commandStep().commander;
    const PieceId next = std::ranges::min(
        own, {}, [&](PieceId id) { return std::tuple(!game().canAct(id), game().hasOrder(id), id == captain, id); });
    return game().canAct(next) ? next : captain;
  }

  bool selectable(PieceId id) const override {
    return asking() == Asking::commander ? combat().piece(id).leads()
                                         : asking() == Asking::orders || asking() == Asking::deployment;
  }

  Verb usualAttack() const override {
    if (combat().engaged(selected())) return Verb::strike;
    return armOf(combat().inHand(selected())).isMissile() ? Verb::shoot : Verb::charge;
  }

  bool attacksAfterMove() const override {
    return move() && !move()->reach().courses()[0].judge(move()->path()).refusal;
  }

  std::string advice() const override {
    const PieceId id = selected();
    if (!move()) return refusalText(judge({Verb::move, id}));
    const Field& field = combat().field();
    return concat(id == game().commandStep().commander ? "The captain goes last: that order ends the others'. " : "",
                  "Advance ", field.label(combat().halfMove(id)),
                  " and then attack, or run or charge twice as far. Form to rest and reload.");
  }

  void drawCommandRange(const Camera& camera) {
    const Field& field = combat().field();
    const Body body = combat().piece(selected()).body;
    const Length range = warband::commandRange(combat(), selected());
    if (std::exchange(shaded_, selected()) != selected()) {
      region_ = regionWhere(field, body.at, range + (2 * cellWidth), cellWidth / 2,
                            [&](Point at) { return field.holds({at}) && field.within(body, {at}, range); });
    }
    drawRegion(camera, region_, Shade::reach);
    for (const PieceId id : warband::commandableBy(combat(), selected()))
      Painter::disc(camera.toScreen(combat().piece(id).body.at), radiusOf(camera, field, combat().piece(id)) + 4,
                    palette::reachWash, palette::blue, 1.5F);
  }

  /// The part of the reach that is an Advance, and not a Run.
  void drawAdvanceLimit(const Camera& camera) {
    if (std::exchange(shaded_, selected()) != selected())
      region_ = regionOf(Reaches({combat().moveCourse(selected())}));
    drawRegion(camera, region_, Shade::reach);
  }

  CommandDesk desk_;
  /// The piece that `region_` was found for.
  PieceId shaded_ = nobody;
  Region region_;
};

}  // namespace

std::unique_ptr<GameView> warbandView(Battle& battle) { return std::make_unique<WarbandView>(battle); }

}  // namespace mettle::ui
