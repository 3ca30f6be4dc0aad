#include <CLI/CLI.hpp>
#include <iostream>

#include "core/version.hpp"
#include "store/files.hpp"
#include "ui/home/program.hpp"

int main(int count, char** arguments) {
  using namespace mettle;
  try {
    CLI::App app("A wargame table that knows the rules", "mettle");
    app.set_version_flag("--version", std::string(productVersion()));
    std::optional<std::string> source;
    app.add_option("link-or-file", source, "A battle, roster or scenario to open");
    CLI11_PARSE(app, count, app.ensure_utf8(arguments));
    // A mistyped argument comes from a terminal, and is answered there.
    if (const auto failure =
            source && !store::isFile(*source) ? failureOf([&] { store::readLinkOrFile(*source); }) : std::nullopt) {
      std::cerr << "mettle: " << *failure << '\n';
      return 1;
    }

    if (source) source = store::readLinkOrFile(*source);
    return runProgram(ui::newShell, source);
  } catch (const std::exception& error) {
    std::cerr << "mettle: " << error.what() << '\n';
    showFailure(error.what());
    return 1;
  }
}
