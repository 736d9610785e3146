// Has the site kept for use offline, and brings in a new release when no game can be disturbed.
(function () {
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  // Plain http has no service workers; and `trunk serve` must show each change at once.
  if (
    !navigator.serviceWorker ||
    !document.querySelector("meta[http-equiv=Content-Security-Policy]")
  )
    return;
  var RETRY_MILLIS = 20000;
  // Browsers that hold an earlier release look for the service worker under this name.
  var address = new URL("keeper.js", script.src);

  function isAtHome() {
    return (
      window === top &&
      /^(#\/?(\?.*)?)?$/.test(location.hash) &&
      /^(index\.html)?$/.test(location.pathname.slice(new URL(".", address).pathname.length))
    );
  }

  /** @param {ServiceWorkerRegistration} registration */
  function watch(registration) {
    function offer() {
      if (isAtHome() && registration.waiting) registration.waiting.postMessage("take over");
    }
    function follow() {
      var installing = registration.installing;
      if (!installing) return;
      installing.addEventListener("statechange", function () {
        offer();
        if (this.state === "redundant" && !registration.active) setTimeout(register, RETRY_MILLIS);
      });
    }
    registration.addEventListener("updatefound", follow);
    addEventListener("hashchange", offer);
    follow();
    offer();
  }

  // Another site on this host may have a service worker that covers this page too.
  function isKept() {
    return navigator.serviceWorker.controller?.scriptURL === address.href;
  }
  var wasKept = isKept();
  document.documentElement.toggleAttribute("data-kept", wasKept);
  navigator.serviceWorker.addEventListener("controllerchange", function () {
    if (wasKept) location.reload();
    wasKept = isKept();
    document.documentElement.toggleAttribute("data-kept", wasKept);
  });
  // After a forced reload the files are stored, but the page goes without them until it asks.
  navigator.serviceWorker.getRegistration().then(function (registration) {
    var active = registration?.active;
    if (!wasKept && active?.scriptURL === address.href) active.postMessage("claim");
  });

  function register() {
    navigator.serviceWorker
      .register(address)
      .then(watch)
      .catch(function () {});
  }

  // On a poor connection, the game and its worker come first.
  if (!wasKept && document.querySelector("meta[name=worker]")) {
    document.addEventListener("plyground-fetched", register, { once: true });
  } else {
    addEventListener("load", function () {
      setTimeout(register, 2000);
    });
  }
  addEventListener("online", register);
})();
