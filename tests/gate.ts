// Holding requests back, as a slow line does.
import type { Route } from "@playwright/test";

/** The requests that are routed to `pass` wait until `open` is called. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, pass: (route: Route) => opened.then(() => route.continue()) };
}
