#include "content/delve_maker.hpp"

#include <algorithm>

#include "analysis/encounter.hpp"
#include "content/delve_layout.hpp"
#include "content/shipped.hpp"
#include "store/assets.hpp"
#include "store/schema_story.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::content {

namespace {

/// A kind of room. The first in the list is the way in.
struct Chamber {
  std::string name;
  std::string text;
  std::vector<Furniture> furniture;
};

/// Who holds a delve. Each piece's `wanders` is the number of its group: the last guards the goal.
struct Tribe {
  std::string name;
  std::vector<Actor> pieces;
};

/// What made-up delves are made of.
struct DelveLore {
  std::vector<std::string> places;
  std::vector<Chamber> chambers;
  std::vector<std::string> blades;
  std::vector<std::string> bells;
  std::vector<std::string> caches;
  std::vector<std::string> secrets;
  std::vector<std::string> treasures;
  std::vector<std::string> relics;
  std::vector<Tribe> tribes;
};

template <class Archive>
void serialize(Archive& archive, Chamber& chamber) {
  archive(store::member("name", chamber.name), store::member("text", chamber.text).upTo(maxRoomText),
          store::optionally("furniture", chamber.furniture));
}

template <class Archive>
void serialize(Archive& archive, Tribe& tribe) {
  archive(store::member("name", tribe.name), store::member("pieces", tribe.pieces));
}

template <class Archive>
void serialize(Archive& archive, DelveLore& lore) {
  const auto clues = [](std::string_view name, std::vector<std::string>& list) {
    return store::member(name, list).upTo(maxRoomText);
  };
  archive(store::member("places", lore.places), store::member("chambers", lore.chambers), clues("blades", lore.blades),
          clues("bells", lore.bells), clues("caches", lore.caches), clues("secrets", lore.secrets),
          store::member("treasures", lore.treasures), store::member("relics", lore.relics),
          store::member("tribes", lore.tribes));
}

/// Fills a layout. Its rooms are in order of their distance from the first.
class Stocker {
 public:
  Stocker(Random& random, Setup& setup)
      : random_(random), lore_(lore()), setup_(setup), story_(setup.battlefield.story), rooms_(story_.plan.rooms) {}

  /// With no tribe, it picks one. A given tribe's chief is the goal.
  void stock(const Tribe* given) {
    const Tribe& tribe = given != nullptr ? *given : random_.pick(lore_.tribes);
    setup_.title = concat(ownerOfPlace(random_), ' ', random_.pick(lore_.places));
    nameRooms();
    addMonsters(tribe);
    addGoal(tribe, given != nullptr || random_.oneIn(2));
    addSecrets();
    addFinds();
  }

 private:
  static const DelveLore& lore() {
    static const auto words = store::asset<DelveLore>("brigandine/delve-lore.json");
    return words;
  }

  template <class Item>
  Item takeOne(std::vector<Item>& items) {
    const auto chosen = items.begin() + random_.below(static_cast<int>(items.size()));
    Item item = std::move(*chosen);
    items.erase(chosen);
    return item;
  }

  /// From the `first` to the last but one.
  std::vector<std::size_t> roomsFrom(std::size_t first) const {
    std::vector<std::size_t> rooms(rooms_.size() - 1 - first);
    std::iota(rooms.begin(), rooms.end(), first);
    return rooms;
  }

  /// One that is clear, and away from the walls.
  Cell cellIn(const Room& room) {
    std::vector<Cell> cells =
        Zone{room.zone.column + 1, room.zone.row + 1, room.zone.columns - 2, room.zone.rows - 2}.cells();
    std::erase_if(cells, [&](Cell cell) {
      return isImpassable(setup_.battlefield.field.map.at(cell)) ||
             std::ranges::contains(story_.plan.finds, cell, &Find::cell);
    });
    return cells.empty() ? cellAt(room.zone.middle()) : random_.pick(cells);
  }

  void nameRooms() {
    std::vector<Chamber> chambers(lore_.chambers.begin() + 1, lore_.chambers.end());
    for (Room& room : rooms_) {
      const Chamber chamber = &room == rooms_.data() ? lore_.chambers[0] : takeOne(chambers);
      room.name = chamber.name;
      room.text = chamber.text;
      room.furniture = chamber.furniture;
    }
    rooms_[0].wayOut = true;
  }

  /// Groups 1 and 2 wander, and each of the others has a room.
  void addMonsters(const Tribe& tribe) {
    constexpr int wanderingGroups = 2;
    std::vector<std::size_t> free = roomsFrom(1);
    const int last = tribe.pieces.back().band;

    for (int group = 1; group <= last; ++group) {
      Room& room = rooms_[group == last || group <= wanderingGroups ? rooms_.size() - 1 : takeOne(free)];
      room.asleep = group != last && random_.oneIn(4);

      for (Actor actor : tribe.pieces) {
        if (actor.band != group) continue;
        actor.name = unusedName(actor.name, maxNameLength, [&](const std::string& name) {
          return placeNamed(story_.cast, name) < story_.cast.size();
        });
        if (group > wanderingGroups) {
          actor.band = 0;
          actor.at = cellIn(room);
        }
        story_.cast.push_back(std::move(actor));
      }
    }
  }

  void addGoal(const Tribe& tribe, bool isChief) {
    const std::string hours = counted(setup_.battlefield.goals.limit / 3, "hour");
    if (isChief) {
      const std::string& chief = story_.cast.back().name;
      story_.tasks.push_back({concat("Defeat ", chief), 0, {.when = When::falls, .side = 1, .name = chief}});
      setup_.briefing = formatted(
          "{} come up from here to raid the farms, and {} leads them. Find him and end it. In {} the rest of the tribe "
          "will be home.",
          tribe.name, chief, hours);
      return;
    }

    const std::string& relic = random_.pick(lore_.relics);
    story_.plan.finds.push_back({.name = concat("The ", relic), .cell = cellIn(rooms_.back()), .worth = 50, .bulk = 2});
    story_.tasks.push_back(
        {concat("Bring out the ", relic), 0, {.when = When::carriesOff, .name = concat("The ", relic)}});
    setup_.briefing = formatted(
        "{} have carried the {} down here. Bring it back to the daylight. In {} the rest of the tribe will be home.",
        tribe.name, relic, hours);
  }

  /// Each has its clue, and one clue leads nowhere.
  void addSecrets() {
    const Plan& plan = story_.plan;
    std::vector<std::size_t> free = roomsFrom(1);
    for (const Door& door : plan.doors) {
      const RoomId room = plan.roomsBeside(door.cell)[0];
      if (!door.secret) continue;
      rooms_[room].clue = random_.pick(lore_.secrets);
      std::erase(free, room);
    }

    for (const Trap trap : {Trap::blade, random_.oneIn(2) ? Trap::blade : Trap::bell}) {
      Room& room = rooms_[takeOne(free)];
      room.trap = trap;
      room.clue = random_.pick(trap == Trap::blade ? lore_.blades : lore_.bells);
    }

    Room& cache = rooms_[takeOne(free)];
    cache.clue = random_.pick(lore_.caches);
    story_.plan.finds.push_back({.name = "A ration", .cell = cellIn(cache), .stuff = Stuff::rations, .hidden = true});
    story_.plan.finds.push_back({.name = "A bag of silver", .cell = cellIn(cache), .worth = 30, .hidden = true});
    if (random_.oneIn(2)) rooms_[takeOne(free)].clue = random_.pick(lore_.caches);
  }

  void addFinds() {
    std::vector<std::size_t> free = roomsFrom(1);
    std::vector<std::string> treasures = lore_.treasures;
    std::vector<Find> finds{{.name = "An iron key", .stuff = Stuff::key}, {.name = "A torch", .stuff = Stuff::torch}};
    for (const int bulk : {1, 2, 4}) {
      finds.push_back({.name = takeOne(treasures),
                       .worth = static_cast<std::uint8_t>(5 * (bulk + random_.between(1, 4))),
                       .bulk = static_cast<std::uint8_t>(bulk)});
    }

    for (Find& find : finds) {
      find.cell = cellIn(rooms_[takeOne(free)]);
      story_.plan.finds.push_back(std::move(find));
    }
  }

  Random& random_;
  const DelveLore& lore_;
  Setup& setup_;
  Story& story_;
  std::vector<Room>& rooms_;
};

Scenario stockedDelve(std::uint64_t seed, const Tribe* tribe) {
  // The party and the options are those of the first delve.
  Scenario made = shippedDelves()[0];
  made.id = generatedDelve;
  const Goals goals{.limit = 39};

  Random random(seed);
  made.setup.battlefield = madeUpLayout(random);
  made.setup.battlefield.goals = goals;
  Stocker(random, made.setup).stock(tribe);
  store::completeCast(made.setup);
  return made;
}

}  // namespace

Scenario madeUpDelve(std::uint64_t seed) { return stockedDelve(seed, nullptr); }

Setup madeUpLair(std::uint64_t seed, std::string tribe, std::vector<Actor> pieces) {
  const Tribe garrison{std::move(tribe), std::move(pieces)};
  Setup setup = stockedDelve(seed, &garrison).setup;

  const std::string& master = garrison.pieces.back().name;
  setup.title = firstCharacters(concat(master, "’s Lair"), maxNameLength);
  setup.briefing = formatted(
      "{} sleeps in the farthest room. Get there with some strength left, and without waking the house.", master);
  setup.battlefield.story.plan.rooms.back().asleep = true;
  return setup;
}

void sizeDelve(Setup& setup, int written, int points) {
  std::vector<Actor>& cast = setup.battlefield.story.cast;
  const auto scaled = [&](int count) { return std::max(1, ((count * points) + (written / 2)) / std::max(written, 1)); };

  for (std::size_t index = 0, count = cast.size(); index < count; ++index) {
    Actor actor = cast[index];
    if (actor.side == 0 || !actor.isExtra()) continue;

    // Men who will not fit in one piece make more.
    const int most =
        std::max<int>(actor.men, std::min(4, classNamed(*soldieryOf(setup.forces).classes, actor.kind).mostMen()));
    int men = scaled(actor.men);
    cast[index].men = static_cast<std::uint8_t>(std::min(men, most));
    if (setup.battlefield.story.holdsBack(actor)) continue;

    for (men -= most; men > 0 && cast.size() < maxActors; men -= most) {
      actor.men = static_cast<std::uint8_t>(std::min(men, most));
      actor.name = unusedName(cast[index].name, maxNameLength,
                              [&](const std::string& name) { return placeNamed(cast, name) < cast.size(); });
      cast.push_back(actor);
    }
  }
}

}  // namespace mettle::content
