// Starts the WebAssembly module, and says so if it cannot.
"use strict";

{
  /** Sets the colours before the first paint. The module takes over once it runs. */
  const applyTheme = () => {
    let theme = new URLSearchParams(location.search).get("theme");
    try {
      theme ??= localStorage.getItem(`tilepeg:${new URL(".", location.href).pathname}:v1:theme`);
    } catch {
      // Storage is blocked, so nothing was remembered.
    }
    const dark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };

  const start = async () => {
    const tag = /** @type {HTMLMetaElement} */ (document.getElementById("module"));
    try {
      const module = await import(new URL(tag.content, location.href).href);
      await module.default({ module_or_path: tag.dataset.wasm });
    } catch (error) {
      console.error(error);
      const status = document.querySelector("#status p");
      if (status) {
        status.textContent =
          "The scorer could not start. Check your connection and reload. It needs a browser with WebAssembly.";
      }
    }
  };

  /** A panic leaves the module unusable. Games are saved entry by entry, so a reload loses nothing.
   * @param {unknown} error */
  const reportPanic = (error) => {
    if (error instanceof WebAssembly.RuntimeError) {
      const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("panic"));
      dialog.querySelector("button")?.addEventListener("click", () => location.reload());
      dialog.showModal();
    }
  };

  applyTheme();
  addEventListener("error", (event) => reportPanic(event.error));
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
  document.addEventListener("DOMContentLoaded", start);
}
