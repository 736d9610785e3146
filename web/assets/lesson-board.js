// The board's side of a lesson, which shows the site in a frame. The two talk only by messages:
//
//   lesson → board   { lesson: "hello" }   a lesson is listening
//                    { lesson: "step" }    take one step
//   board → lesson   { canStep: true }     whether there is a step to take
//                    { key: "PageDown" }   the clicker was pressed while the board had the focus
(function () {
  var STEP = ":is(.transport, .filling) .primary:not([aria-disabled])";
  var CHANGES = { childList: true, subtree: true, attributeFilter: ["aria-disabled"] };

  /** @param {{ canStep: boolean } | { key: string }} message */
  function tell(message) {
    parent.postMessage(message, location.origin);
  }

  function offerSteps() {
    tell({ canStep: document.querySelector(STEP) !== null });
  }

  /** @param {KeyboardEvent} press */
  function passOnTheClicker(press) {
    if (!press.key.startsWith("Page") || press.altKey || press.ctrlKey || press.metaKey) return;
    press.preventDefault();
    press.stopImmediatePropagation();
    tell({ key: press.key });
  }

  addEventListener("message", function (message) {
    if (message.source !== parent || message.origin !== location.origin) return;
    if (message.data.lesson === "step") {
      /** @type {HTMLElement | null} */ (document.querySelector(STEP))?.click();
    } else if (message.data.lesson === "hello") {
      new MutationObserver(offerSteps).observe(document.body, CHANGES);
      addEventListener("keydown", passOnTheClicker, true);
      offerSteps();
    }
  });
})();
