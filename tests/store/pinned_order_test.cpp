// The compact form stores names and shipped texts by their places, so what a release had must stay where it was.
#include <doctest/doctest.h>

#include "campaign/company.hpp"
#include "core/embedded.hpp"
#include "games/brigandine/blow_tables.hpp"
#include "store/keys.hpp"

namespace mettle::test {
namespace {

template <Named E>
void checkOrder(const std::string& released) {
  CAPTURE(released);
  CHECK(concat(namesOf(E{}), ' ').starts_with(released + ' '));
  CHECK(countOf<E> >= split(released, " ").size());
}

TEST_CASE("version 1: each list of stored names has grown only at its end") {
  checkOrder<campaign::Duty>("fielded dropped stabled fallen");
  checkOrder<campaign::Attempt>("untried open spent");
  checkOrder<campaign::StopKind>("battle village camp lair");
  checkOrder<campaign::Mission>("rout flags chief breakthrough hold-out ambush");
  checkOrder<campaign::Halt>("free barred beaten");
  checkOrder<Die>("d0 d1 d2 d3 d4 d5 d6 d7 d8 d10 d12 d14 d16 d20 d24 d30");
  checkOrder<Arms>("lily stag lion boar wolf eagle");
  checkOrder<Emblem>(
      "helm swords bowman cannon hood farmer barbute horse musket pike goblin imp orc brute warg howler giant ogre "
      "troll lizard jackal ape dragon rat ghost skull");
  checkOrder<Gait>("placed moved fell-back charged");
  checkOrder<Test>(
      "initiative morale waver shot artillery misfire skirmish defence roll-off bravado fire melee stand taunt blow "
      "parry crush fantasy nerve");
  checkOrder<Cause>(
      "weapon firing column attk attack-type defence-type as-foot very-small weapon-class harness bracket fantasy-row "
      "fantasy-column weary shaken long-range cover bare-hands activation-markers quality disorder commander formed "
      "flank light-or-armoured unsteady-firer close-artillery dash melee-value charging ground");
  checkOrder<Ruling>("agreed moved removed returned added marked skipped took-back");
  checkOrder<Marker>(
      "quarry done moved shot fought damage tally parting in-hand drew moved-first broke-off attack-spent must-check "
      "wavering crossbow-empty gun-empty fired aiming-at aiming-with used-0 used-1 used-2 used-3 used-4 used-5 "
      "aiming-fantasy attacks-made blows-owed struck-at shattered foe-0 foe-1 foe-2 last-foe-0 last-foe-1 last-foe-2 "
      "charged routed fight-run weary surprised still-run stakes taunted goaded-by driven initiative delaying "
      "standing-order bloodied bid pluck-spent turns-done activations exhausted restored commanded grade scarred "
      "formed fired-back half-moved captain follows nocked shot-at tested stirred");
  checkOrder<Verb>(
      "pass concede place move draw reload declare shoot strike defend delay standing-order bid pick charge form face "
      "pluck taunt");
  checkOrder<Presence>("on-field defeated fled absent");
  checkOrder<Grade>("A B C D E");
  checkOrder<Ending>("none last-standing conceded objectives reached-zone quarry survived losses leaderless broken");
  checkOrder<Board>("hex tape");
  checkOrder<Scale>("inches centimetres yards");
  checkOrder<Country>("farmland forest hills river village");
  checkOrder<Terrain>("open road hill woods rough hedge ford water building");
  checkOrder<bravado::Kind>("foot horse artillery");
  checkOrder<bravado::Quality>("raw trained elite");
  checkOrder<bravado::TurnEnd>("whole short short-aggressive");
  checkOrder<bravado::Phase>("deployment bid reveal command test");
  checkOrder<bravado::Part>("deployment bids roll-off pick orders test pluck pluck-test");
  checkOrder<bravado::Stage>("none advance orders fire defensive-fire charger-test target-test commander-move");
  checkOrder<brigandine::Harness>("unarmoured leather mail plate suit-of-plate rider");
  checkOrder<brigandine::Column>("unarmoured light medium heavy");
  checkOrder<brigandine::Item>(
      "bare-hands dagger short-sword arming-sword bastard-sword longsword great-sword hatchet archer's-axe Frank-axe "
      "bearded-axe Dane-axe poll-axe club staff maul flail mace ball-and-chain spear polearm pike lance self-bow "
      "English-longbow composite-bow crossbow sling plumbatae arquebus grenade shield stakes magic-sword");
  checkOrder<brigandine::Family>("sword axe club mace pole-arm lance bow crossbow thrown gunpowder gear");
  checkOrder<brigandine::Armour>("none gambeson leather brigandine mail plate suit-of-plate");
  checkOrder<brigandine::Beat>(
      "none pause shot misfire attack defence-choice defence parry-choice blow parry crush fantasy answer");
  checkOrder<brigandine::Phase>(
      "deployment reactions declare first-move first-missiles melee artillery second-move second-missiles");
  checkOrder<brigandine::Stage>("choice initiative morale waver taunt stand");
  checkOrder<brigandine::StandingOrder>("best always never ask");
  checkOrder<brigandine::Weight>("L M H");
  checkOrder<brigandine::Type>("LF MF HF LC MC HC");
  checkOrder<brigandine::Fantasy>(
      "hero wizard elemental beast giant ogre demon dragon ent roc wight wraith magic-sword enchanted-arrow troll");
  checkOrder<brigandine::Trait>(
      "heavy-arms fearless archer longbow light-armour gunpowder sneaks levy impetuous natural very-small large "
      "fantastic");
  checkOrder<brigandine::Stat>("ATK AIM DEF IQ");
  checkOrder<brigandine::Origin>("taken rolled set");
  checkOrder<brigandine::Flattening>("none wide narrow");
  checkOrder<Difficulty>("easy even hard");
  checkOrder<End>("host guest");
  checkOrder<AnswerKind>("act promise nonce commit reveal audit delegate");
  checkOrder<GameId>("brigandine bravado warband");
  checkOrder<Controller>("human random recruit guest veteran marshal");
  checkOrder<ScenarioKind>("opposed co-operative tutorial");
}

TEST_CASE("version 1: events and documents keep their places") {
  using Released =
      std::tuple<Began, Moved, Rolled, Hit, Left, Marked, SeatMarked, Cleared, Ended, Turned, Revealed, Ruled>;
  std::size_t place = 0;
  std::apply([&](auto... events) { ([&] { CHECK(Event(events).index() == place++); }(), ...); }, Released{});

  checkOrder<store::Shelf>("battle roster scenario army era monster campaign");
}

TEST_CASE("version 1: the shipped texts have grown only at their end") {
  constexpr std::size_t releasedBytes = 3691;
  CHECK(digestOf(bytesOf(assetFiles(), "texts.txt").substr(0, releasedBytes)).hex() ==
        "249eaa00f4434bb409f43b8df3c6f4f9");
}

enum class Three : std::uint8_t { first, second, third2 };

TEST_CASE("the compiler counts an enumeration's values") {
  CHECK(hasCount<Three, 3>);
  CHECK_FALSE(hasCount<Three, 2>);
  CHECK_FALSE(hasCount<Three, 4>);
}

}  // namespace
}  // namespace mettle::test
