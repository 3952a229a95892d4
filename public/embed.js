// Makes each Tile & Peg frame on a page as tall as its content. Loading it twice does no harm.
"use strict";

{
  const frames = () =>
    /** @type {HTMLIFrameElement[]} */ ([...document.querySelectorAll('iframe[src*="embed="]')]);

  addEventListener("message", ({ source, data }) => {
    if (data?.type !== "tilepeg:height" || !Number.isFinite(data.height)) return;
    // A message can resize only the frame that sent it.
    const frame = frames().find((each) => each.contentWindow === source);
    if (frame) {
      frame.style.boxSizing = "content-box";
      frame.style.height = `${data.height}px`;
    }
  });

  // Frames that loaded before this script have already spoken.
  for (const frame of frames()) frame.contentWindow?.postMessage("tilepeg:measure", "*");
}
