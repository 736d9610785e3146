// Storage never stops play, and two tabs keep their own games.
import { expect, Site, test } from "./site.ts";

// biome-ignore format: the first release's keys, then today's
const KEYS = [
  "game.nim", "previous.nim", "game.letters", "draft.letters",
  "settings", "tab", "last.nim", "replaced.nim", "seen.nim", "typed.letters", "item.a",
];

const MISHAPS = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (const store of [localStorage, sessionStorage]) {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          store.setItem(`${store.length}`, "x".repeat(size));
        } catch {
          // It has no room for that much.
        }
      }
    }
  },
  corrupt: (keys: string[]) => {
    for (const store of [localStorage, sessionStorage]) {
      for (const key of keys) store.setItem(`plyground.${key}`, '1\n{"%\n\ud800?=&\n\n\n\n255 255');
    }
  },
};

for (const [name, mishap] of Object.entries(MISHAPS)) {
  test(`storage that is ${name} never stops play`, async ({ site, page }) => {
    await page.addInitScript(mishap, KEYS);
    await site.open("nim");
    await site.button("Dark theme").click();
    await site.onBoard("Take 3").first().click();
    await expect(site.moves).toHaveCount(2);
    await page.getByRole("link", { name: "Letters" }).click();
    await site.tab("Edit").click();
    await page.getByRole("textbox", { name: "Words" }).fill("rose 4");
    await site.expectKey("words", "rose:4");
    await page.getByRole("link", { name: "Nim" }).click();
    await expect(site.moves).toHaveCount(2);
    await expect.poll(() => site.key("moves")).toMatch(/^3,\d$/);
    await page.reload();
    await expect(site.moves).toHaveCount(2);
  });
}

test("a saved game that is damaged opens as far as it is valid", async ({ site, page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("plyground.game.nim", "nim?heaps=9&seats=human,human&moves=1,2,\u0000"),
  );
  await site.open("nim");
  await expect(page.getByRole("alert")).toContainText("Move 3");
  await site.onBoard("Take 1").first().click();
  await site.expectKey("moves", "1,2,1");
});

test("two tabs do not spoil each other's games or settings", async ({ site, context }) => {
  const second = new Site(await context.newPage());
  await site.open("nim?heaps=9&seats=human,human&moves=1");
  await second.open("nim?heaps=12&seats=human,human&moves=3,3");
  for (const [tab, key] of [
    [site, "2"],
    [second, "1"],
  ] as const) {
    await tab.page.keyboard.type(key);
    await tab.page.getByRole("link", { name: "Mastermind" }).click();
    await expect(tab.status).toContainText("Guess 1");
  }
  await site.button("Dark theme").click();
  await second.button("Français").click();
  await expect(second.status).toContainText("Proposition 1");

  for (const [tab, moves] of [
    [site, ["1", "2"]],
    [second, ["3", "3", "1"]],
  ] as const) {
    await tab.page.reload();
    await tab.page.getByRole("link", { name: "Nim" }).click();
    await expect(tab.moves).toHaveText([...moves]);
    await expect(tab.page.locator("html[lang=fr][data-theme=dark]")).toBeAttached();
  }
});

for (const name of ["blocked", "full"] as const) {
  test(`storage that is ${name} says so, and the work can still be exported`, async ({
    site,
    page,
  }) => {
    const warning = page.getByText("Your work is not being kept.");
    await page.addInitScript(MISHAPS[name]);
    await site.open("nim?heaps=9&seats=human,human");
    await expect(warning).toBeHidden();
    await page.keyboard.type("2");
    await expect(warning).toBeVisible();
    await page.getByRole("link", { name: "Export it from My work" }).click();
    await expect(site.item("Nim")).toContainText("1 move");
    await expect(warning).toBeVisible();
    expect(await site.saved("Export")).toContain("moves=2");
  });
}
