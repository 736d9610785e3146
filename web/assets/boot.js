// Starts the page, or says why it cannot. Old browsers must be able to read this file.
(function () {
  /** A program that takes this long to come is on a slow line. */
  var SLOW_MILLIS = 2500;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} id */
  function apologise(id) {
    element("loading").hidden = true;
    element(id).hidden = false;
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
    element("app").replaceChildren();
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

  /** As the page will choose it: the link's, the reader's own, or else the browser's. */
  function language() {
    var chosen = location.hash;
    try {
      chosen += `&${localStorage.getItem("plyground.settings")}`;
    } catch (_blocked) {}
    var tags = (/[?&]lang=(\w+)/.exec(chosen) || []).slice(1).concat(navigator.languages);
    return tags
      .map(function (tag) {
        return tag.slice(0, 2).toLowerCase();
      })
      .find(function (lang) {
        return element("loading").querySelector(`[data-${CSS.escape(lang)}]`);
      });
  }

  /** Each of its texts has a wording for each language and, for the name, for each game. */
  function showLoading() {
    var lang = language();
    var game = location.hash.toLowerCase().split(/\W+/)[1];
    for (const text of element("loading").querySelectorAll("[data-en]")) {
      const names = [`data-${lang}-${game}`, `data-en-${game}`, `data-${lang}`, "data-en"];
      text.textContent = names.map(text.getAttribute, text).find(Boolean) || "";
    }
    element("loading").hidden = false;
  }

  /**
   * @param {Response} program
   * @param {number} bytes
   */
  async function showProgress(program, bytes) {
    var bar = /** @type {HTMLProgressElement} */ (element("loaded"));
    var reader = /** @type {ReadableStream<Uint8Array>} */ (program.clone().body).getReader();
    bar.max = bytes;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bar.value += part.value.length;
    }
  }

  // The shared script and the styles are in by then.
  var pageIsRead = new Promise(function (resolve) {
    addEventListener("DOMContentLoaded", resolve);
    addEventListener("load", resolve);
    if (document.readyState === "complete") resolve(undefined);
  });

  /**
   * @param {"play" | "study"} name
   * @param {string | undefined} script
   * @param {string | undefined} wasm
   * @param {Promise<unknown>} [styles]
   */
  async function start(name, script, wasm, styles) {
    var asked = performance.now();
    var program = fetch(String(wasm)).then(async function (response) {
      await showProgress(response, Number(meta("bytes").dataset[name]));
      return response;
    });
    var loaded = await Promise.all([import(String(script)), program, styles, pageIsRead]);
    // On a slow line, a small worker plays the first moves: see web/ui/src/worker/pool.rs.
    var isStored = document.documentElement.hasAttribute("data-kept");
    if (name === "play" && !isStored && performance.now() - asked > SLOW_MILLIS) {
      document.documentElement.toggleAttribute("data-slow-line", true);
    } else {
      meta("worker").removeAttribute("data-starter");
    }
    await loaded[0].default({ module_or_path: loaded[1] });
    element("loading").hidden = true;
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
    study =
      study ||
      start("study", `${stem}.js`, `${stem}.wasm`, addStyles(meta("study").dataset.styles));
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
  showLoading();
  (needsStudy ? startStudy() : start("play", play.script, play.wasm)).catch(function () {
    apologise("not-loaded");
  });
  document.addEventListener("plyground-study-wanted", function () {
    startStudy().catch(function () {
      document.dispatchEvent(new Event("plyground-study-failed"));
    });
  });
  // A browser remembers a script that failed, until a reload. With no network, that would lose the page.
  document.addEventListener("plyground-study-retried", function () {
    fetch(location.pathname, { cache: "no-store" }).then(
      function () {
        location.reload();
      },
      function () {},
    );
  });
})();
