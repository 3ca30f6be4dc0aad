import { execFileSync } from "node:child_process";
import { scratchFile } from "../support/programs.js";

/** The text of each sheet of what the program last sent to the printer. */
export async function printed(table, format) {
  const sheet = await table.page.context().newPage();
  await sheet.setContent(await table.page.locator("iframe").getAttribute("srcdoc"));
  await sheet.pdf({ path: scratchFile("print.pdf"), format, preferCSSPageSize: false });
  await sheet.close();
  return execFileSync("pdftotext", ["-raw", scratchFile("print.pdf"), "-"], { encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}
