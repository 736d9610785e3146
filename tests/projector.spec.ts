import { SCREENS, show } from "./screens.ts";
import { expect, PROJECTORS, scrolling, test } from "./site.ts";
import { shareOf } from "./thorough.ts";

for (const viewport of PROJECTORS) {
  test(`no screen scrolls, and the type is large: ${viewport.width}`, async ({
    site: { page },
  }) => {
    await page.setViewportSize(viewport);
    const found = [];
    // The smaller projector is the tighter fit, and gets every screen.
    for (const screen of shareOf(SCREENS, viewport.width > 1024 ? 3 : 1)) {
      await show(page, screen, "fr", {
        name: "projector",
        options: { viewport },
        isProjector: true,
      });
      found.push(
        ...(await scrolling(page, ".top, .tabs, .work, .side")).map(
          (part) => `${screen.link}: ${part}`,
        ),
      );
    }
    expect(found).toEqual([]);
    const size = await page.evaluate(() =>
      Number.parseFloat(getComputedStyle(document.body).fontSize),
    );
    expect(size).toBeGreaterThan(viewport.height / 38);
  });
}

test("the button goes full screen, a clicker plays, and ? lists the keys", async ({
  site,
  page,
}) => {
  await site.open("nim?heaps=4");
  await site.button("Projector mode").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await page.keyboard.press("PageDown");
  await expect(site.status).toContainText("Hint: take 3");
  await page.keyboard.press("PageDown");
  await expect(site.status).toContainText("You win!");
  await page.keyboard.press("PageUp");
  await expect(site.status).toContainText("4 left");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Page Down");
  await site.button("Close").click();
  expect(await site.sharedLink()).not.toContain("projector");
  await page.getByRole("link", { name: "Letters" }).click();
  await site.expectKey("projector", "1");
});

test("after a click on the screen button, Space runs the search", async ({ site, page }) => {
  await site.open("tree?view=search");
  await site.expectStep(1);
  await site.button("Projector mode").click();
  await page.keyboard.press("Space");
  await expect(page.getByRole("slider")).not.toHaveValue("0");
  await expect(page.locator("html")).toHaveClass(/projector/);
});

test("in a lesson too, Space leaves projector mode on", async ({ page }) => {
  await page.goto("learn/en/nim.html#2");
  await page.getByRole("button", { name: "Projector" }).click();
  await page.keyboard.press("Space");
  await expect(page.locator("html")).toHaveClass(/projector/);
});

test("the arena's players can be chosen on a projector", async ({ site, page }) => {
  await site.open("nim?view=compare&part=arena&projector=1");
  await page.getByLabel("Player A").selectOption("best");
  await site.expectKey("entrants", "best,easy");
});
