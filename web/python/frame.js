// The one script of the sandbox's frame. It starts a worker, and hands it the line to the page.
addEventListener("message", (event) => {
  if (event.source !== parent) return;
  const worker = new Worker(
    URL.createObjectURL(new Blob([event.data], { type: "text/javascript" })),
  );
  worker.addEventListener("error", () => event.ports[1].postMessage("error"));
  worker.postMessage(null, [event.ports[0]]);
});
