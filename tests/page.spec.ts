// What must hold on every page.
import { expect, PHONE, scrolling, test } from "./site.ts";

const GAMES = ["mastermind", "nim", "checkers", "letters"];

test("each game is one click from the home page", async ({ site, page }) => {
  for (const index of GAMES.keys()) {
    await site.open("");
    await page.locator(".game-cards").getByRole("link").nth(index).click();
    await expect(page.locator(`.${GAMES[index]} .stage .board`)).toBeVisible();
  }
});

for (const game of GAMES) {
  test(`everything clickable has a name: ${game}`, async ({ site, page }) => {
    await site.open(game);
    await site.button("Options").click();
    const form = await page.getByRole("dialog").ariaSnapshot();
    await site.button("Close").click();
    const screen = await page.locator("body").ariaSnapshot();
    expect(screen).toContain('button "Undo"');
    expect(`${form}\n${screen}`).not.toMatch(/- (button|link|combobox|textbox|spinbutton)(?! ")/);
  });
}

test("the language and the theme are kept", async ({ site, page }) => {
  await site.open("nim");
  await site.button("Dark theme").click();
  await site.button("Français").click();
  await page.reload();
  await expect(site.status).toContainText("À vous de jouer");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a browser without WebAssembly gets a sentence", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("");
  await expect(page.getByText("Plyground needs WebAssembly")).toBeVisible();
});

test.describe("on a phone, in French", () => {
  test.use({ ...PHONE, locale: "fr-FR" });

  for (const game of GAMES) {
    test(`the turn line, the board and the buttons fit: ${game}`, async ({ site, page }) => {
      await site.open(game);
      for (const part of [site.status, page.locator(".stage"), site.button("Nouvelle partie")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  }
});

for (const game of GAMES) {
  test(`Tab goes through the board and on to the buttons: ${game}`, async ({ site, page }) => {
    await site.open(game);
    const hint = site.button("Hint");
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if (await hint.evaluate((button) => button === document.activeElement)) break;
    }
    await expect(hint).toBeFocused();
  });
}

test("a double click plays one move", async ({ site }) => {
  await site.open("nim?seats=human,human");
  await site.page.locator(".takes").getByRole("button", { name: "Take 3" }).dblclick();
  await site.onBoard("Take 1").first().click();
  await expect(site.moves).toHaveText(["3", "1"]);
});

test("the header fits at every width", async ({ site, page }) => {
  await site.open("nim?lang=fr");
  for (const width of [961, 1024, 1121, 1249]) {
    await page.setViewportSize({ width, height: 768 });
    await expect.poll(() => scrolling(page, ".top, .top nav")).toEqual([]);
  }
});

test("a browser that is too old for the styles gets an apology", async ({ page }) => {
  await page.addInitScript(() => Reflect.set(CSS, "supports", () => false));
  await page.goto("");
  await expect(page.getByText("this browser is too old")).toBeVisible();
});

test("a drag from a dialog to beside it leaves it open", async ({ site, page }) => {
  await site.open("nim");
  await site.button("Share").click();
  await page.getByRole("heading", { name: "Share" }).hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await site.button("Do it yourself").click();
  await page.mouse.click(5, 300);
  await expect(page.getByRole("dialog")).toBeHidden();
});
