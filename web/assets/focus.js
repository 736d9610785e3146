// When the element that has the keyboard's focus goes, its nearest remaining ancestor takes it.
// Otherwise a screen reader, and the next Tab, would start again from the top of the page.
(function () {
  /** @type {Element[]} */
  var line = [];

  document.addEventListener("focusin", function (event) {
    line = /** @type {Element[]} */ (event.composedPath());
  });
  // A press on nothing gives the focus up on purpose.
  document.addEventListener("pointerdown", function () {
    line = [];
  });

  // After a click on a switch, the next Space is meant for the page, and would switch it back.
  // A dialog keeps the focus, or keys would reach the game behind it.
  document.addEventListener("click", function (click) {
    var button = /** @type {Element} */ (click.target).closest(".tools button, [aria-pressed]");
    if (click.detail > 0 && button instanceof HTMLElement && !button.closest("dialog"))
      button.blur();
  });

  new MutationObserver(function () {
    if (line.length === 0 || line[0].isConnected || document.activeElement !== document.body)
      return;
    var heir = line.find(function (element) {
      return element.isConnected && element instanceof HTMLElement && element.offsetParent !== null;
    });
    var main = document.querySelector("main");
    var target = /** @type {HTMLElement | null} */ (heir && main?.contains(heir) ? heir : main);
    if (!target) return;
    if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
})();
