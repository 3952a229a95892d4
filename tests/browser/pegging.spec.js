import { button, chartInk, doubleTap, expect, expectInSight, expectSound, field, notice, press, tap, test, total, undo } from "./fixtures.js";

const count = (page) => page.getByTestId("count");
const pad = (page) => page.getByRole("group", { name: "Lay a card" });
const lastCall = (page) => page.locator(".last-call .reason");

test.use({ viewport: { width: 360, height: 640 } });

test("one tap a card, with the reason, the go and undo", async ({ page }) => {
  await page.goto("/?view=pegging");
  await tap(page, "4", "6", "5");
  await expect(lastCall(page)).toHaveText("Pone: “Run of three and fifteen, for 5.”");
  const ink = await chartInk(page);
  await tap(page, "king", "7");
  await expect(notice(page)).toHaveText(/would make 32/);
  await expect(count(page)).toHaveText("25");
  await expectInSight(page, total(page), count(page), lastCall(page), page.getByTestId("chart"), pad(page));
  await expectInSight(page, notice(page), button(page, "Go, then play it"));
  await expectSound(page);

  await tap(page, "Go, then play it");
  await expect(count(page)).toHaveText("7");
  await expect(total(page)).toHaveText("6");
  await expect(page).toHaveURL("/?view=pegging&cards=4,6,5,K,go,7");
  expect(await chartInk(page)).not.toBe(ink);
  await press(undo(page));
  await expect(total(page)).toHaveText("5");
  await field(page, "Or type the cards").fill("a a a a a");
  await expect(notice(page)).toHaveText(/fifth ace/);
});

test("after one player says go, the other lays on and scores", async ({ page }) => {
  await page.goto("/?view=pegging&cards=K,Q,7");
  await tap(page, "Go");
  await expect(lastCall(page)).toHaveText("Dealer says go.");
  await doubleTap(button(page, "ace"));
  await tap(page, "Go");

  await expect(page).toHaveURL("/?view=pegging&cards=K,Q,7,pass,A,A,go");
  await expect(page.locator(".lane-name")).toHaveText(["Pone3", "Dealer0"]);
  await expect(page.locator(".last-call")).toContainText("Dealer leads.");
});

test("the keys stay where they are, whatever is called", async ({ page }) => {
  await page.goto("/?view=pegging");
  const place = await pad(page).boundingBox();
  await tap(page, "3", "7", "7", "7", "7");
  await expect(lastCall(page)).toContainText("Double pair royal and thirty-one, for 14");
  expect(await pad(page).boundingBox()).toEqual(place);
});
