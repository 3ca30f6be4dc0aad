#include "match/series.hpp"

namespace mettle {
namespace {

/// A beaten side that had a way out keeps only those who are off the field. Only a victor gets its prisoners back.
bool survives(const Match& match, PieceId id) {
  const Piece& piece = match.table().pieces[id];
  const bool wasCaught = piece.present() && match.table().outcome.winner == opposing(piece.side) &&
                         match.scene().story().letsOut(piece.side);
  const bool staysCaptive = piece.presence == Presence::captive && match.table().outcome.winner != piece.side;
  return piece.presence != Presence::defeated && !staysCaptive && !wasCaught;
}

/// Those who came with the story stay on, unless they do not fight or the next battle has a part for them.
bool goesOn(const Match& match, PieceId id, const Story& next) {
  const Actor* part = match.scene().partOf(id);
  if (part == nullptr || !part->isExtra()) return survives(match, id);

  const bool isRecast = placeNamed(next.cast, part->name) < next.cast.size();
  return survives(match, id) && match.table().pieces[id].known() && !part->ward && !isRecast;
}

std::vector<PieceId> survivorsOf(const Match& match, Seat seat, const Story& next) {
  std::vector<PieceId> ids;
  for (PieceId id = 0; id < match.table().pieces.size(); ++id) {
    const Piece& piece = match.table().pieces[id];
    if (piece.seat == seat && !piece.commander && goesOn(match, id, next)) ids.push_back(id);
  }
  return ids;
}

/// Wounds are healed and quivers filled, but the men that a unit has lost stay lost.
brigandine::Roster thinned(brigandine::Roster squad, const Match& match, const std::vector<PieceId>& survivors) {
  const brigandine::SoldierScene& troops = match.soldierGame()->combat();
  squad.soldiers.clear();
  for (const PieceId id : survivors) {
    if (troops.hitsLeft(id) == 0) continue;

    brigandine::Soldier& soldier = squad.soldiers.emplace_back(troops.soldier(id));
    soldier.men = static_cast<std::uint8_t>(troops.men(id));
    soldier.wear = {};
    soldier.arrival = 0;
  }
  return squad;
}

/// Its commanders all come back.
bravado::Army thinned(bravado::Army army, const Match& match, const std::vector<PieceId>& survivors) {
  const bravado::UnitScene& troops = std::get<bravado::Game>(match.game()).unitScene();
  army.units.clear();
  army.lateCommanders.clear();
  for (const PieceId id : survivors)
    army.units.push_back({troops.nameOf(id), troops.typeOf(id).name, troops.qualityOf(id)});
  return army;
}

/// `forces` and `next` are as they were written.
template <class Forces>
void seatSurvivors(const Match& match, Forces& forces, Setup& next) {
  const Setup& last = match.setup();
  const Forces& fought = std::get<Forces>(last.forces);
  const auto carriesOver = [&](Side side) { return side == 0 || last.sequels.bothGoOn; };

  std::vector<Player> players;
  decltype(forces.rosters) rosters;
  for (Seat seat = 0; seat < last.players.size(); ++seat) {
    const std::vector<PieceId> survivors = survivorsOf(match, seat, next.battlefield.story);
    if (!carriesOver(last.players[seat].side) || survivors.empty()) continue;

    players.push_back(last.players[seat]);
    rosters.push_back(thinned(fought.rosters[seat], match, survivors));
  }
  for (Seat seat = 0; seat < next.players.size(); ++seat) {
    if (carriesOver(next.players[seat].side)) continue;

    players.push_back(*std::ranges::find(last.players, next.players[seat].side, &Player::side));
    rosters.push_back(forces.rosters[seat]);
  }
  next.players = std::move(players);
  forces.rosters = std::move(rosters);

  if constexpr (requires { forces.classes; }) {
    if (fought.options.melee.manToMan) forces.options.melee = fought.options.melee;
    for (const brigandine::Class& kind : fought.classes) {
      if (!std::ranges::contains(forces.classes, kind.id, &brigandine::Class::id)) forces.classes.push_back(kind);
    }
  }
}

/// W1: a warband may have lost captains, or gained one.
void nameCaptains(warband::Forces& forces) {
  for (brigandine::Roster& band : forces.rosters) {
    int named = 0;
    for (brigandine::Soldier& soldier : band.soldiers) soldier.captain = soldier.captain && ++named <= 3;
    band = warband::withCaptains(band, forces.classes);
  }
}

}  // namespace

std::size_t sequelOf(const Match& match) {
  const Sequels& sequels = match.setup().sequels;
  if (!match.table().over()) return 0;

  return match.table().outcome.winner == 0 ? sequels.won : sequels.lost;
}

std::optional<Setup> nextBattle(const Match& match) {
  const Setup& last = match.setup();
  const std::size_t number = sequelOf(match);
  if (number == 0) return std::nullopt;

  Setup next = battleOf(last, number);
  next.later = last.later;
  next.playMode = last.playMode;
  next.battlefield.field.board = last.battlefield.field.board;

  const auto failure = failureOf([&] {
    require(next.game() == last.game(), "the battles of a series are all of one game");
    checkScenario({.setup = onItsOwn(next), .draft = true});

    std::visit([&](auto& forces) { seatSurvivors(match, forces, next); }, next.forces);
    if (auto* bands = std::get_if<warband::Forces>(&next.forces)) nameCaptains(*bands);
    newGame(next);
  });
  if (failure) return std::nullopt;
  return next;
}

}  // namespace mettle
