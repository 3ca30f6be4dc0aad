// Steps on a company's screen that several tests take.

/** Takes the plain next step: reads the news, makes the first choice, or has the computer fight. */
export async function goOn(table) {
  for (const name of [/^Take the/, "Carry on", /^(Roll for|Roll 2d6|So be it)/]) {
    if (await table.has(name)) return table.press(name);
  }
  if (!(await table.has("Leave it to the computer"))) return table.press(/^(March |Set out)/);

  await table.press("Leave it to the computer");
  await table.shows(/^Battle \d+ of the company/);
}
