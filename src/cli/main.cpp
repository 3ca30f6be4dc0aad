#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>

#include "cli/commands.hpp"
#include "content/rulebook.hpp"
#include "core/refusal.hpp"
#include "core/version.hpp"
#include "games/brigandine/checks.hpp"
#include "store/link.hpp"

namespace mettle::cli {
namespace {

/// The arguments of every command, and the command that was chosen.
class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(1);
    app_.fallthrough();
    app_.set_version_flag("--version", std::string(productVersion()));
    app_.add_flag("--json", json_, "Print JSON instead of text");
    addSoldierCommands();
    addOdds();
    addSimulate();
    addDelve();
    addEraCommands();
    addComputerCommands();
    addTableCommands();
    addDocumentCommands();
    command("rulebook", "Print the rulebook as Markdown",
            [] { return Report{std::string(trimmed(content::rulebookText()))}; });
    command("bench", "Time the engine", bench);
  }

  int run(int count, char** arguments) {
    try {
      app_.parse(count, app_.ensure_utf8(arguments));
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : 2;
    }
    const Report report = chosen_();
    std::cout << (json_ && report.json ? report.json->text() : report.text) << '\n';
    return 0;
  }

 private:
  CLI::App* command(const char* name, const char* purpose, const std::function<Report()>& action,
                    CLI::App* parent = nullptr) {
    return (parent != nullptr ? *parent : app_).add_subcommand(name, purpose)->callback([this, action] {
      chosen_ = action;
    });
  }

  void addOdds() {
    CLI::App* odds = app_.add_subcommand("odds", "Exact chances")->require_subcommand(1);
    CLI::App* sub =
        command("skirmish", "The damage that a melee attack does", [this] { return skirmishOdds(attack_); }, odds);
    sub->add_option("--attk", attack_.attk, "Such as 2HF")->required();
    sub->add_option("--atk", attack_.die, "The ATK die")->required();
    sub->add_option("--def", attack_.def, "Such as 4MF/2")->required();
    sub->add_option("--defend", attack_.defend, "The DEF die, if the target defends");

    sub = command("missile", "The damage that a shot does", [this] { return missileOdds(attack_); }, odds);
    sub->add_option("--firing", attack_.firing, "The unit's total #firing")->required()->check(CLI::Range(1, 40));
    sub->add_option("--aim", attack_.die, "The AIM die")->required();
    sub->add_option("--def", attack_.def, "Such as 3LF")->required();
    sub->add_flag("--unarmoured", attack_.unarmoured, "The target wears no armour");

    sub = command(
        "bravado", "The risk that a Bravado test exhausts a commander", [this] { return bravadoOdds(bravado_); }, odds);
    sub->add_option("--number", bravado_.number, "The Bravado Number")->required()->check(CLI::Range(1, 6));
    sub->add_option("--markers", bravado_.markers, "The commander's activation markers")->check(CLI::Range(0, 99));
    sub->add_flag("--pluck", bravado_.pluck, "A failure is rolled again");

    sub = command("check", "The chance of an opposed check", [this] { return opposedOdds(check_); }, odds);
    sub->add_option("--die", check_.die, "The stat die")->required();
    sub->add_option("--against", check_.against, "The die to beat; a d6 by default");

    sub = command("skill", "The chance of a skill check", [this] { return skillOdds(check_); }, odds);
    sub->add_option("--figures", check_.figures, "One by default")->check(CLI::Range(1, brigandine::mostFigures));
    sub->add_option("--hits", check_.hits, "The hits needed at once")->required()->check(CLI::Range(1, 99));
  }

  void addSoldierCommands() {
    CLI::App* sub = command("sheet", "A class's stats, with its starting kit", [this] { return sheet(sheet_); });
    sub->add_option("class", sheet_.classId, "Such as knight, or a monster such as orc-champion")->required();
    sub->add_option("--rank", sheet_.rank)->check(CLI::Range(1, 99));
    sub->add_flag("--on-foot", sheet_.onFoot, "Leave the horse behind");

    sub = command("roll", "A histogram of stat dice rolled on 4d2", [this] { return roll(roll_); });
    sub->add_option("--count", roll_.count)->required()->check(CLI::Range(1, 100'000'000));
    sub->add_option("--seed", roll_.seed);
    sub->add_option("--flatten", roll_.flatten, "wide or narrow");
  }

  void addSimulate() {
    CLI::App* sub = command("simulate", "Let the computer play both sides", [this] { return simulate(simulate_); });
    sub->add_option("scenario", simulate_.scenario, "A scenario's id, or a scenario or battle file")->required();
    sub->add_option("--board", simulate_.board, "hex or tape");
    sub->add_option("--battle", simulate_.battle, "Which battle of a series, with the forces that it was written for");
    sub->add_option("--seats", simulate_.seats, "Who plays each side: random, passive, recruit, veteran or marshal")
        ->delimiter(',')
        ->allow_extra_args(false);
    sub->add_option("--games", simulate_.games)->check(CLI::Range(1, 10'000'000));
    sub->add_option("--seed", simulate_.seed);
    sub->add_option("--option", simulate_.options, "A table option; may be repeated")->allow_extra_args(false);
    sub->add_option("--stop-after", simulate_.stopAfter, "Leave each game after this many decisions");
    sub->add_option("--save", simulate_.save, "Write the last game to this file");
  }

  void addDelve() {
    CLI::App* sub = command("delve", "Let the computer lead a party underground", [this] { return delve(delve_); });
    sub->add_option("delve", delve_.delve, "A delve's id or file, or `generated` for a new one in each game")
        ->required();
    sub->add_option("--board", delve_.board, "hex or tape");
    sub->add_option("--seat", delve_.seat, "Who plays the party: random, passive, recruit, veteran or marshal")
        ->capture_default_str();
    sub->add_option("--temper", delve_.temper, "How it explores: careful, hasty, thorough or doorways")
        ->capture_default_str();
    sub->add_option("--games", delve_.games)->check(CLI::Range(1, 10'000'000));
    sub->add_option("--seed", delve_.seed);
    sub->add_option("--save", delve_.save, "Write the last game to this file");
  }

  void addEraCommands() {
    command("eras", "List the eras that are built in, with their prices", eras);

    CLI::App* sub =
        command("prices", "Try an era's prices in battles between veterans", [this] { return prices(prices_); });
    sub->add_option("era", prices_.era, "An era's name or file")->required();
    sub->add_option("--board", prices_.board, "hex or tape")->capture_default_str();
    sub->add_option("--games", prices_.games, "For each figure")
        ->check(CLI::Range(2, 1'000'000))
        ->capture_default_str();
    sub->add_option("--seed", prices_.seed);
    sub->add_option("--save", prices_.save, "Find fair prices, and write the era with them to this file");
  }

  void addComputerCommands() {
    CLI::App* sub = command("strength", "Score one computer player against another, with sides swapped",
                            [this] { return strength(strength_); });
    sub->add_option("game", strength_.game, "brigandine, bravado or warband")->required();
    sub->add_option("--seats", strength_.seats, "The player that is scored, and the other")
        ->delimiter(',')
        ->allow_extra_args(false);
    sub->add_option("--bid", strength_.bid, "The other always bids this")->check(CLI::Range(1, 6));
    sub->add_option("--games", strength_.games)->check(CLI::Range(2, 10'000'000));
    CLI::Option* era = sub->add_option("--era", strength_.era, "The era of the made-up battles, for Bravado!");
    sub->add_flag("--shipped", strength_.shipped, "Play the shipped scenarios instead of made-up battles")
        ->excludes(era);

    sub = command("campaign", "Let the computer run a whole company", [this] { return runCampaigns(campaign_); });
    sub->add_option("--players", campaign_.players)->check(CLI::Range(1, 4))->capture_default_str();
    sub->add_option("--expeditions", campaign_.expeditions)->check(CLI::Range(0, 200))->capture_default_str();
    sub->add_option("--campaigns", campaign_.campaigns, "Each with the next seed")->check(CLI::Range(1, 100'000));
    sub->add_option("--seed", campaign_.seed);
    sub->add_option("--seat", campaign_.seat, "The level that fights the company's battles")->capture_default_str();
    sub->add_option("--difficulty", campaign_.difficulty, "easy, even or hard")->capture_default_str();
    sub->add_option("--forecast", campaign_.forecast, "Games to forecast each battle by")->check(CLI::Range(0, 1000));
    sub->add_option("--save", campaign_.save, "Write the last company to this file");

    sub = command("tune", "Improve a file of the computer's weights by practice", [this] { return tune(tune_); });
    sub->add_option("game", tune_.game)->required();
    sub->add_option("file", tune_.file)->required();
    sub->add_option("--steps", tune_.steps)->capture_default_str();
    sub->add_option("--games", tune_.games, "For each step")->capture_default_str();
    sub->add_option("--rate", tune_.rate)->capture_default_str();
    sub->add_option("--seed", tune_.seed)->capture_default_str();
    sub->add_flag("--command", tune_.command, "Tune only bids, the pick of a commander and pluck");
  }

  void addTableCommands() {
    CLI::App* table = app_.add_subcommand("table", "Seat the computer at a live table")->require_subcommand(1);

    CLI::App* host = command(
        "host", "Open a table, print its invitation and take the first seat", [this] { return hostTable(table_); },
        table);
    host->add_option("scenario", table_.source, "A scenario's id, or a scenario or battle file")->required();
    host->add_option("--relay", table_.relays, "Such as ws://localhost:8642/mqtt; may be repeated")
        ->required()
        ->allow_extra_args(false);
    host->add_option("--board", table_.board, "hex or tape");
    host->add_option("--base", table_.site, "The address of the site that will open the invitation")
        ->default_val(std::string(store::defaultSite));

    CLI::App* join = command("join", "Take the first free seat", [this] { return joinTable(table_); }, table);
    join->add_option("link", table_.source, "The invitation")->required();

    for (CLI::App* sub : {host, join}) {
      sub->add_option("--seat", table_.seat, "random, recruit, veteran or marshal")->required();
      sub->add_option("--pause", table_.pause, "Milliseconds to wait before each answer")
          ->check(CLI::Range(0, 3'600'000));
      sub->add_option("--patience", table_.patience, "Seconds to go on trying without a relay or a table")
          ->check(CLI::Range(1, 86'400))
          ->capture_default_str();
      sub->add_flag("--traffic", table_.traffic, "At the end, say on standard error how many bytes were moved");
    }
  }

  void addDocumentCommands() {
    command("scenarios", "List the scenarios that are built in", scenarios);
    CLI::App* sub = command("link", "Print the share link of a file", [this] { return link(source_, site_); });
    sub->add_option("file", source_)->required();
    sub->add_option("--base", site_, "The address of the site that will open it")->capture_default_str();
    sub = command("open", "Print a battle, roster or scenario as its JSON file", [this] { return open(source_); });
    sub->add_option("link-or-file", source_)->required();
    sub = command("status", "Where a battle stands", [this] { return status(source_); });
    sub->add_option("link-or-file", source_)->required();
  }

  CLI::App app_{"Mettle's rules and saves, from the command line", "mettle-cli"};
  std::function<Report()> chosen_;
  bool json_ = false;
  SheetRequest sheet_;
  RollRequest roll_;
  AttackOddsRequest attack_;
  BravadoOddsRequest bravado_;
  CheckOddsRequest check_;
  SimulateRequest simulate_;
  DelveRequest delve_;
  StrengthRequest strength_;
  TuneRequest tune_;
  PricesRequest prices_;
  CampaignRequest campaign_;
  TableRequest table_;
  std::string source_;
  std::string site_{store::defaultSite};
};

}  // namespace
}  // namespace mettle::cli

int main(int count, char** arguments) {
  try {
    return mettle::cli::CommandLine().run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "mettle-cli: " << error.what() << '\n';
    return 1;
  }
}
