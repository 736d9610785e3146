// Homework, from setting it to its marks. web/homework/tests has the marking and the formats.
import type { Browser, Page } from "@playwright/test";
import { solution } from "./programs.ts";
import { expect, lessonPages, PHONE, Site, test } from "./site.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const sent = (page: Page) => page.getByRole("textbox", { name: "Link" }).inputValue();

async function pupilsPhone(browser: Browser, assignment: string, name: string) {
  const site = new Site(await (await browser.newContext(PHONE)).newPage());
  await site.page.goto(assignment);
  await begin(site, name);
  return site;
}

async function begin({ page }: Site, name: string) {
  await page.getByLabel("Your first name").fill(name);
  await page.keyboard.press("Enter");
}

async function fillTheTree(site: Site, values: Record<string, string>) {
  for (const [node, value] of Object.entries(values))
    await site.page.getByLabel(`Value, at ${node}`, { exact: true }).fill(value);
}

async function writeTheProgram(site: Site, program: string, part: string) {
  await site.tap(link(site.page, "Open task 2"));
  await site.page.setInputFiles("[type=file]", {
    name: "nim.py",
    mimeType: "text/plain",
    buffer: Buffer.from(program),
  });
  await expect(site.page.getByRole("textbox")).toContainText(part);
  await site.tap(link(site.page, "Tasks"));
}

async function handIn(site: Site) {
  await site.tap(link(site.page, "Hand in"));
  return sent(site.page);
}

test("a test is set from Share, done by two pupils on one phone, and marked", async ({
  site,
  page,
  browser,
}) => {
  await site.open("tree?nodes=[[5,6],[3,9]]&view=practise&answers=v:5");
  await site.button("Share").click();
  await link(page, "Add to homework").click();
  await site.button("Start a new assignment with it").dblclick();
  await page.getByLabel("Title").fill("Week <1>");
  await page.getByLabel("It is").selectOption("A test, with neither");
  await page.getByLabel("Due on").fill("2020-01-15");
  await site.button("A Nim position to win").press("Enter");
  await expect(page.locator(".homework-task")).toHaveCount(2);
  await site.button("Send").click();
  const assignment = await sent(page);

  const phone = await pupilsPhone(browser, assignment, "=Pupil 1");
  await phone.tap(link(phone.page, "Open task 1"));
  await expect(phone.page.getByLabel("Value, at the root")).toHaveValue("");
  await expect(phone.button(/Check|I have finished|New leaves|Search/)).toHaveCount(0);
  await fillTheTree(phone, { "node 1": "5", "node 2": "3", "the root": "5" });
  await phone.page.reload();
  await expect(phone.page.getByLabel("Value, at node 2")).toHaveValue("3");
  await phone.page.goBack();
  await phone.tap(link(phone.page, "Open task 2"));
  const otherTab = await phone.page.context().newPage();
  await otherTab.goto(phone.page.url());
  await expect(otherTab.locator(".status")).toContainText("Your move");
  // The computer always takes one from a lost position.
  for (const take of [1, 3, 3, 3]) {
    await expect(phone.status).toContainText("Your move");
    await phone.tap(phone.onBoard(`Take ${take}`).last());
    await expect(phone.status).not.toContainText("Your move");
  }
  await expect(phone.button(/Play again|Undo|Review it|Start/)).toHaveCount(0);
  await expect(otherTab.locator(".status")).toContainText(/You w[io]n/);
  await otherTab.close();
  await phone.tap(link(phone.page, "Tasks"));
  await expect(phone.page.getByText("✓ answered")).toHaveCount(2);
  const first = await handIn(phone);
  await expect(phone.page.locator(".quoted-code").first()).toHaveText("v1:5,v2:3,v:5");
  const file = await phone.saved("Save it as a file");

  await phone.tap(link(phone.page, "Back to the tasks"));
  await phone.tap(link(phone.page, "Not you?"));
  await begin(phone, "Pupil 2");
  await expect(phone.page.getByText("to do")).toHaveCount(2);
  const second = await handIn(phone);
  expect(
    await phone.page.evaluate(() => Object.keys(localStorage).filter((it) => /item|last/.test(it))),
  ).toHaveLength(2);

  await site.button("Mark").click();
  const wrapped = first.replaceAll(/.{60}/g, "$&\n> ");
  await page
    .getByRole("textbox")
    .fill(`Dear teacher,\n> ${wrapped}\n\nand ${second.slice(0, -30)}`);
  await site.button("Mark them").click();
  await expect(page.locator(".set-aside")).toContainText(/Pupil 2.*cut short/);
  await page.setInputFiles(
    "[type=file]",
    [file, second].map((text, at) => ({
      name: `${at}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await expect(page.locator(".marks tbody tr")).toHaveText([
    "=Pupil 1late, received twice3.7558.75",
    "Pupil 2late000",
  ]);
  await expect(page.locator(".set-aside")).toHaveCount(0);

  await link(page, "3.75").click();
  await expect(site.status).toContainText("Look at branch 2.2");
  await page.getByLabel("Points").fill("4,5");
  await page.getByLabel("Points").fill("45");
  await expect(
    page.getByRole("alert").filter({ hasText: "From 0 to 5. It is still 4.5." }),
  ).toBeVisible();
  await page.goBack();
  await expect(link(page, "4.5*")).toBeVisible();
  await page.reload();
  await site.button("Français").click();
  expect((await site.saved("Notes (CSV)")).split("\r\n")[1]).toMatch(
    /^"'=Pupil 1";4,5;5;9,5;10;"20\d\d-\d\d-\d\d";"en retard/,
  );
  await link(page, /^Exercice 1.*coupure oubliée/).click();
  await expect(page.locator(".task-bar")).not.toContainText("Pupil");
  await site.open("mine?kind=assignment");
  await expect(site.item("Week <1>")).toHaveCount(1);
});

test("practice is drawn for each pupil, checks itself, and its program is run when the teacher asks", async ({
  site,
  page,
  browser,
}) => {
  await site.open("homework");
  await site.button("New assignment").click();
  await page.getByLabel("The tasks are").selectOption("Drawn from each pupil’s name");
  await site.button("An alpha-beta tree").press("Enter");
  await expect(page.locator(".homework-task")).toHaveCount(1);
  await page.getByText("A coding exercise").click();
  await site.button("Nim’s rule").press("Enter");
  await expect(page.locator(".homework-task")).toHaveCount(2);
  await site.button("Send").click();
  const assignment = await sent(page);

  const phone = await pupilsPhone(browser, assignment, "Pupil 1");
  const leaves = async () => {
    await phone.tap(link(phone.page, "Open task 1"));
    await expect(phone.page.locator(".scene .leaf")).toHaveCount(8);
    return phone.page.locator(".scene .leaf").allTextContents();
  };
  const mine = await leaves();
  await phone.tap(phone.button("Check"));
  await phone.tap(phone.button("Show me"));
  await phone.tap(phone.button("Back to the task"));
  await phone.tap(link(phone.page, "Tasks"));
  await writeTheProgram(phone, solution("nim"), "return extra");
  const done = await handIn(phone);
  await phone.page.goto(assignment);
  await begin(phone, "Pupil 2");
  expect(await leaves()).not.toEqual(mine);
  const handIns = [done];
  for (const name of ["Pupil 3", "Pupil 4"]) {
    await phone.page.goto(assignment);
    await begin(phone, name);
    await writeTheProgram(phone, "def choose(position):\n    return 1 / 0\n", "1 / 0");
    handIns.push(await handIn(phone));
  }

  await page.goto(done);
  await site.button(/^Mark it/).click();
  await expect(page.locator(".marks tbody tr")).toContainText("a program has not been run");
  await page.getByRole("textbox").fill(handIns.join("\n"));
  await site.button("Mark them").click();
  await expect(page.getByText("3 programs are still to run")).toBeVisible();
  await site.button("Run them").click();
  await expect(page.locator(".marks tbody tr")).toHaveText([
    "Pupil 1received twice055",
    "Pupil 3000",
    "Pupil 4000",
  ]);
});

test("each ready assignment of the Teach page can be copied, and printed with its keys", async ({
  site,
  page,
}) => {
  await page.goto(String(lessonPages("en").find((it) => it.endsWith("/teach.html"))));
  const addresses = await page
    .locator("a[href*='ready=']")
    .evaluateAll((links) => links.map((it) => it.getAttribute("href")));
  expect(new Set(addresses).size).toBe(11);
  for (const address of new Set(addresses)) {
    await site.open(String(address).split("#/")[1]);
    await site.button("Make my own copy").press("Enter");
    await expect(page.getByLabel("Points for task 2")).toBeVisible();
    const tasks = await page.locator(".homework-task").count();
    await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
    await site.button("Print").press("Enter");
    await expect(page.locator(".answer-keys .printed-task")).toHaveCount(tasks);
    await expect(page.locator(".placeholder")).toHaveCount(0);
  }
});
