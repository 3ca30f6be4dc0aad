#include "ui/shell.hpp"

int main() { return mettle::runProgram(mettle::ui::newShell, std::nullopt); }
