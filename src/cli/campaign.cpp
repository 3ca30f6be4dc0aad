// The campaign command: the computer runs a whole company.
#include "campaign/muster.hpp"
#include "campaign/steward.hpp"
#include "cli/commands.hpp"
#include "content/shipped.hpp"
#include "store/files.hpp"

namespace mettle::cli {
namespace {

using namespace campaign;

struct Ledger {
  int battles = 0;
  int won = 0;
  int lost = 0;
  int bestRank = 0;
  int mostPoints = 0;
  int unfinished = 0;
  int reachedThird = 0;
  int beatDragon = 0;
};

Company runCompany(const CampaignRequest& request, std::uint32_t seed, Ledger& ledger) {
  const Lore lore = content::shippedLore();
  const std::vector<std::string>& names = content::suggestedNames().squads;
  Random random(seed);
  Company company = newCompany(names[0], {names[1]}, random);
  while (std::cmp_less(company.squads.size(), request.players))
    join(company, {{names[company.squads.size() + 1]}}, lore);
  int bestRank = 0;
  // No expedition takes more than a dozen steps.
  for (int steps = 0; company.expeditions < request.expeditions; ++steps) {
    if (steps > 20 * request.expeditions || !stewardsStep(company, lore) ||
        failureOf([&] { checkCompany(company, lore); })) {
      ++ledger.unfinished;
      break;
    }
    for (const Member& member : company.members) bestRank = std::max<int>(bestRank, member.soldier.rank);
    for (std::size_t player = 0; player < company.squads.size(); ++player)
      ledger.mostPoints = std::max(ledger.mostPoints, pointsOf(squadOf(company, player), lore.classes));
  }
  ledger.battles += company.battles;
  ledger.won += company.won;
  ledger.lost += static_cast<int>(std::ranges::count(company.members, Duty::fallen, &Member::duty));
  ledger.bestRank = std::max(ledger.bestRank, bestRank);
  ledger.reachedThird += static_cast<int>(bestRank >= 3);
  ledger.beatDragon += static_cast<int>(company.dragons > 0);
  return company;
}

}  // namespace

Report runCampaigns(const CampaignRequest& request) {
  Ledger ledger;
  for (int number = 0; number < request.campaigns; ++number) {
    const Company company = runCompany(request, request.seed + static_cast<std::uint32_t>(number), ledger);
    if (number + 1 == request.campaigns && !request.save.empty()) store::writeFile(request.save, company);
  }
  return {concat(counted(request.campaigns, "campaign"), ": ", ledger.won, " of ", counted(ledger.battles, "battle"),
                 " won, ", counted(ledger.lost, "soldier"), " lost, ", ledger.unfinished, " stuck\n",
                 ledger.reachedThird, " reached rank 3 and ", ledger.beatDragon, " beat the dragon; the best rank was ",
                 ledger.bestRank, ", and the most that a player fielded was ", counted(ledger.mostPoints, "point")),
          Json::object({{"campaigns", request.campaigns},
                        {"battles", ledger.battles},
                        {"won", ledger.won},
                        {"soldiers_lost", ledger.lost},
                        {"best_rank", ledger.bestRank},
                        {"most_points_fielded", ledger.mostPoints},
                        {"reached_rank_3", ledger.reachedThird},
                        {"beat_the_dragon", ledger.beatDragon},
                        {"unfinished", ledger.unfinished}})};
}

}  // namespace mettle::cli
