#pragma once

#include <cstdint>

namespace mettle {

/// The glyphs of the icon font. scripts/make-fonts.js reads this list: each comment names a drawing at game-icons.net.
enum class Icon : std::uint8_t {
  knight,    // visored-helm
  bowman,    // bowman
  cannon,    // cannon
  swords,    // crossed-swords
  hood,      // hood
  farmer,    // farmer
  lily,      // fleur-de-lys
  stag,      // stag-head
  lion,      // lion
  boar,      // boar
  wolf,      // wolf-head
  eagle,     // eagle-emblem
  griffin,   // griffin-symbol
  sword,     // broadsword
  axe,       // battle-axe
  fist,      // fist
  mace,      // flanged-mace
  poleArm,   // barbed-spear
  bow,       // bow-arrow
  crossbow,  // crossbow
  dart,      // dart
  musket,    // musket
  grenade,   // grenade
  shield,    // checked-shield
  stakes,    // stakes-fence
  horse,     // chess-knight
  armour,    // chain-mail
  quill,     // quill-ink
  rings,     // linked-rings
  map,       // treasure-map
  dice,      // dice-six-faces-five
  book,      // open-book
  flag,      // flying-flag
  skull,     // death-skull
  share,     // share
  boots,     // boot-prints
  barbute,   // barbute
  feather,   // feather
};

}  // namespace mettle
