import { expect, type Site, test } from "./site.ts";

const PUZZLE = "letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1";
const box = (site: Site) => site.page.getByRole("textbox", { name: "Words", exact: true });

test("the secret is the final score after each pick", async ({ site }) => {
  await site.open(PUZZLE);
  await site.button("Show the secret").click();
  await expect(site.page.locator(".ending")).toHaveText(["1–0", "4–1"]);
  await expect(site.page.locator(".pick.best")).toContainText("Take S");
});

test("each leaf of the search shows both hands and both scores", async ({ site }) => {
  await site.open(`${PUZZLE}&view=search&step=leave`);
  await expect(site.page.locator(".scene .caption").first()).toHaveText("AR 1");
  await expect(site.page.locator(".scene .caption").nth(1)).toHaveText("SE 4");
});

test("a pasted list gets a pile, and is shared by link", async ({ site, browser }) => {
  await site.open("letters?view=edit");
  await box(site).fill('Mots de la semaine\nMot;Points\nÉté;3\n"l\'île";5\nlit\n');
  await expect(site.status).toContainText("3 words, 6 letters");
  await expect(site.status).toContainText("“Mots de la semaine”, is taken as a title");
  await site.button("Share as a link").click();
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await site.page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(elsewhere.locator(".word-list .spelling")).toHaveText(["Été", "l'île", "lit"]);
  await expect(elsewhere.locator(".word-list .worth")).toHaveText(["3", "5", "3"]);
  await elsewhere.close();
});

test("a fault names its line, and what was typed stays, even over a reload", async ({ site }) => {
  await site.open(`${PUZZLE}&view=edit`);
  await box(site).fill("sa 2\nzoo 1\nre 2,5");
  await expect(site.page.locator("#text-error")).toContainText(/Line 3: .*, not “2,5”/);
  await site.page.reload();
  await expect(box(site)).toHaveValue("sa 2\nzoo 1\nre 2,5");
  await site.button("Go to line 3").click();
  await site.page.keyboard.type("-es");
  await expect(site.status).toContainText("cannot spell: “zoo” (no O or Z)");
  expect(await site.saved("Puzzle file")).toBe("4 3\nA S R E\nsa 2\nzoo 1\n-es 2\n");
  expect(await site.saved("Words (CSV)")).toContain(`"'-es",2`);
  await site.page.getByLabel("The pile").fill("ASA");
  await expect(site.page.locator("#pile-error")).toHaveText("“A” is given twice.");
});

test("a file is opened or dropped, whatever its encoding", async ({ site }) => {
  await site.open(`${PUZZLE}&view=edit`);
  const buffer = Buffer.from("\ufeff2 1\r\nO E\r\nœ 7\r\n", "utf16le");
  await site.page.getByLabel("Open a file").setInputFiles({ name: "a.txt", mimeType: "", buffer });
  await site.expectKey("words", "œ:7");
  await site.expectKey("pile", "OE");
  const dataTransfer = await site.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array([0xe9, 0x9c])], "b.csv"));
    return data;
  });
  await box(site).dispatchEvent("drop", { dataTransfer });
  await expect(box(site)).toHaveValue("éœ");
  await site.button("Put the earlier text back").click();
  await site.expectKey("words", "œ:7");
});

test("a deal that is replaced, and at once asked for again, still comes", async ({
  site,
  page,
}) => {
  await site.open("letters?view=edit");
  const words = page.getByRole("textbox", { name: "Words" });
  await words.fill("rose\nlys");
  await expect(site.status).toContainText("2 words");
  await words.evaluate(async (field: HTMLTextAreaElement) => {
    const type = async (text: string) => {
      field.value = text;
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      for (let turns = 0; turns < 20; turns++) await Promise.resolve();
    };
    // The order is held back, so that the deal is still awaited when the next two keys come.
    const post = Worker.prototype.postMessage;
    const send = await new Promise<() => void>((ordered) => {
      Worker.prototype.postMessage = function (order) {
        Worker.prototype.postMessage = post;
        ordered(() => this.postMessage(order));
      };
      void type("rose\nlys\niris");
    });
    await new Promise((idle) => setTimeout(idle, 100));
    // On a slow machine, Yew lets the next key in between a drawing and its effects.
    const now = Date.now;
    let time = now();
    Date.now = () => (time += 20);
    await type("rose\nlys\niriss");
    Date.now = now;
    await type("rose\nlys\niris");
    send();
  });
  await expect(site.status).toContainText("3 words");
  await expect(site.button("Play with these words")).toBeEnabled();
});
