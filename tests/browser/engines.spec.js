import { BUILD } from "./build.js";
import { frame, servePost } from "./blog.js";
import { ENGINES } from "./engines.js";
import { EXAMPLES, expect, test } from "./fixtures.js";
import { serve } from "./server.js";

// These run in the browser.
const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
const type = (selector, text) => {
  const input = document.querySelector(selector);
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
};
const press = (name) => {
  const named = [...document.querySelectorAll("button")].find((each) => (each.getAttribute("aria-label") ?? (each.querySelector(".unseen") ?? each).textContent) === name);
  named?.click();
  return Boolean(named);
};
const chartIsDrawn = () => {
  const canvas = document.querySelector("[data-testid=chart]");
  return canvas.width > 0 && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
};
const SCORE = "[data-testid=score]";
const TOTAL = "[data-testid=total]";

for (const { name, launch, present } of ENGINES) {
  test(`${name} scores in every view, and in frames`, async ({ baseURL }, { outputDir }) => {
    if (!present) console.log(`Skipped the smoke test in ${name}: it is not installed.`);
    test.skip(!present);
    test.slow();
    const site = await serve({ "/": BUILD }, { "Access-Control-Allow-Origin": "*" });
    const frames = frame(`${site.url}?word=quiz`) + frame(`${site.url}?cards=5C,5D,5S,JH,5H&view=hand`, "allow-scripts");
    const blog = await servePost(outputDir, `${frames}<script src="${site.url}embed.js"></script>`);
    const browser = await launch();
    const until = (...call) => expect.poll(() => browser.run(...call), { timeout: 30_000 });
    const tap = async (...names) => {
      for (const each of names) await until(press, [each]).toBe(true);
    };
    try {
      for (const { query, shows } of EXAMPLES) {
        await browser.goto(`${baseURL}?${query}`);
        await until(textOf, ["main"]).toContain(shows);
      }

      await browser.goto(`${baseURL}?view=word&times=2`);
      await until(textOf, [TOTAL]).toBe("0");
      await browser.run(type, ["[data-testid=word]", "jog"]);
      await until(textOf, [TOTAL]).toBe("22");
      await until(chartIsDrawn).toBe(true);

      await browser.goto(`${baseURL}?view=hand`);
      await tap("3 of clubs", "4 of diamonds", "4 of hearts", "5 of spades", "6 of clubs");
      await until(textOf, [TOTAL]).toBe("14");
      await until(chartIsDrawn).toBe(true);

      await browser.goto(`${baseURL}?view=list`);
      await until(textOf, ["main"]).toContain("Open a file");
      await browser.run(type, ["textarea", "quiz cat"]);
      await until(textOf, [TOTAL]).toBe("27");

      await browser.goto(`${baseURL}?word=quiz`);
      await tap("Check the word");
      await until(textOf, ["[data-testid=verdict]"]).toContain("In the built-in list");

      await browser.goto(`${baseURL}?view=cribbage`);
      await tap("Start the game", "4 for Player 1", "More for Player 1");
      await until(textOf, ["dialog[open]"]).toContain("Player 1");
      await browser.goto(`${baseURL}?view=scrabble`);
      await tap("The board", "Start the game");
      await until(textOf, [SCORE]).toBe("0");
      await browser.run(type, ["[data-testid=word]", "jog"]);
      await tap("Enter 22");
      await until(textOf, [SCORE]).toBe("22");
      await browser.goto(`${baseURL}?view=cribbage`);
      await until(textOf, [SCORE]).toBe("4");
      // Leaving in the middle of a save must neither lose the entry nor lock the next page out.
      for (const total of ["5", "6", "7"]) {
        await tap("1 for Player 1");
        await browser.goto(`${baseURL}?view=cribbage&visit=${total}`);
        await until(textOf, [SCORE]).toBe(total);
      }
      await browser.goto(`${baseURL}?view=scrabble`);
      await until(textOf, [SCORE]).toBe("22");

      await browser.goto(blog.url);
      for (const [index, points] of ["22", "29"].entries()) {
        await browser.run((each) => document.querySelectorAll("iframe")[each].scrollIntoView(), [index]);
        await until(textOf, [TOTAL], index).toBe(points);
        await until(() => Math.abs(innerHeight - document.querySelector(".page").offsetHeight), [], index).toBeLessThanOrEqual(1);
      }
    } finally {
      await browser.close();
      [site, blog].forEach((host) => host.close());
    }
  });
}
