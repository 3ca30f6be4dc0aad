#include "ui/reference/credits.hpp"

#include "content/rulebook.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

bool creditsDialog(Ui& ui) {
  struct Credit {
    std::string_view heading;
    std::string_view text;
  };
  static constexpr auto credits = std::to_array<Credit>({
      {"Mettle",
       "An unofficial table for these games, not endorsed by their authors. Its code is under the MIT licence."},
      {"Brigandine", content::brigandineCredit},
      {"Bravado!", content::bravadoCredit},
      {"Icons",
       "From game-icons.net, by Lorc, Delapouite, Skoll, Caro Asercion, Carl Olsen and its other artists, under CC BY "
       "3.0."},
      {"Type", "Alegreya and Alegreya Sans, by the Alegreya project's authors, under the SIL Open Font License."},
      {"Libraries",
       "Dear ImGui, SDL, FLTK, cereal, RapidJSON, {fmt}, zlib, UTF8-CPP, libb2, libsodium, MQTT.js, Eclipse Paho, "
       "OpenSSL, Nayuki's QR Code generator, CLI11 and Emscripten."},
  });

  return dialog(ui, "Credits", 540, [&](Rect& column) {
    for (const Credit& credit : credits) {
      caption(ui, column, credit.heading);
      column.top -= 4;
      ui.paragraph(column, credit.text, sans(16, ui.surface.text), 8);
    }
  });
}

}  // namespace mettle::ui
