// All that the Code tab calls. web/study/src/code/script.rs is the other side.
import { download, type Files } from "./download.ts";
import { Editor } from "./editor.ts";
import { Sandbox } from "./sandbox.ts";

let prepared: Promise<Files> | undefined;
let share = 0;

/** Python takes seconds to start, so it does that once. Each sandbox begins as a copy of its memory. */
function prepare() {
  prepared ??= download((received) => {
    share = received;
  }).then(async (files) => {
    const first = new Sandbox(() => {});
    const snapshot = await first.start(files);
    first.stop();
    return { ...files, snapshot };
  });
  prepared.catch(() => {
    prepared = undefined;
  });
  return prepared;
}

Object.assign(window, {
  plygroundPython: {
    prepare,
    progress: () => share,
    newSandbox: (onprint: (text: string) => void) => new Sandbox(onprint),
    start: async (sandbox: Sandbox) => sandbox.start(await prepare()),
    newEditor: (...parts: ConstructorParameters<typeof Editor>) => new Editor(...parts),
  },
});
