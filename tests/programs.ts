// Programs for the tests of the Code tab.
import { readFileSync } from "node:fs";

/** By its file's name in web/coding/exercises. */
export const solution = (name: string) =>
  readFileSync(`web/coding/exercises/${name}.py`, "utf8").replaceAll(
    /^ *# (end of )?solution\n/gm,
    "",
  );

/** The end of a link that holds a program. */
export const holding = (program: string) => `view=code&program=${encodeURIComponent(program)}`;
