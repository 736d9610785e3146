// What users type stays text, and the policy would stop it if it did not.
import { expect, lessonPages, test } from "./site.ts";

const MARKUP = '"><img src=x onerror=f()>';
const encoded = encodeURIComponent(MARKUP);

test("markup in a link shows as text", async ({ site, page }) => {
  for (const link of [
    `${encoded}?v=1`,
    `nim?heaps=${encoded}&v=1`,
    `checkers?moves=${encoded}&v=1`,
    `letters?pile=AB&words=${encoded}:1`,
  ]) {
    await site.settleOn(link);
    await expect(page.getByRole("alert").first()).toContainText(MARKUP);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("markup in a team's name shows as text, and travels as text", async ({ site, page }) => {
  await site.open("nim?seats=human,human&view=simple");
  await page.getByLabel("Team name: Red").fill(MARKUP);
  await site.expectKey("team1", MARKUP);
  await page.reload();
  await expect(page.getByRole("status")).toHaveText(`${MARKUP}, your turn`);
  await site.button("Leave simple mode").click();
  await site.button("Share").click();
  await page.getByText("Embed it").click();
  await expect(page.getByLabel("HTML", { exact: true })).toHaveValue(
    /^<iframe src="[^"<>]*" title/,
  );
  await expect(page.locator("img")).toHaveCount(0);
});

test("markup in a word is quoted as text", async ({ site, page }) => {
  await site.open("letters?pile=AB&words=A&view=edit");
  await page.getByRole("textbox", { name: "Words" }).fill("ab 1\nba <img/src=x> 2");
  await site.expectKey("words", "ab:1,ba:2");
  await expect(page.locator("img")).toHaveCount(0);
  await page.getByRole("textbox", { name: "Words" }).fill("ab 1\nba <img/src=x");
  await expect(page.locator("#text-error")).toContainText("“<img/src=x”");
  await expect(page.locator("img")).toHaveCount(0);
});

test("every page has a strict policy", async ({ request }) => {
  for (const address of ["", ...lessonPages("en"), ...lessonPages("fr")]) {
    const page = await (await request.get(address)).text();
    const policy = page.match(/Content-Security-Policy"\s+content="([^"]*)"/)?.[1] ?? "";
    expect(policy, address).toMatch(/default-src 'none'.*base-uri 'none'/s);
    const sources = policy.split(";").flatMap((rule) => rule.trim().split(/\s+/).slice(1));
    // The one inline script is that of Python's sandbox.
    const others = sources.filter(
      (it) => !["'none'", "'self'", "'wasm-unsafe-eval'", "blob:"].includes(it),
    );
    expect(others, address).toEqual(
      address ? [] : [expect.stringMatching(/^'sha256-[\w+/]{43}='$/)],
    );
  }
});

test("the policy blocks an inline script", async ({ page }) => {
  await page.goto("");
  const ran = await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "document.body.dataset.ran = 'yes'";
    document.body.append(script);
    return document.body.dataset.ran;
  });
  expect(ran).toBeUndefined();
});
