import { layoutFaults } from "./geometry.ts";
import { DISPLAYS, groupsFor, LANGUAGES, nameOf, PAPER, show } from "./screens.ts";
import { expect, test } from "./site.ts";
import { IS_THOROUGH, shareOf } from "./thorough.ts";

/** French is the longer, and so has the smaller displays. The largest is left to a thorough run. */
const USUAL_LANGUAGES: Record<string, string[]> = {
  phone: ["fr"],
  laptop: ["en"],
  "projector-1024": ["fr"],
  "projector-1920": [],
  paper: LANGUAGES,
};

for (const [place, display] of [...DISPLAYS, PAPER].entries()) {
  test.describe(display.name, () => {
    test.use({ ...display.options, contextOptions: { reducedMotion: "reduce" } });

    for (const lang of IS_THOROUGH ? LANGUAGES : USUAL_LANGUAGES[display.name]) {
      for (const [group, screens] of Object.entries(groupsFor(display))) {
        test(`all can be seen and pressed: ${group}, ${lang}`, async ({ site: { page } }) => {
          test.setTimeout(20_000 * screens.length);
          // The lessons' steps are much alike, so three displays share them out.
          for (const screen of shareOf(screens, group === "lessons" ? 3 : 1, place)) {
            await show(page, screen, lang, display);
            const faults = () => layoutFaults(page, screen.drawn);
            await expect.configure({ soft: true }).poll(faults, nameOf(screen)).toEqual([]);
          }
        });
      }
    }
  });
}

const BOX = "width: 60px; height: 40px";
const OVER = `position: absolute; inset: 0; ${BOX}`;

for (const [fault, markup] of Object.entries({
  "main .subject is missing": "Words",
  "has no size": `<svg class="subject" style="display: none"></svg>`,
  "is 8 px high": `<ol style="height: 8px; overflow-y: auto"><li>One</li><li>Two</li></ol>`,
  "scrolls sideways": `<div style="${BOX}; overflow: auto"><hr style="width: 90px"></div>`,
  "past its end": `<hr style="position: absolute; top: 2000px">`,
  "is clipped by div": `<div style="${BOX}; overflow: hidden">Unbreakablewords</div>`,
  "is clipped by button": `<button style="${BOX}">Unbreakablewords</button>`,
  "is clipped by its list": `<select style="${BOX}"><option>A long choice</option></select>`,
  "is clipped by its field": `<input style="${BOX}" value="A long answer">`,
  "is covered by div": `<span>Words</span><div style="${OVER}; background: red"></div>`,
  overlaps: `Words<div style="${OVER}; top: 8px">Others</div>`,
  "hits div": `<button>Go</button><div style="${OVER}"></div>`,
  "cannot be scrolled to": `<input style="position: fixed; top: -90px">`,
})) {
  test(`the check itself finds: ${fault}`, async ({ page }) => {
    await page.setContent(`<!doctype html><main>${markup}</main>`);
    expect(await layoutFaults(page, ["main", "main .subject"])).toContainEqual(
      expect.stringContaining(fault),
    );
  });
}
