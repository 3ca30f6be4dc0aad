#pragma once

// Soldiers against monsters on a generated field, and how many monsters that should be.

#include "analysis/forecast.hpp"
#include "field/map_maker.hpp"

namespace mettle {

enum class Difficulty : std::uint8_t { easy, even, hard };
constexpr std::string_view namesOf(Difficulty) { return "easy even hard"; }

/// A kind of country that can be marched through, and fought over from one end to the other.
enum class Country : std::uint8_t { farmland, forest, hills, river, village, fen, snow, ruins };
constexpr std::string_view namesOf(Country) { return "farmland forest hills river village fen snow ruins"; }
Landscape landscapeOf(Country country);

/// The first word of a place's name, such as "Crow".
std::string_view ownerOfPlace(Random& random);
/// The name of a field, such as "Crow Wood".
std::string fieldName(Country country, Random& random);
/// A generated field, named for its country, with no forces or players yet.
Setup madeUpField(GameId game, Board board, Random& random, std::optional<Country> country = std::nullopt);

/// Its monsters are taken from the list in order, round and round. The weak come first, which keeps the steps small.
struct HordeRecipe {
  std::string_view name;
  Arms arms;
  std::string_view kinds;
};
/// As many as a zone is sure to hold.
inline constexpr int mostMonsters = 40;
brigandine::Roster hordeOf(const HordeRecipe& recipe, int size, const brigandine::Classes& monsters);

/// Gives a battle of Brigandine those of these classes and monsters that its rosters and its story use.
void gatherClasses(Setup& setup, const brigandine::Classes& classes, const brigandine::Classes& monsters);

/// People with these squads, against the veteran with the horde.
Setup encounter(Setup field, brigandine::Forces squads, brigandine::Roster horde, const brigandine::Classes& classes,
                const brigandine::Classes& monsters);

/// Finds the number of monsters by trying: each game moves it towards the target, by less and less.
class Sizing {
 public:
  struct Plan {
    double first = 1;
    int most = mostMonsters;
    int trials = 0;
    /// The first side's score.
    double target = 0.5;
  };
  Sizing(std::function<Setup(int)> make, Plan plan);

  /// One choice or roll of a trial. False once the number is settled.
  bool step();
  bool sized() const { return trials_ >= plan_.trials; }
  /// The best number so far, and its battle.
  int size() const;
  Setup setup() const { return make_(size()); }

 private:
  std::function<Setup(int)> make_;
  Plan plan_;
  double size_;
  int trials_ = 0;
  std::optional<Forecast> trial_;
};

/// B4: a stat rolled on 4d2.
brigandine::StatDie rolledStat(std::uint64_t seed, std::uint32_t& thrown, brigandine::Flattening flattening);

}  // namespace mettle
