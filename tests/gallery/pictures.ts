// Takes a picture of each screen, and prints each printout. page.ts makes one page of them.
import { test } from "@playwright/test";
import { layoutFaults } from "../geometry.ts";
import { DISPLAYS, groupsFor, LANGUAGES, nameOf, PAPER, print, show } from "../screens.ts";
import { FOLDER, type Picture } from "./page.ts";

const only = process.env.GALLERY_ONLY ?? "";
const colorScheme = process.env.GALLERY_THEME === "dark" ? "dark" : "light";

for (const display of [...DISPLAYS, PAPER]) {
  test.describe(display.name, () => {
    test.use({ ...display.options, colorScheme, contextOptions: { reducedMotion: "reduce" } });

    for (const lang of LANGUAGES) {
      for (const [group, screens] of Object.entries(groupsFor(display))) {
        test(`${group}, ${lang}`, async ({ page }) => {
          for (const [index, screen] of screens.entries()) {
            if (!nameOf(screen).includes(only)) continue;
            await show(page, screen, lang, display);
            const stem = `${group}-${String(index).padStart(2, "0")}-${display.name}-${lang}`;
            // A dialog covers the window, however long the page is.
            await page.screenshot({ path: `${FOLDER}/${stem}.png`, fullPage: group !== "dialogs" });
            const picture: Picture = {
              screen: nameOf(screen),
              caption: `${display.name}, ${lang}`,
              image: `${stem}.png`,
              file: `${stem}.${display === PAPER ? "pdf" : "png"}`,
              faults: await layoutFaults(page, screen.drawn),
            };
            if (display === PAPER) await print(page, `${FOLDER}/${picture.file}`);
            await test.info().attach("picture", { body: JSON.stringify(picture) });
          }
        });
      }
    }
  });
}
