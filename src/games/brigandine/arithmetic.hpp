#pragma once

// What a roll needs, how hits are cancelled and how they become damage. Play feeds these faces; the odds feed
// them distributions.

#include "games/brigandine/soldier.hpp"

namespace mettle::brigandine {

/// One cell of B22's table.
struct SkirmishCell {
  int dicePerAttk = 1;
  int need = 0;
};

/// B22
constexpr SkirmishCell skirmishCell(Type attacker, Type defender) {
  constexpr auto table = std::to_array<std::array<SkirmishCell, 6>>({
      {{{1, 6}, {1, 7}, {1, 8}, {1, 7}, {1, 8}, {1, 9}}},
      {{{1, 5}, {1, 6}, {1, 7}, {1, 7}, {1, 8}, {1, 9}}},
      {{{1, 4}, {1, 5}, {1, 6}, {1, 6}, {1, 7}, {1, 8}}},
      {{{2, 5}, {2, 6}, {1, 6}, {1, 6}, {1, 7}, {1, 8}}},
      {{{2, 4}, {2, 5}, {2, 6}, {1, 5}, {1, 6}, {1, 7}}},
      {{{4, 5}, {3, 5}, {2, 5}, {2, 5}, {1, 5}, {1, 6}}},
  });
  return entryFor(defender, entryFor(attacker, table));
}

/// B25: the blows that a weapon gains by being this many ranks lower than its target's.
constexpr int extraBlows(int ranksLower) {
  return static_cast<int>(ranksLower >= 4) + static_cast<int>(ranksLower >= 8);
}

/// B27: what a parry comes to, by how many ranks higher the attacker's weapon is.
enum class Guard : std::uint8_t { none, riposte, shatters, crushes };
constexpr Guard guardFor(int ranksHigher) {
  if (ranksHigher <= -2) return Guard::none;
  if (ranksHigher <= 3) return Guard::riposte;
  return ranksHigher <= 7 ? Guard::shatters : Guard::crushes;
}

/// B29: the column of a type. The user of a magic sword or an enchanted arrow defends as a hero.
constexpr Fantasy columnOf(Fantasy type) {
  if (type == Fantasy::troll) return Fantasy::ogre;
  return type > Fantasy::wraith ? Fantasy::hero : type;
}

/// B29: what 2d6 need.
constexpr int fantasyNeed(Fantasy attacker, Fantasy defender) {
  constexpr auto table = std::to_array<std::array<std::uint8_t, indexOf(Fantasy::wraith) + 1>>({
      {7, 11, 10, 8, 11, 9, 11, 12, 12, 10, 6, 11},
      {8, 10, 6, 7, 11, 8, 7, 9, 10, 9, 6, 5},
      {4, 8, 11, 4, 9, 7, 10, 10, 7, 7, 2, 10},
      {7, 10, 12, 9, 10, 8, 10, 12, 12, 10, 6, 12},
      {6, 10, 10, 5, 9, 6, 9, 9, 7, 7, 4, 10},
      {8, 11, 11, 8, 9, 7, 10, 12, 10, 9, 10, 12},
      {4, 8, 11, 6, 8, 6, 7, 11, 8, 10, 4, 11},
      {5, 10, 10, 4, 9, 5, 6, 8, 6, 8, 2, 7},
      {4, 10, 12, 4, 8, 7, 12, 12, 7, 11, 3, 10},
      {5, 10, 12, 6, 10, 6, 12, 12, 9, 9, 5, 9},
      {9, 10, 12, 8, 11, 9, 12, 12, 12, 11, 8, 7},
      {8, 12, 7, 9, 12, 9, 10, 12, 12, 10, 11, 7},
      {9, 10, 10, 9, 10, 7, 12, 9, 4, 5, 6, 8},
      {7, 11, 10, 8, 11, 9, 11, 10, 12, 10, 6, 11},
  });
  static_assert(table.size() + 1 == countOf<Fantasy>, "each type but the troll has a row");
  return table[indexOf(attacker == Fantasy::troll ? Fantasy::ogre : attacker)][indexOf(columnOf(defender))];
}

/// B20's columns.
enum class Column : std::uint8_t { unarmoured, light, medium, heavy };
constexpr std::string_view namesOf(Column) { return "unarmoured light medium heavy"; }

constexpr Column columnOf(Weight weight) { return static_cast<Column>(indexOf(weight) + 1); }

/// B20: the score for one hit.
constexpr int missileNeed(int totalFiring, Column column) {
  constexpr std::array<std::array<int, 4>, 5> table{
      {{3, 4, 6, 8}, {2, 3, 6, 7}, {2, 2, 5, 6}, {2, 2, 4, 6}, {1, 2, 4, 6}}};
  return entryFor(column, table[static_cast<std::size_t>(std::clamp(totalFiring, 1, 10) - 1) / 2]);
}

/// B20
constexpr int missileHits(int result, int need) { return std::max(0, result - need + 1); }

/// B22, B23: the hits of an attack that the defender's dice leave standing, paired so as to cancel the most.
/// Going down through the scores, hits are left over whenever they outnumber the higher dice of the defence.
class HitCount {
 public:
  constexpr HitCount(int hits, int guards, int standing) : hits_(hits), guards_(guards), standing_(standing) {}

  /// Call for each score from the highest down to the one that hits, `addHits` first: a tie does not cancel.
  constexpr void addHits(int dice) { standing_ = std::max(standing_, (hits_ += dice) - guards_); }
  constexpr void addGuards(int dice) { guards_ += dice; }
  constexpr int standing() const { return standing_; }

 private:
  int hits_;
  int guards_;
  int standing_;
};

constexpr int skirmishHits(const Faces& attack, int need, const Faces& defence = {}) {
  HitCount count(0, 0, 0);
  int top = need;
  for (const Faces* faces : {&attack, &defence}) {
    for (const int face : *faces) top = std::max(top, face);
  }
  for (int score = top; score >= need; --score) {
    count.addHits(static_cast<int>(std::ranges::count(attack, score)));
    count.addGuards(static_cast<int>(std::ranges::count(defence, score)));
  }
  return count.standing();
}

/// B13: what decides the damage that new hits do to a piece.
struct Toughness {
  int hitsLeft = 1;
  int simul = 1;
  /// Hits that it has already taken in this phase.
  int tally = 0;
  /// B30: whether no number of hits does anything.
  bool proof = false;

  /// More hits than this do no more damage.
  constexpr int enough() const { return std::max(hitsLeft, simul); }
  constexpr int damageFrom(int hits) const {
    if (proof || tally + hits < simul) return 0;
    return std::min(hitsLeft, tally >= simul ? hits : tally + hits);
  }
};

}  // namespace mettle::brigandine
