// The campaign command: the computer runs a whole company.
#include "campaign/road_battle.hpp"
#include "campaign/steward.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "content/shipped.hpp"
#include "store/files.hpp"

namespace mettle::cli {
namespace {

using namespace campaign;

struct Ledger {
  int expeditions = 0;
  int battles = 0;
  int won = 0;
  int roadBattles = 0;
  int roadWon = 0;
  int withdrawals = 0;
  int forecasts = 0;
  int sureForecasts = 0;
  int lost = 0;
  int bestRank = 0;
  int mostPoints = 0;
  int unfinished = 0;
  int reachedThird = 0;
  /// The times that a company left the base wanting something that it could not pay for.
  int leftWanting = 0;
  /// For each campaign that beat the dragon, the expedition on which it did.
  std::vector<int> dragonsBeatenOn;
};

/// Runs one company, and keeps the ledger.
class CampaignRun {
 public:
  CampaignRun(const CampaignRequest& request, std::uint32_t seed, Ledger& ledger) : request_(request), ledger_(ledger) {
    const std::vector<std::string>& names = content::suggestedNames().squads;
    Random random(seed);
    company_ = newCompany(names[0], {names[1]}, random);
    company_.hardship = argument<Difficulty>("--difficulty", request.difficulty);
    while (std::cmp_less(company_.squads.size(), request.players))
      join(company_, {{names[company_.squads.size() + 1]}}, lore_);
  }

  const Company& run() {
    constexpr int mostStepsInExpedition = 100;
    for (int steps = 0; company_.expeditions < request_.expeditions; ++steps) {
      if (steps > mostStepsInExpedition * request_.expeditions || !step()) {
        ++ledger_.unfinished;
        break;
      }
    }

    ledger_.expeditions += company_.expeditions;
    ledger_.battles += company_.battles;
    ledger_.won += company_.won;
    ledger_.lost += static_cast<int>(std::ranges::count(company_.members, Duty::fallen, &Member::duty));
    ledger_.bestRank = std::max(ledger_.bestRank, bestRank_);
    ledger_.reachedThird += static_cast<int>(bestRank_ >= 3);
    return company_;
  }

 private:
  void forecastBattle() {
    Forecast forecast([setup = battleHere(company_, lore_)](Random&) { return setup; }, request_.forecast);
    while (forecast.step()) {
    }
    ++ledger_.forecasts;
    ledger_.sureForecasts += static_cast<int>(forecast.score() > 0.9);
  }

  bool step() {
    const bool facesBand = company_.barred() && company_.expedition->here()->kind == StopKind::battle;
    if (facesBand && request_.forecast > 0 && company_.fieldsAnyone()) forecastBattle();

    const bool wasAtBase = company_.atBase();
    const int battles = company_.battles;
    const int dragons = company_.dragons;
    if (!stewardsStep(company_, lore_, level_) || failureOf([&] { checkCompany(company_, lore_.classes); }))
      return false;

    if (facesBand && company_.battles > battles) {
      ++ledger_.roadBattles;
      ledger_.roadWon += static_cast<int>(company_.chronicle.back().fortune == Fortune::won);
      ledger_.withdrawals += static_cast<int>(company_.chronicle.back().fortune == Fortune::withdrew);
    }
    if (dragons == 0 && company_.dragons > 0) ledger_.dragonsBeatenOn.push_back(company_.expeditions + 1);
    if (wasAtBase && !company_.atBase()) {
      const auto isTooDear = [&](const Want& want) { return want.price > company_.coin; };
      ledger_.leftWanting += static_cast<int>(std::ranges::any_of(wantsOf(company_, lore_), isTooDear));
    }

    for (const Member& member : company_.members) bestRank_ = std::max<int>(bestRank_, member.soldier.rank);
    for (std::size_t player = 0; player < company_.squads.size(); ++player)
      ledger_.mostPoints = std::max(ledger_.mostPoints, pointsOf(squadOf(company_, player), lore_.classes));
    return true;
  }

  const CampaignRequest& request_;
  Ledger& ledger_;
  Lore lore_ = content::shippedLore();
  Controller level_ = computerIn(request_.seat);
  Company company_;
  int bestRank_ = 0;
};

std::string textOf(const CampaignRequest& request, const Ledger& ledger) {
  const std::string all =
      formatted("{}: {} of {} won, {} lost, {} stuck", counted(request.campaigns, "campaign"), ledger.won,
                counted(ledger.battles, "battle"), counted(ledger.lost, "soldier"), ledger.unfinished);
  const std::string road = formatted("On the road, {} of {} were won, with {}", ledger.roadWon, ledger.roadBattles,
                                     counted(ledger.withdrawals, "withdrawal"));
  const std::string odds =
      formatted("{} of {} were over 90%", ledger.sureForecasts, counted(ledger.forecasts, "forecast"));
  const std::string careers = formatted(
      "{} reached rank 3 and {} beat the dragon; the best rank was {}, and the most that a player fielded was {}",
      ledger.reachedThird, ledger.dragonsBeatenOn.size(), ledger.bestRank, counted(ledger.mostPoints, "point"));
  return joined({all, road, ledger.forecasts > 0 ? odds : "", careers}, "\n");
}

}  // namespace

Report runCampaigns(const CampaignRequest& request) {
  Ledger ledger;
  for (int number = 0; number < request.campaigns; ++number) {
    CampaignRun run(request, request.seed + static_cast<std::uint32_t>(number), ledger);
    const Company& company = run.run();
    if (number + 1 == request.campaigns && !request.save.empty()) store::writeFile(request.save, company);
  }

  std::ranges::sort(ledger.dragonsBeatenOn);
  return {
      textOf(request, ledger),
      Json::object({{"campaigns", request.campaigns},
                    {"expeditions", ledger.expeditions},
                    {"battles", ledger.battles},
                    {"won", ledger.won},
                    {"road_battles", ledger.roadBattles},
                    {"road_won", ledger.roadWon},
                    {"road_withdrawals", ledger.withdrawals},
                    {"forecasts", ledger.forecasts},
                    {"forecasts_over_90", ledger.sureForecasts},
                    {"soldiers_lost", ledger.lost},
                    {"best_rank", ledger.bestRank},
                    {"most_points_fielded", ledger.mostPoints},
                    {"reached_rank_3", ledger.reachedThird},
                    {"left_the_base_wanting", ledger.leftWanting},
                    {"beat_the_dragon", ledger.dragonsBeatenOn.size()},
                    {"dragon_beaten_on", Json::list({ledger.dragonsBeatenOn.begin(), ledger.dragonsBeatenOn.end()})},
                    {"unfinished", ledger.unfinished}})};
}

}  // namespace mettle::cli
