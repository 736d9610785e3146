// A worker or a page that fails says so, and the game is intact.
import { expect, type Site, test } from "./site.ts";

/** Each takes the place of the worker's next job. */
const FAILURES = {
  crashes: "throw new WebAssembly.RuntimeError('unreachable')",
  "runs out of memory": "new WebAssembly.Memory({ initial: 1, maximum: 1 }).grow(1)",
  "answers nonsense": "postMessage(new Uint8Array([255]))",
};

/** Until the returned function is called, every worker fails at its job. */
async function sabotage({ page }: Site, failure: string) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const isSpoilt = message instanceof Uint8Array && !("mended" in window);
      Reflect.apply(post, this, [isSpoilt ? "fail" : message]);
    };
  });
  await page.route(/simd-.*\.js/, async (route) => {
    const trap = `addEventListener("message", (event) => {
      if (event.data === "fail") { event.stopImmediatePropagation(); ${failure}; }
    });`;
    await route.fulfill({ body: trap + (await (await route.fetch()).text()) });
  });
  return () => page.evaluate(() => Reflect.set(window, "mended", true));
}

for (const [name, failure] of Object.entries(FAILURES)) {
  test(`a worker that ${name} gives a message and Retry, and the game goes on`, async ({
    site,
  }) => {
    const mend = await sabotage(site, failure);
    await site.open("nim?heaps=12&seats=human,best&moves=1,1,3");
    await expect(site.status).toContainText("Your game is safe");
    await expect(site.moves).toHaveText(["1", "1", "3"]);
    await mend();
    await site.button("Retry").click();
    await expect(site.moves).toHaveText(["1", "1", "3", "2"]);
  });
}

test("every kind of job has its Retry", async ({ site, page }) => {
  const mend = await sabotage(site, FAILURES.crashes);
  for (const link of [
    "letters?seed=1",
    "letters?pile=AB&words=A&help=yes",
    "nim?heaps=6&view=search",
    "nim?heaps=6&view=compare&sizes=4",
    "nim?heaps=6&view=compare&part=arena&games=2",
    "nim?heaps=6&moves=1&view=review",
    "checkers?view=analyse",
    "mastermind?help=yes",
    "mastermind?seats=evil,hard&moves=1122:1b0w&view=search&why=yes",
    "mastermind?view=search&part=minimax",
    "mastermind?view=statistics&games=5",
    "mastermind?view=puzzles",
    "tree?view=practise",
  ]) {
    await page.goto("about:blank");
    await page.goto(`#/${link}`);
    await expect(page.getByText("Your game is safe").first(), link).toBeVisible();
    await mend();
    await expect(async () => {
      await site.button("Retry").evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
      expect(await page.getByText("Your game is safe").count(), link).toBe(0);
    }).toPass();
  }
});

test("a page that traps says so, and a reload brings the game back", async ({ page }) => {
  await page.goto("#/nim?seats=human,human&moves=1,2");
  await expect(page.locator(".moves .move")).toHaveCount(2);
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(page.getByRole("alert")).toContainText("Reload the page");
  await page.reload();
  await expect(page.locator(".moves .move")).toHaveText(["1", "2"]);
});
