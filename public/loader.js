// Starts the WebAssembly module, and says so if it cannot.
"use strict";

{
  /** The splash's field is for the Word view, so a link to another has no use for it. */
  const fitSplash = () => {
    const link = new URLSearchParams(location.search);
    const field = /** @type {HTMLInputElement} */ (document.getElementById("early-word"));
    field.hidden = (link.get("view") ?? "word") !== "word" && !field.value;
  };

  const start = async () => {
    const tag = /** @type {HTMLMetaElement} */ (document.getElementById("module"));
    try {
      const module = await import(new URL(tag.content, location.href).href);
      await module.default({ module_or_path: tag.dataset.wasm });
    } catch (error) {
      console.error(error);
      document.getElementById("splash")?.classList.add("failed");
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

  fitSplash();
  addEventListener("error", (event) => reportPanic(event.error));
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
  start();
}
