// The gallery's page: a row of pictures for each screen, with what the geometry check found in each.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";
import escapeHtml from "escape-html";

export const FOLDER = "target/gallery";

export type Picture = {
  screen: string;
  caption: string;
  image: string;
  /** What a click opens: the picture at full size, or the PDF. */
  file: string;
  faults: string[];
};

const STYLE = `
  body { margin: 1rem; font-family: system-ui, sans-serif; }
  h2 { font-size: 1rem; overflow-wrap: anywhere; }
  section { display: flex; flex-wrap: wrap; gap: 1rem; }
  figure { margin: 0; }
  img { height: 20rem; border: 1px solid #888; }
  li { max-width: 20rem; color: #b3321a; }`;

function figure({ caption, image, file, faults }: Picture) {
  const found = faults.map((fault) => `<li>${escapeHtml(fault)}</li>`).join("\n");
  const picture = `<a href="${file}"><img src="${image}" alt="${caption}" loading="lazy"></a>`;
  return `<figure>${picture}<figcaption>${caption}<ul>${found}</ul></figcaption></figure>`;
}

export default class GalleryPage implements Reporter {
  readonly #pictures: Picture[] = [];

  onBegin() {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
  }

  onTestEnd(_test: TestCase, { attachments }: TestResult) {
    const pictures = attachments.filter(({ name }) => name === "picture");
    this.#pictures.push(...pictures.map(({ body }) => JSON.parse(String(body))));
  }

  onEnd() {
    const pictures = this.#pictures.toSorted((one, other) => one.image.localeCompare(other.image));
    const rows = [...new Set(pictures.map(({ screen }) => screen))].map((screen) => {
      const figures = pictures.filter((it) => it.screen === screen).map(figure);
      return `<h2>${escapeHtml(screen)}</h2>\n<section>${figures.join("\n")}</section>`;
    });
    const faulty = pictures.filter(({ faults }) => faults.length > 0).length;
    const summary = `${pictures.length} pictures, ${faulty} with faults`;
    const head = `<!doctype html><meta charset="utf-8"><title>Gallery</title><style>${STYLE}</style>`;
    writeFileSync(`${FOLDER}/index.html`, [head, `<h1>${summary}</h1>`, ...rows].join("\n"));
    console.log(`${summary}: ${FOLDER}/index.html`);
  }
}
