#pragma once

// The commands of mettle-cli. Each throws BadInput to refuse.

#include <cstdint>

#include "cli/report.hpp"

namespace mettle::cli {

struct SheetRequest {
  std::string classId;
  int rank = 1;
  bool onFoot = false;
};
Report sheet(const SheetRequest& request);

struct RollRequest {
  int count = 1;
  std::uint32_t seed = 0;
  std::string flatten = "none";
};
Report roll(const RollRequest& request);

struct AttackOddsRequest {
  std::string attk;
  int firing = 1;
  /// ATK or AIM.
  std::string die;
  std::string def;
  /// The DEF die, if the target defends.
  std::string defend;
  bool unarmoured = false;
};
Report skirmishOdds(const AttackOddsRequest& request);
Report missileOdds(const AttackOddsRequest& request);

struct BravadoOddsRequest {
  int number = 1;
  int markers = 0;
  bool pluck = false;
};
Report bravadoOdds(const BravadoOddsRequest& request);

struct CheckOddsRequest {
  std::string die;
  std::string against = "d6";
  int figures = 1;
  int hits = 1;
};
Report opposedOdds(const CheckOddsRequest& request);
Report skillOdds(const CheckOddsRequest& request);

Report scenarios();
Report bench();

Report eras();

struct PricesRequest {
  /// A shipped era's name, or a file.
  std::string era;
  std::string board = "hex";
  int games = 1000;
  std::uint32_t seed = 0;
  /// With none, it only measures the prices that the era has.
  std::string save;
};
Report prices(const PricesRequest& request);

struct SimulateRequest {
  std::string scenario;
  std::size_t battle = 1;
  std::string board;
  std::vector<std::string> seats{"recruit", "recruit"};
  int games = 1;
  std::uint32_t seed = 0;
  std::vector<std::string> options;
  std::optional<std::uint32_t> stopAfter;
  std::string save;
};
Report simulate(const SimulateRequest& request);

struct DelveRequest {
  std::string delve;
  std::string board;
  std::string seat = "veteran";
  std::string temper = "careful";
  int games = 1;
  std::uint32_t seed = 0;
  std::string save;
};
Report delve(const DelveRequest& request);

struct TuneRequest {
  std::string game;
  std::string file;
  int steps = 10;
  int games = 500;
  double rate = 12;
  /// Whether to tune only bids, picks and pluck, with the tactics played as in a real battle.
  bool command = false;
  std::uint32_t seed = 1;
};
Report tune(const TuneRequest& request);

struct StrengthRequest {
  std::string game;
  std::vector<std::string> seats{"marshal", "recruit"};
  /// The second player's every bid, or 0 to leave it to him.
  int bid = 0;
  int games = 200;
  bool shipped = false;
  /// For made-up battles of Bravado!; any, if it is empty.
  std::string era;
};
Report strength(const StrengthRequest& request);

struct CampaignRequest {
  int players = 1;
  int expeditions = 5;
  int campaigns = 1;
  std::string seat = "veteran";
  std::string difficulty = "even";
  /// The games of a forecast to make before each battle of the road.
  int forecast = 0;
  std::uint32_t seed = 0;
  std::string save;
};
Report runCampaigns(const CampaignRequest& request);

struct TableRequest {
  /// A scenario for the host, and an invitation for a friend.
  std::string source;
  std::string seat;
  /// In milliseconds.
  int pause = 0;
  /// The seconds that it goes on trying without a relay or a table.
  int patience = 60;
  bool traffic = false;

  // For the host.
  std::vector<std::string> relays;
  std::string board;
  std::string site;
};
Report hostTable(const TableRequest& request);
Report joinTable(const TableRequest& request);

Report link(const std::string& file, const std::string& site);
Report open(const std::string& linkOrFile);
Report status(const std::string& linkOrFile);

}  // namespace mettle::cli
