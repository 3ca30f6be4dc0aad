// The compact form stores names and shipped texts by their places, so what a release had must stay where it was.
#include <doctest/doctest.h>

#include "campaign/company.hpp"
#include "core/embedded.hpp"
#include "games/brigandine/blow_tables.hpp"
#include "remote/table_notes.hpp"
#include "store/document.hpp"
#include "store/keys.hpp"

namespace mettle::test {
namespace {

template <Named E>
void checkOrder(const std::string& released) {
  CAPTURE(released);
  CHECK(concat(namesOf(E{}), ' ').starts_with(released + ' '));
  CHECK(countOf<E> >= split(released, " ").size());
}

/// Whether the variant begins with these types, in this order.
template <class Variant, class... Released>
bool keepsPlaces() {
  std::size_t place = 0;
  return ((Variant(std::in_place_type<Released>).index() == place++) && ...);
}

// Version 2's lists each begin with version 1's.
TEST_CASE("version 2: each list of stored names has grown only at its end") {
  checkOrder<AnswerKind>("act promise nonce commit reveal audit delegate chain share");
  checkOrder<Arms>("lily stag lion boar wolf eagle");
  checkOrder<Board>("hex tape");
  checkOrder<Cause>(
      "weapon firing column attk attack-type defence-type as-foot very-small weapon-class harness bracket fantasy-row "
      "fantasy-column weary shaken long-range cover bare-hands activation-markers quality disorder commander formed "
      "flank light-or-armoured unsteady-firer close-artillery dash melee-value charging ground stakes weapon-row "
      "archers inspired fire-value protection anti-armour dug-in shieldwall drilled unwieldy impetuous fearsome-enemy "
      "faster rating spears broken-ground");
  checkOrder<Compass>("north north-east east south-east south south-west west north-west");
  checkOrder<Controller>("human random recruit guest veteran marshal friend passive");
  checkOrder<Country>("farmland forest hills river village fen snow ruins");
  checkOrder<Die>("d0 d1 d2 d3 d4 d5 d6 d7 d8 d10 d12 d14 d16 d20 d24 d30");
  checkOrder<Difficulty>("easy even hard");
  checkOrder<Emblem>(
      "helm swords bowman cannon hood farmer barbute horse musket pike goblin imp orc brute warg howler giant ogre "
      "troll lizard jackal ape dragon rat ghost skull cart cowl mitre mask burrow lyre dog");
  checkOrder<End>("host guest");
  checkOrder<Ending>(
      "none last-standing conceded objectives reached-zone quarry survived losses leaderless broken achieved fated "
      "withdrew");
  checkOrder<FactKind>(
      "long-range clear-shot in-cover on-rough uphill flanked led attached in-command near-fallen in-burst trapped "
      "meets rested reloaded digs-in steadies reached-zone holder sprung arrived");
  checkOrder<Fastening>("none stuck locked barred");
  checkOrder<Figures>(
      "line archers skirmishers pikes horse guns legion warriors shields elephant chariot catapult squad machine-gun "
      "mortar anti-tank-gun tank half-track armoured-car");
  checkOrder<Furniture>("barrels crates sacks bones tombs tables beds mushrooms urns stairs wheel boat hearth chair");
  checkOrder<Gait>("placed moved fell-back charged marched followed");
  checkOrder<GameId>("brigandine bravado warband");
  checkOrder<Gauge>(
      "room came-from leader time paces strain alarm flame torchlight flasks torches rations bearer light-column "
      "light-row fights lull wanderings mapped entered searched spied warned trap found listened unfastened dents find "
      "dropped");
  checkOrder<Grade>("A B C D E");
  checkOrder<Marker>(
      "quarry done moved shot fought damage tally parting in-hand drew moved-first broke-off attack-spent must-check "
      "wavering crossbow-empty gun-empty fired aiming-at aiming-with used-0 used-1 used-2 used-3 used-4 used-5 "
      "aiming-fantasy attacks-made blows-owed struck-at shattered foe-0 foe-1 foe-2 last-foe-0 last-foe-1 last-foe-2 "
      "charged routed fight-run weary surprised still-run stakes taunted goaded-by driven initiative delaying "
      "standing-order bloodied bid pluck-spent turns-done activations exhausted restored commanded grade scarred "
      "formed fired-back half-moved captain follows nocked shot-at tested stirred loosed at-bay posted ward handled "
      "laden inspired anointed heartened hallowed blessings van exposed lurking past settled riding poor brilliant "
      "ordered orders-given");
  checkOrder<Presence>("on-field defeated fled absent captive withdrawn");
  checkOrder<Ruling>(
      "agreed moved removed returned added marked skipped took-back unwitnessed pluck-unwitnessed reseated consented "
      "charted");
  checkOrder<Scale>("inches centimetres yards");
  checkOrder<ScenarioKind>("opposed co-operative tutorial delve");
  checkOrder<StepKind>("none action dice resumption");
  checkOrder<Stuff>("treasure oil rations torch key");
  checkOrder<TaskState>("open hidden met dropped");
  checkOrder<Terrain>(
      "open road hill woods rough hedge ford water building wall floor door open-door gate open-gate broken-door cliff "
      "earthwork bridge house rock");
  checkOrder<Test>(
      "initiative morale waver shot artillery misfire skirmish defence roll-off bravado fire melee stand taunt blow "
      "parry crush fantasy nerve batter chance resistance listen scout search force pick smash trap wander evade");
  checkOrder<Theme>("farmland forest fen winter dry-hills ruins underground");
  checkOrder<Then>("tell bring ground set-goal drop-goal limit end");
  checkOrder<Trap>("none blade bell");
  checkOrder<TriggerState>("waiting due missed fired");
  checkOrder<Verb>(
      "pass concede place move draw reload declare shoot strike defend delay standing-order bid pick charge form face "
      "pluck taunt open shut batter take release withdraw aid explore");
  checkOrder<When>("round enters falls opens takes-flag picks-up carries-off gets-out freed after");
  checkOrder<bravado::Kind>("foot horse artillery vehicle");
  checkOrder<bravado::Part>("deployment bids roll-off pick orders test pluck pluck-test");
  checkOrder<bravado::Period>("any ancient medieval gunpowder modern");
  checkOrder<bravado::Phase>("deployment bid reveal command test");
  checkOrder<bravado::Quality>("raw trained elite");
  checkOrder<bravado::Rating>("poor able brilliant");
  checkOrder<bravado::Stage>("none advance orders fire defensive-fire charger-test target-test commander-move evasion");
  checkOrder<bravado::Tariff>("coarse fine");
  checkOrder<bravado::TurnEnd>("whole short short-aggressive");
  checkOrder<bravado::UnitTrait>(
      "light armoured spears drilled unwieldy shieldwall impetuous fearsome evades dismounts digs-in limbers "
      "indirect-fire anti-armour transport");
  checkOrder<brigandine::Armour>("none gambeson leather brigandine mail plate suit-of-plate unfitted-suit-of-plate");
  checkOrder<brigandine::Beat>(
      "none pause shot misfire attack defence-choice defence parry-choice blow parry crush fantasy answer");
  checkOrder<brigandine::Column>("unarmoured light medium heavy");
  checkOrder<brigandine::DelveRoll>("resistance check blade wander ambush");
  checkOrder<brigandine::Family>("sword axe club mace pole-arm lance bow crossbow thrown gunpowder gear");
  checkOrder<brigandine::Fantasy>(
      "hero wizard elemental beast giant ogre demon dragon ent roc wight wraith magic-sword enchanted-arrow troll");
  checkOrder<brigandine::Flattening>("none wide narrow");
  checkOrder<brigandine::Harness>("unarmoured leather mail plate suit-of-plate rider");
  checkOrder<brigandine::Item>(
      "bare-hands dagger short-sword arming-sword bastard-sword longsword great-sword hatchet archer's-axe Frank-axe "
      "bearded-axe Dane-axe poll-axe club staff maul flail mace ball-and-chain spear polearm pike lance self-bow "
      "English-longbow composite-bow crossbow sling plumbatae arquebus grenade shield stakes magic-sword");
  checkOrder<brigandine::Origin>("taken rolled set");
  checkOrder<brigandine::Phase>(
      "deployment reactions declare first-move first-missiles melee artillery second-move second-missiles");
  checkOrder<brigandine::Stage>("choice initiative morale waver taunt stand");
  checkOrder<brigandine::StandingOrder>("best always never ask");
  checkOrder<brigandine::Stat>("ATK AIM DEF IQ");
  checkOrder<brigandine::Trait>(
      "heavy-arms fearless archer longbow light-armour gunpowder sneaks levy impetuous natural very-small large "
      "fantastic optional homemade solitary peaceful picks-locks blesses sings small lucky hound");
  checkOrder<brigandine::Type>("LF MF HF LC MC HC");
  checkOrder<brigandine::Venture>(
      "listen scout scry enter force pick unlock smash blast go search rest disarm spring leave spill take drop bear "
      "lead raise set-down appoint");
  checkOrder<brigandine::Weight>("L M H");
  checkOrder<campaign::Attempt>("untried open spent");
  checkOrder<campaign::Boon>("none salve prisoner banner");
  checkOrder<campaign::Building>("watchtower surgery smithy drill-yard");
  checkOrder<campaign::CompanyVerb>(
      "seek-recruit roll-volunteer enlist fill-squad rest raise-banner assign bench exchange give hand-in wield rename "
      "cure drill promote buy-rations buy sell build set-out travel choose take-spoil turn-home fight sortie settle "
      "join leave correct");
  checkOrder<campaign::Duty>("fielded dropped stabled fallen");
  checkOrder<campaign::Fortune>("won drawn withdrew lost");
  checkOrder<campaign::Halt>("free barred beaten");
  checkOrder<campaign::Mission>("rout flags chief breakthrough hold-out ambush rescue plunder escort");
  checkOrder<campaign::Occasion>("none battle ending");
  checkOrder<campaign::Omen>("none us foe");
  checkOrder<campaign::StopKind>("battle village camp lair crossing");
  checkOrder<remote::Greeting>("answers asks leaves");
  checkOrder<remote::TakeBackStep>("ask allow refuse");
  checkOrder<remote::TalkKind>("chat ping ruler");
  checkOrder<store::Shelf>("battle roster scenario army era monster campaign invitation table");
}

TEST_CASE("version 2: events, documents and a live table's notes keep their places") {
  using namespace remote;
  CHECK(keepsPlaces<Event, Began, Moved, Rolled, Hit, Left, Marked, SeatMarked, Cleared, Ended, Turned, Revealed, Ruled,
                    Reshaped, Triggered, Tasked, Carried, Limited, Battering, Gauged>());
  CHECK(keepsPlaces<store::Document, Record, brigandine::Roster, Scenario, bravado::Army, bravado::Era,
                    brigandine::Class, campaign::Company, store::LinkMove, SavedTable, Invitation>());
  CHECK(keepsPlaces<Amendment, Decree, Reinforcement, TakingBack, Gauged>());
  CHECK(keepsPlaces<Deed, Played, Undone, SealedBid, OpenBid, PluckPromise, Audit, NewChain, Share, RollAlone, Grant,
                    Succession, Closing, Refereeing, TakeBack, campaign::CompanyOrder>());
  CHECK(keepsPlaces<Note, Entry, Request, Claim, SnapshotPart, Status, Talk>());
}

TEST_CASE("version 2: the shipped texts have grown only at their end") {
  constexpr std::size_t releasedBytes = 14'226;
  CHECK(digestOf(bytesOf(assetFiles(), "texts.txt").substr(0, releasedBytes)).hex() ==
        "210b93197aa535db915b86c807e3658f");
}

enum class Three : std::uint8_t { first, second, third2 };

TEST_CASE("the compiler counts an enumeration's values") {
  CHECK(hasCount<Three, 3>);
  CHECK_FALSE(hasCount<Three, 2>);
  CHECK_FALSE(hasCount<Three, 4>);
}

}  // namespace
}  // namespace mettle::test
