import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { expect, Site, test } from "./site.ts";

/** What a scanner reads in the code on screen. */
async function scan(page: Page) {
  const [side, pixels] = await page
    .getByRole("img", { name: "QR code" })
    .evaluate((code: SVGSVGElement) => {
      const { x, width } = code.viewBox.baseVal;
      const pen = new OffscreenCanvas(4 * width, 4 * width).getContext("2d");
      if (!pen) throw new Error("no canvas");
      pen.fillStyle = "white";
      pen.fillRect(0, 0, 4 * width, 4 * width);
      pen.setTransform(4, 0, 0, 4, -4 * x, -4 * x);
      pen.fillStyle = "black";
      pen.fill(new Path2D(code.querySelector("path")?.getAttribute("d") ?? ""));
      return [4 * width, [...pen.getImageData(0, 0, 4 * width, 4 * width).data]] as const;
    });
  return jsQR.default(new Uint8ClampedArray(pixels), side, side)?.data;
}

test("Mastermind is shared as a challenge, with a score that spoils nothing", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (data) => localStorage.setItem("sent", JSON.stringify(data));
  });
  await site.open("mastermind?seed=7&rows=2&moves=1122,3344");
  await site.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/seed=7&beat=lost:2&v=1$/);
  expect(await scan(page)).toBe(link);
  await site.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^Mastermind: not found in 2.guesses.*\n[●○·→ ]+\nhttp/);
  expect(copied).not.toContain("1122");
  await site.button("Send").click();
  expect(await page.evaluate(() => localStorage.getItem("sent"))).toContain(link);
  await site.button("Look at this").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/moves=1122,3344/);
});

test("with no clipboard API, as on plain http, Copy still copies", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.addInitScript(() => {
    Reflect.set(window, "hiddenClipboard", navigator.clipboard);
    Reflect.deleteProperty(Navigator.prototype, "clipboard");
  });
  await site.open("nim");
  await site.button("Share").click();
  await site.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate("hiddenClipboard.readText()")).toContain("#/nim?heaps=20");
});

test("a link opens with its goal, and help=off holds until the game ends", async ({ site }) => {
  await site.open("nim?heaps=4&seats=human,human&help=off&view=search");
  await expect(site.status).toContainText("Whoever is left with the last match loses.");
  await site.onBoard("Take 1").first().click();
  await expect(site.status).not.toContainText("Whoever");
  for (const name of ["Hint", "Undo", "Show the secret"])
    await expect(site.button(name)).toBeHidden();
  await expect(site.tab("Search")).toBeHidden();
  await expect(site.page.getByLabel("Red")).toBeDisabled();
  await site.onBoard("Take 2").first().click();
  await site.tab("Review").click();
  await expect(site.status).toContainText("blunder");
  await expect(site.page).toHaveTitle("Review · Nim · Plyground");
});

test("two people play by sending the link back and forth", async ({ site, browser }) => {
  await site.open("nim?heaps=5&last=wins");
  await site.button("Share").click();
  await site.button("Your move").click();
  const players = [new Site(await browser.newPage()), site];
  let link = await site.page.getByRole("textbox", { name: "Link" }).inputValue();
  for (const [turn, amount] of [1, 1, 3].entries()) {
    const player = players[turn % 2];
    await player.page.goto(link);
    await expect(player.moves).toHaveCount(turn);
    await player.onBoard(`Take ${amount}`).first().click();
    await player.button("Send the link").click();
    link = await player.page.getByRole("textbox", { name: "Link" }).inputValue();
  }
  await site.page.goto(link);
  await expect(site.status).toContainText("Red wins");
  await players[0].page.close();
});

test("keys do not reach the game behind Share, after a click in it", async ({ site, page }) => {
  await site.open("nim?heaps=9&seats=human,human&moves=1");
  await site.button("Share").click();
  await page.locator("dialog [aria-pressed=false]").first().click();
  await page.keyboard.press("2");
  await page.keyboard.press("Escape");
  await site.onBoard("Take 3").last().click();
  await expect(site.moves).toHaveText(["1", "3"]);
});

test("the snippet embeds a game with no header, which leaves the saved game alone", async ({
  site,
  page,
  baseURL,
}) => {
  await site.open("nim?heaps=9&seats=human,human");
  await site.button("Share").click();
  await page.getByText("Embed it").click();
  const body = await page.getByLabel("HTML").inputValue();
  expect(body).toMatch(/allow="[^"]*web-share/);
  await page.route("**/course", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${baseURL}course`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Take 2" }).first().click();
  await expect(frame.locator(".status")).toContainText("7 left");
  await expect(frame.getByRole("banner")).toHaveCount(0);
  await site.open("nim");
  await expect(site.status).toContainText("9 left");
});
