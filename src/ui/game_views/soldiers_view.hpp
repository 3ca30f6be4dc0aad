#pragma once

#include "render/overlays.hpp"
#include "ui/forces/check_roller.hpp"
#include "ui/game_views/forces_panel.hpp"
#include "ui/game_views/selecting_view.hpp"
#include "ui/game_views/threat.hpp"
#include "ui/odds/odds_panel.hpp"
#include "ui/odds/soldier_words.hpp"

namespace mettle::ui {

/// Soldiers on the battle screen, in any game: selecting, moving and attacking. soldiers_view.cpp has the selection and
/// the pointer, soldiers_map.cpp what is drawn on the map, and soldiers_decision.cpp what the player is asked. A game
/// adds its own order of play.
class SoldiersView : public SelectingView {
 public:
  explicit SoldiersView(Battle& battle) : SelectingView(battle), shown_(combat()) {}

  void pick(PieceId id) final;

  bool grabs(PieceId piece) const override;
  void point(Ui& ui, const Pointing& pointing) override;
  void drawUnderPieces(Ui& ui, const Camera& camera) override;
  void drawPiece(const Ui& ui, PieceId piece, const Pose& pose) const override;
  void drawOverPieces(Ui& ui, const Camera& camera) override;
  std::string describe(PieceId piece) const override { return words_[piece].whole; }

  OddsTable oddsOf(const Action& attack) const override;
  std::optional<OddsTable> oddsInMind() override { return prospect().odds; }
  void drawNotes(Ui& ui, Rect& column) override;

  using SelectingView::wordsFor;
  RollWords wordsOfRoll(const Rolled& rolled) const override { return soldierWords(shown_, battle_.setup(), rolled); }
  News wordsFor(const Event& event) const override { return soldierNews(shown_, battle_.setup(), event); }

 protected:
  /// The piece to select for a new question.
  virtual PieceId obviousSelection() = 0;
  /// Whether the viewer may select this piece of his own now.
  virtual bool selectable(PieceId id) const;
  /// The offer that the gold button takes unless the player picks another.
  virtual std::optional<Action> obviousOffer() const;
  /// The attack that the selected piece would usually make on an enemy now, for saying why it cannot.
  virtual Verb usualAttack() const = 0;
  /// What to tell the player about the selected piece, when there are no odds to show.
  virtual std::string advice() const = 0;

  const brigandine::SoldierGame& soldiers() const { return *battle_.match().soldierGame(); }
  const brigandine::Combat& combat() const { return soldiers().combat(); }
  SoldiersOnShow show() const { return {battle_, shown_, soldiers(), words_, selected_}; }
  Objection judge(const Action& action) const { return battle_.match().judge(action); }

  /// The decision about the selected piece, whose player can finish with `done`.
  Decision soldierDecision(std::string heading, Choice done);
  /// Everyone's card, as in `drawSquads`. That of the soldier in mind opens his checks.
  void drawSoldiers(Ui& ui, Rect& column, const std::function<std::string(Seat)>& note);
  /// B28
  void drawStandingOrder(Ui& ui, Rect& column);

 private:
  /// The odds and dangers of the path or attack in mind, kept until that changes.
  struct Prospect {
    Action about;
    std::optional<OddsTable> odds;
    std::vector<Danger> dangers;
  };

  // soldiers_view.cpp
  void catchUp() override;
  void beginQuestion() override;
  void prepareSelection() override;
  /// What pressing this enemy would do, if it would not be to walk up to him.
  std::optional<Action> attackOn(PieceId enemy) const override;
  /// A path that is refused gives way to a chosen attack.
  bool walking() const override;
  std::optional<Action> findBestCharge() const;
  void prepareMove();
  bool opposesSelected(PieceId id) const;
  bool chargeIsChosen() const { return chosen_ && chosen_->verb == Verb::charge; }
  void pointAtEnemy(Ui& ui, const Pointing& pointing, const Action& attack);
  void pressPiece(Ui& ui, PieceId id, bool enemy);
  void pointPath(Ui& ui, const Pointing& pointing, bool onEnemy);
  /// The change of weapon that an action calls for, if the game allows it.
  std::optional<Action> drawFor(const Action& action) const;
  /// Submits the action, after that change of weapon.
  void commit(Ui& ui, const Action& action);

  // soldiers_map.cpp
  PieceId pieceWatched(const std::optional<Action>& attack) const;
  void drawThreat(Ui& ui, const Camera& camera);
  void drawPlan(Ui& ui, const Camera& camera);
  void drawCharge(const Ui& ui, const Camera& camera, PieceId enemy, Icon icon) const;
  Legend legendOfThreat() const;
  Legend legendOfMove() const;

  void drawDeclaredShots(const Camera& camera) const;
  void drawDangers(const Camera& camera, const Prospect& ahead) const;
  void drawAttack(const Ui& ui, const Camera& camera, const Action& attack, const OddsTable& odds) const;
  bool running() const;
  void drawName(const Ui& ui, const Camera& camera, PieceId id) const;

  // soldiers_decision.cpp
  Decision resistDecision();
  std::string hintWithoutAttack() const;
  std::string labelOf(const Action& attack) const;
  Icon iconOfAttack(const Action& attack) const;
  void addAlternatives(Decision& asked);
  void addAttack(Decision& asked, const Action& attack);
  brigandine::Combat armedFor(const Action& action) const;
  std::optional<OddsTable> oddsAfterMove(const brigandine::Combat& there) const;
  Prospect prospectOfMove(const Action& move) const;
  const Prospect& prospect();
  std::string weaponLabel(std::uint8_t slot) const;
  void drawWeapons(Ui& ui, Rect& column);
  void drawDangersInWords(Ui& ui, Rect& column, const std::vector<Danger>& dangers) const;

  brigandine::SoldierScene shown_;
  std::vector<PieceWords> words_;
  /// The enemies whom the selected piece could charge, but could also walk up to.
  std::vector<PieceId> reachable_;
  std::optional<Action> bestCharge_;
  Gradual<Region> chargeBand_;
  std::optional<Threat> threat_;
  std::optional<Prospect> prospect_;
  /// The soldier whose checks are open.
  PieceId checked_ = nobody;
  CheckRoller checks_;
};

}  // namespace mettle::ui
