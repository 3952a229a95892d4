// A seeded player who knows no control by name, and uses whatever the page offers.

/** The minimal standard generator. It gives whole numbers below its argument. */
export const seeded = (state) => (limit) => (state = (state * 48271) % 2147483647) % limit;

const TEXTS = {
  digits: ["0", "1", "7", "12", "24", "36", "75", "-5", "99999999999", ""],
  letters: ["cat", "qi", "at", "so", "tea", "retains", "qu?z", "e", "Ann", "8H jog", "5H 5C JD 4S", "7c 9h 5h 5c 5d js", "żółw 🙂", "<b>&=\"", ""],
};

/** What a page or a preview logs if it is left while a part is on its way. A fetch that fails also logs the browser's own error. */
const CUT_OFF = /^TypeError: Failed to fetch/;

/** Runs in the page, so that a step is one round trip. It gives the page `window.thumb`. */
function install(texts) {
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const dialog = () => all("dialog:modal").at(-1);
  const isVisible = (control) => control.checkVisibility({ visibilityProperty: true });
  const nameOf = (control) => (control.ariaLabel || control.labels?.[0]?.textContent || control.textContent).trim();
  const inSession = (start) => Object.keys(sessionStorage).filter((key) => key.includes(`:${start}`));
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

  /** All but those that lead out of this tab's page, to the system's file picker, or to another language. */
  function controls() {
    const leadsOut = (control) => control.matches("a") && (control.target || control.origin + control.pathname !== `${location.origin}/`);
    return all("button, a[href], summary, input, textarea, select, canvas, [role=button]", dialog()).filter(
      (control) =>
        !control.matches(":disabled, [aria-disabled=true], [type=file], [readonly], [inert] *, footer select") &&
        isVisible(control) &&
        !leadsOut(control),
    );
  }

  /** Links, folds and the theme switch are one group, or they would take most of the steps. */
  function groupOf(control) {
    if (control.closest("a, summary, footer") || !control.closest("main, dialog, .action-bar")) return "around the view";
    return control.closest(".sheet, [role=group]") ?? control;
  }

  /** A group first, so that 225 squares do not crowd out Pass. Half the time, a group with a control not yet used. */
  function choose([freshness, group, member], used) {
    const offered = controls();
    const fresh = offered.filter((control) => !used.includes(kindOf(control)));
    const pool = fresh.length && freshness % 2 ? fresh : offered;
    const groups = [...Map.groupBy(pool, groupOf).values()];
    const members = groups[group % groups.length];
    return members[member % members.length];
  }

  /** Controls that differ only by a number, or by what follows a comma or colon, are of one kind. */
  const kindOf = (control) => nameOf(control).split(/[,:]/)[0].replace(/[A-Z]?\d+/g, "#").slice(0, 30);

  async function tapTwice(control) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
    control.dispatchEvent(new MouseEvent("click", { ...place, detail: 1 }));
    await rest();
    document.elementFromPoint(place.clientX, place.clientY)?.dispatchEvent(new MouseEvent("click", { ...place, detail: 2 }));
  }

  async function use(control, [manner, choice]) {
    if (control.matches("select")) {
      control.selectedIndex = choice % control.length;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      return `choose ${control.value} in`;
    }
    if (control.matches("textarea, input:not([type=checkbox], [type=radio])")) {
      const offered = /numeric|decimal|number|range/.test(control.inputMode + control.type) ? texts.digits : texts.letters;
      const text = offered[choice % offered.length];
      control.focus();
      control.value = text;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      if (manner % 2) return `type "${text}" in`;
      await rest();
      control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
      return `type "${text}" and Enter in`;
    }
    if (manner % 10 === 0) {
      await tapTwice(control);
      return "double tap";
    }
    // A click with no count, like a key press, is never taken for half of a double tap.
    control.click();
    return "press";
  }

  /** Waits until the view has arrived and every change is stored. */
  async function rest() {
    const isLoading = () => document.querySelector(".fetching") || !all("main button").some(isVisible);
    const isSaving = () => inSession("saving-").some((key) => sessionStorage.getItem(key));
    const deadline = Date.now() + 20_000;
    do {
      await new Promise((resolve) => setTimeout(resolve));
      if (Date.now() > deadline) throw new Error("The page is still loading or saving.");
    } while (isLoading() || isSaving());
  }

  async function storedEntries(key) {
    const database = await done(indexedDB.open("tilepeg:/"));
    const record = await done(database.transaction("games").objectStore("games").get(key));
    database.close();
    return record && (Object.values(JSON.parse(record).game)[0].log?.length ?? 0);
  }

  async function look() {
    await rest();
    const view = new URLSearchParams(location.search).get("view");
    const game = document.querySelector("[data-testid=score]") && JSON.parse(sessionStorage.getItem(inSession("scratch")[0])).open[Number(view === "cribbage")];
    return { view, game, entries: game && (await storedEntries(game)), hasDialog: Boolean(dialog()) };
  }

  async function step(dice, used) {
    await rest();
    const control = choose(dice, used);
    const [name, kind] = [nameOf(control).slice(0, 60), kindOf(control)];
    const action = await use(control, dice.slice(3));
    return { action, name, kind, ...(await look()) };
  }

  /** The scores, and every line of the score sheet. */
  async function sheet() {
    await rest();
    all(".sheet button").find((control) => nameOf(control) === "Show the whole sheet")?.click();
    await rest();
    return all("[data-testid=score], .sheet .entry").map((part) => `${part.ariaLabel ?? ""} ${part.textContent}`);
  }

  window.thumb = { look, step, sheet };
}

export class Thumb {
  /** What it has done, for the report of a failure. */
  trail = [];
  used = new Set();
  errors = [];

  /** It watches every tab of `context`. A panic is logged as an error. */
  static async on(context, seed) {
    const thumb = new Thumb();
    thumb.below = seeded(seed);
    context.on("weberror", (error) => thumb.errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && !CUT_OFF.test(message.text()) && thumb.errors.push(message.text()));
    context.on("request", (request) => request.isNavigationRequest() && thumb.trail.push(`  loads ${request.url()}`));
    await context.addInitScript(install, TEXTS);
    return thumb;
  }

  /** Uses one control, and says which, and what the page then shows. */
  async step(page) {
    const dice = Array.from({ length: 5 }, () => this.below(1_000_000));
    const seen = await page.evaluate(([dice, used]) => window.thumb.step(dice, used), [dice, [...this.used]]);
    this.used.add(seen.kind);
    this.trail.push(`${seen.action} ${seen.name}`);
    if (this.errors.length) throw new Error(this.errors.join("\n"));
    return seen;
  }

  /** Goes back, unless that would leave the site. */
  async back(page) {
    this.trail.push("Back");
    const left = await page.evaluate(() => window.navigation.canGoBack && window.navigation.currentEntry.key);
    if (!left) return;

    // Playwright can take the page's own late change of address for the arrival.
    await page.goBack();
    await page.waitForFunction((left) => window.navigation.currentEntry.key !== left, left);
  }

  async reload(page) {
    this.trail.push("reload");
    await page.reload();
  }
}

export const look = (page) => page.evaluate(() => window.thumb.look());
export const sheet = (page) => page.evaluate(() => window.thumb.sheet());
