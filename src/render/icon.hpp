#pragma once

#include <cstdint>

namespace mettle {

/// The glyphs of the icon font. scripts/make-fonts.js reads this list: each comment names a drawing at game-icons.net.
enum class Icon : std::uint8_t {
  knight,     // visored-helm
  bowman,     // bowman
  cannon,     // cannon
  swords,     // crossed-swords
  hood,       // hood
  farmer,     // farmer
  lily,       // fleur-de-lys
  stag,       // stag-head
  lion,       // lion
  boar,       // boar
  wolf,       // wolf-head
  eagle,      // eagle-emblem
  griffin,    // griffin-symbol
  sword,      // broadsword
  axe,        // battle-axe
  fist,       // fist
  mace,       // flanged-mace
  poleArm,    // barbed-spear
  bow,        // bow-arrow
  crossbow,   // crossbow
  dart,       // dart
  musket,     // musket
  grenade,    // grenade
  shield,     // checked-shield
  stakes,     // stakes-fence
  horse,      // chess-knight
  armour,     // chain-mail
  quill,      // quill-ink
  rings,      // linked-rings
  map,        // treasure-map
  dice,       // dice-six-faces-five
  book,       // open-book
  flag,       // flying-flag
  share,      // share
  boots,      // boot-prints
  barbute,    // barbute
  feather,    // feather
  crown,      // crenel-crown
  abacus,     // abacus
  camp,       // camping-tent
  village,    // village
  castle,     // castle
  lair,       // cave-entrance
  coins,      // two-coins
  grave,      // tombstone
  gavel,      // gavel
  pencil,     // pencil
  cog,        // cog
  arrow,      // broadhead-arrow
  target,     // crosshair
  advance,    // upgrade
  onslaught,  // arrow-cluster
  group,      // three-friends
  army,       // meeple-army
  turn,       // clockwise-rotation
  charge,     // mounted-knight
  form,       // rally-the-troops
  pin,        // position-marker
  chat,       // chat-bubble
  eye,        // semi-closed-eye
  door,       // wooden-door
  exit,       // exit-door
  chest,      // locked-chest
  chains,     // manacles
  cart,       // old-wagon
  cowl,       // cowled
  mitre,      // pope-crown
  mask,       // robber
  burrow,     // hobbit-door
  lyre,       // lyre
  dog,        // sitting-dog
  lantern,    // old-lantern
  bell,       // ringing-bell
  hourglass,  // sands-of-time
  padlock,    // padlock
  trap,       // wolf-trap
  lens,       // magnifying-glass
  ear,        // human-ear
  bread,      // bread
  key,        // key
  anvil,      // anvil
  candle,     // candle-light
  scales,     // scales
  salve,      // medicines
  tower,      // watchtower
  pine,       // pine-tree
  // Units.
  scutum,       // roman-shield
  roundShield,  // viking-shield
  elephant,     // elephant
  chariot,      // chariot
  catapult,     // catapult
  tinHat,       // brodie-helmet
  machineGun,   // machine-gun
  mortar,       // mortar
  fieldGun,     // field-gun
  tank,         // tank
  truck,        // truck
  armouredCar,  // apc
                // Monsters.
  goblin,       // goblin-head
  imp,          // goblin
  orc,          // orc-head
  brute,        // brute
  warg,         // direwolf
  howler,       // wolf-howl
  giant,        // giant
  ogre,         // ogre
  troll,        // troll
  lizard,       // lizardman
  jackal,       // anubis
  ape,          // gorilla
  dragon,       // spiked-dragon-head
  rat,          // rat
  ghost,        // ghost
  skull,        // death-skull
};

}  // namespace mettle
