// Starts the page, or says why it cannot. Old browsers must be able to read this file.
(function () {
  /** @param {string} id */
  function apologise(id) {
    /** @type {HTMLElement} */ (document.getElementById(id)).hidden = false;
  }

  // Until the page has loaded and read the reader's own choice.
  if (matchMedia("(prefers-color-scheme: dark)").matches) {
    document.documentElement.setAttribute("data-theme", "dark");
  }
  if (typeof WebAssembly !== "object") {
    apologise("no-wasm");
    return;
  }

  // `:has` marks Chrome 105 and Firefox 121. Range media queries mark Safari 16.4.
  if (!CSS.supports("selector(:has(a))") || !matchMedia("(width >= 0px)").matches) {
    apologise("too-old");
    return;
  }

  // After a trap, such as running out of memory, the page would only look alive.
  /** @param {unknown} error */
  function stopOnATrap(error) {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    /** @type {HTMLElement} */ (document.getElementById("app")).replaceChildren();
    apologise("stopped");
  }
  addEventListener("error", function (event) {
    stopOnATrap(event.error);
  });
  addEventListener("unhandledrejection", function (event) {
    stopOnATrap(event.reason);
  });

  /** @param {string} name */
  function meta(name) {
    return /** @type {HTMLMetaElement} */ (document.querySelector(`meta[name=${name}]`));
  }
  /**
   * @param {string | undefined} script
   * @param {string | undefined} wasm
   * @param {Promise<unknown>} [styles]
   */
  function start(script, wasm, styles) {
    var program = fetch(String(wasm));
    // The failure is reported once the script asks for it.
    program.catch(function () {});
    return Promise.all([import(String(script)), styles]).then(function (loaded) {
      return loaded[0].default({ module_or_path: program });
    });
  }

  /** @param {string | undefined} address */
  function addStyles(address) {
    return new Promise(function (resolve, reject) {
      var link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = String(address);
      link.onload = resolve;
      link.onerror = reject;
      document.head.appendChild(link);
    });
  }

  /** @type {Promise<unknown> | undefined} */
  var study;
  function startStudy() {
    var stem = `./${meta("study").content}`;
    study = study || start(`${stem}.js`, `${stem}.wasm`, addStyles(meta("study").dataset.styles));
    return study;
  }

  // A module that only names the vector type is valid just where vectors are known.
  if (WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]))) {
    meta("worker").content = String(meta("worker").dataset.simd);
  }

  // See web/play/src/site/program.rs.
  var play = meta("play").dataset;
  var isForAPlayer = /^#?\/*($|\?|daily|mastermind|nim|checkers|letters)/i.test(location.hash);
  var needsStudy = !isForAPlayer || /[?&](view=(?!play)|help=yes)/i.test(location.hash);
  (needsStudy ? startStudy() : start(play.script, play.wasm)).catch(function () {
    apologise("not-loaded");
  });
  document.addEventListener("plyground-study-wanted", function () {
    startStudy().catch(function () {
      document.dispatchEvent(new Event("plyground-study-failed"));
    });
  });
})();
