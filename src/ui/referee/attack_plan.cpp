#include "ui/referee/attack_plan.hpp"

#include "ai/soldier_advice.hpp"
#include "core/overloaded.hpp"
#include "core/sorting.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/odds/bravado_words.hpp"
#include "ui/odds/odds_tables.hpp"

namespace mettle::ui {
namespace {

bool hasHadItsTurn(const brigandine::Game& game, PieceId id) {
  const brigandine::Order order = brigandine::initiativeOrder(game.table());
  return std::ranges::find(order, game.combat().piece(id).seat) < order.begin() + game.step().turn;
}

/// Takes a plan through a copy of the match, an action at a time.
class Rehearsal {
 public:
  Rehearsal(const AttackPlan& plan, Match match) : plan_(plan), match_(std::move(match)), attack_(plan.attack) {}

  AttackOutlook run() {
    outlook_.refusal = passUntilItsTurn();
    if (outlook_.refusal) return outlook_;

    if (match_.soldierGame() != nullptr) chooseWeapon();
    moveFirst();
    if (match_.soldierGame() != nullptr) chooseTable();

    outlook_.refusal = match_.judge(attack_);
    if (outlook_.refusal) return outlook_;

    outlook_.actions.push_back(attack_);
    findOdds();
    return outlook_;
  }

 private:
  const brigandine::SoldierScene& soldiers() const { return match_.soldierGame()->combat(); }

  Objection take(const Action& action) {
    outlook_.actions.push_back(action);
    return match_.act(action, true);
  }

  /// It objects rather than go beyond this phase, or past a question.
  Objection passUntilItsTurn() {
    constexpr Refusal notYet{"B11", "It is not that player's turn yet. Press Next player first."};
    const int phase = match_.table().phase;

    while (match_.prompt().seat != match_.table().pieces[attack_.piece].seat) {
      if (take({Verb::pass}) || match_.table().phase != phase || match_.judgeReferee()) return notYet;
    }
    return std::nullopt;
  }

  /// A soldier fights with what he holds, unless the rules let him change it now.
  void chooseWeapon() {
    const PieceId id = attack_.piece;
    const brigandine::Kit kit = soldiers().soldier(id).kit;
    const int held = soldiers().piece(id).markers[Marker::inHand];
    const bool byMissile = isByMissile(attack_.verb);

    std::vector<std::uint8_t>& usable = outlook_.weapons;
    for (std::uint8_t slot = 0; slot < kit.slots(); ++slot) {
      const brigandine::Item item = kit.slot(slot);
      const bool suits =
          byMissile ? armOf(item).isMissile() && soldiers().shotsLeft(id, slot) != 0 : armOf(item).isMelee();
      const bool atHand = slot == held || !goesInHand(item) || !match_.judge({Verb::draw, id, nobody, slot});
      const bool isSpare = !usable.empty() && kit.slot(usable.back()) == item;
      if (suits && atHand && !isSpare && attack_.verb != Verb::taunt) usable.push_back(slot);
    }

    const int obvious = byMissile ? ai::farthestWeapon(soldiers(), id) : ai::steelFor(soldiers(), id, attack_.target);
    const int wanted = plan_.weapon ? *plan_.weapon : obvious;
    int slot = held;
    if (!std::ranges::contains(usable, held) && !usable.empty()) slot = usable[0];
    if (std::ranges::contains(usable, wanted)) slot = wanted;

    outlook_.weapon = static_cast<std::uint8_t>(slot);
    if (byMissile) attack_.value = outlook_.weapon;
    if (slot != held && goesInHand(kit.slot(slot))) take({Verb::draw, id, nobody, outlook_.weapon});
  }

  /// V11, W3: under command, a move and an attack can be one order.
  void moveFirst() {
    const Action move{Verb::move, attack_.piece};
    if (match_.commandGame() == nullptr || match_.judge(move)) return;

    AnyGame moved = match_.game();
    takeStep(moved, {StepKind::action, move});
    outlook_.mayMoveFirst = !std::visit([&](const auto& game) { return game.judge(attack_); }, moved);
    if (outlook_.mayMoveFirst && plan_.movedFirst) take(move);
  }

  /// B29
  void chooseTable() {
    attack_.fantasy = true;
    const bool possible = !match_.judge(attack_);

    outlook_.mayBeFantasy = possible && !takesFantasy(soldiers(), attack_.target, false);
    attack_.fantasy = outlook_.mayBeFantasy && plan_.attack.fantasy;
  }

  void findOdds() {
    AnyGame game = match_.game();
    const std::shared_ptr<Hearing> hearing = beginHearing(game, {}, match_.record().remembered, plan_.draft);
    const Overloaded odds{
        [&](const brigandine::SoldierGame& each) { return attackTable(each, each.combat(), attack_); },
        [&](const bravado::Game& each) { return oddsTableOf(each, attack_); },
    };
    outlook_.odds = std::visit(odds, game);

    // What would follow a roll is asked about if it does.
    const int moment = attack_.verb == Verb::charge ? 1 : 0;
    std::ranges::copy_if(hearing->asked(), std::back_inserter(outlook_.questions), [&](const Fact& fact) {
      return fact.moment == moment && fact.kind != FactKind::trapped && fact.kind != FactKind::meets;
    });
    sortBy(outlook_.questions, [&](const Fact& fact) {
      return std::tuple(fact.kind, fact.piece != attack_.target, fact.piece != attack_.piece, fact.piece);
    });
  }

  const AttackPlan& plan_;
  Match match_;
  Action attack_;
  AttackOutlook outlook_;
};

}  // namespace

std::vector<Verb> attacksOffMap(const Match& match, PieceId id) {
  const auto* rounds = gameAs<const brigandine::Game>(match.game());
  if (match.judgeReferee() || !match.table().pieces[id].fighting()) return {};
  if (rounds != nullptr && hasHadItsTurn(*rounds, id)) return {};

  const std::vector<Action> offers = std::visit([&](const auto& game) { return game.offers(id); }, match.game());

  // W3: a soldier may take up his bow as part of the order to shoot it.
  const auto* band = gameAs<const warband::Game>(match.game());
  const bool mayDrawMissile =
      band != nullptr && band->hasOrder(id) && !offers.empty() && carriesMissiles(band->combat().soldier(id).kit);

  std::vector<Verb> verbs;
  for (const Verb verb : {Verb::declare, Verb::shoot, Verb::strike, Verb::charge, Verb::taunt}) {
    if (std::ranges::contains(offers, verb, &Action::verb) || (verb == Verb::shoot && mayDrawMissile))
      verbs.push_back(verb);
  }
  return verbs;
}

AttackOutlook outlookOf(const AttackPlan& plan, const Match& match) { return Rehearsal(plan, match).run(); }

}  // namespace mettle::ui
