#include <CLI/CLI.hpp>
#include <iostream>

#include "store/files.hpp"
#include "ui/shell.hpp"

int main(int count, char** arguments) {
  using namespace mettle;
  try {
    CLI::App app("A wargame table that knows the rules", "mettle");
    std::optional<std::string> source;
    app.add_option("link-or-file", source, "A battle, roster or scenario to open");
    CLI11_PARSE(app, count, app.ensure_utf8(arguments));
    if (source) source = store::readLinkOrFile(*source);
    return runProgram(ui::newShell, source);
  } catch (const std::exception& error) {
    std::cerr << "mettle: " << error.what() << '\n';
    return 1;
  }
}
