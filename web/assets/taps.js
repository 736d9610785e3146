// The second tap of a double tap may repeat the first, as on Step or on a colour. It must never do
// anything else, so it is dropped if the first has changed what lies under the finger.
(function () {
  /** The usual limit of a double click. */
  var DOUBLE_MILLIS = 500;
  /** How far a second tap may stray from a first that hit no control. */
  var REACH = 24;
  var CONTROLS = "a, button, input, select, textarea, summary, label, [data-pick]";
  var IS_ON = "[aria-pressed=true], [aria-expanded=true], :checked, :has(:checked), [open] > *";

  /** @type {{ time: number, area: DOMRect, meaning: string } | undefined} */
  var first;
  // A tap on one of the site's links may have brought this page, whose clock starts at that tap.
  if (document.referrer.startsWith(location.origin))
    first = { time: 0, area: new DOMRect(0, 0, innerWidth, innerHeight), meaning: "a link" };
  var isMouse = true;
  var isDropped = false;

  /**
   * What a press on an element would do. On a board, that changes with each move.
   * @param {Element} target
   */
  function meaningOf(target) {
    var control = target.closest(CONTROLS);
    return [
      control?.getAttribute("aria-label") || control?.textContent,
      control?.matches(IS_ON),
      target.closest("[data-ply]")?.getAttribute("data-ply"),
      target.closest("[data-item]")?.getAttribute("data-item"),
      target.closest("dialog") !== null,
    ].join();
  }

  /** @param {MouseEvent} press */
  function followsTheFirst(press) {
    if (!first || press.timeStamp - first.time > DOUBLE_MILLIS) return false;
    // Browsers count a mouse's clicks, but not all of them count taps.
    if (isMouse) return press.detail > 1;
    var { left, right, top, bottom } = first.area;
    return press.x >= left && press.x <= right && press.y >= top && press.y <= bottom;
  }

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** A tap sends this too, once the finger is up. @param {MouseEvent} press */
  function onMouseDown(press) {
    var target = /** @type {Element} */ (press.target);
    var control = target.closest(CONTROLS);
    var meaning = meaningOf(target);
    isDropped = followsTheFirst(press) && meaning !== first?.meaning;
    if (isDropped) return drop(press);
    var round = new DOMRect(press.x - REACH, press.y - REACH, 2 * REACH, 2 * REACH);
    first = { time: press.timeStamp, area: control?.getBoundingClientRect() ?? round, meaning };
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // A key's click has no count.
    if (isDropped && click.detail > 0) drop(click);
    isDropped = false;
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    isMouse = event.pointerType === "mouse";
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
})();
