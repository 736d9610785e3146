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
  var files = /** @type {HTMLElement} */ (document.querySelector("meta[name=page]")).dataset;
  import(String(files.script))
    .then(function (page) {
      return page.default({ module_or_path: files.wasm });
    })
    .catch(function () {
      apologise("not-loaded");
    });
})();
