#include "ui/home/program.hpp"

int main() { return mettle::runProgram(mettle::ui::newShell, std::nullopt); }
