// Runs in the page, and names what a reader could not read or a finger could not reach.
export function layoutFaults() {
  /** Text for screen readers alone, and summaries whose whole text is a tap away. */
  const ABRIDGED = ".unseen, .unlabelled > span, .on-board .whose-turn, .change, .entry-note";
  /** A word that is wider than this share of the screen has to break. */
  const TOO_WIDE = 0.75;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();

  const isClipped = (box, element) => {
    if (!element) return box.left < -1 || box.right > innerWidth + 1;
    const { overflowX, overflowY } = getComputedStyle(element);
    if ([overflowX, overflowY].some((overflow) => ["auto", "scroll"].includes(overflow))) return false;

    const frame = element.getBoundingClientRect();
    const isOutside = box.left < frame.left - 1 || box.right > frame.right + 1;
    const isBelow = box.top + box.height / 2 > frame.bottom;
    // Text that runs out of its button runs into the next.
    const isBounded = overflowX !== "visible" || element.matches("button, td, th");
    return (isBounded && (isOutside || isBelow)) || isClipped(box, element.parentElement);
  };

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    if (holder.closest(`${ABRIDGED}, textarea, select`) || !holder.checkVisibility()) continue;
    const place = holder.closest("[class]:not(.contents, [class=''])")?.className;

    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter((box) => box.width > 0);

      const isBroken = boxes.some((box) => box.top > boxes[0].top + box.height / 2);
      const width = boxes.reduce((sum, box) => sum + box.width, 0);
      if (isBroken && width < innerWidth * TOO_WIDE) faults.add(`“${word}” is broken, in ${place}`);
      if (boxes.some((box) => isClipped(box, holder))) faults.add(`“${word}” is clipped, in ${place}`);
    }
  }

  const bar = scope.querySelector(".action-bar");
  const scrolledTo = scrollY;
  for (const control of bar ? scope.querySelectorAll("button, a, summary, input, select") : []) {
    if (bar.contains(control) || !control.checkVisibility()) continue;
    control.scrollIntoView({ block: "nearest" });
    const { left, width, bottom } = control.getBoundingClientRect();
    if (bar.contains(document.elementFromPoint(left + width / 2, bottom - 2))) faults.add(`“${control.textContent}” is under the action bar`);
  }
  scrollTo(0, scrolledTo);
  return [...faults];
}
