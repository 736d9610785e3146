// Fetching Python from the site's own folder, with progress.
import type { Refusal, Runtime } from "./messages.ts";

export interface Files extends Runtime {
  /** The worker's. */
  script: string;
}

/** `onprogress` hears the share that has come, from 0 to 1. */
export async function download(onprogress: (share: number) => void): Promise<Files> {
  const total = Object.values(FILES).reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  const get = async ({ name }: { name: string }) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(name);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        received += chunk.length;
        onprogress(received / total);
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  };
  const [script, python, library, rules] = await Promise.all(
    [FILES.script, FILES.python, FILES.library, FILES.rules].map(get),
  ).catch(() => Promise.reject("download" satisfies Refusal));
  // The service worker leaves these files out, until someone has needed them.
  navigator.serviceWorker?.ready
    .then(({ active }) => active?.postMessage("keep python"))
    .catch(() => {});
  return { script: new TextDecoder().decode(script), python, library, rules };
}
