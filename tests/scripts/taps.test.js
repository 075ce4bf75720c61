// The keypad's taps, with no page and no server. `make lint` runs these, since they need Node.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, Taps, takesSuit } from "../../web/static/web/taps.js";

const tapped = (text) => Taps.from(text.split(" "));

test("the server is sent home, then away, then the shoot-out", () => {
  const taps = tapped("away:2 home:3 away:4 shootout kick:K kick:5");
  assert.equal(taps.text, "home:3 away:2 away:4 shootout kick:K kick:5");
});

test("a tap that the server names by its index is found in its row", () => {
  const taps = tapped("home:2 home:3 away:4 shootout kick:K");
  taps.takeOut({ row: "home", slot: 0 });
  assert.deepEqual(taps.placeOf(0), { row: "home", slot: 1 });
  assert.deepEqual(taps.placeOf(1), { row: "away", slot: 0 });
  assert.equal(taps.placeOf(2), null);
  assert.deepEqual(taps.placeOf(3), { row: "kick", slot: 0 });
  assert.equal(taps.placeOf(4), null);
});

test("a full hand refuses a card, and the refusal is no step to undo", () => {
  const taps = Taps.from(Array(11).fill("home:2"));
  assert.equal(taps.add("home:3"), null);
  taps.undo();
  assert.equal(taps.now.home.length, 10);
});

test("a log has no limit of eleven", () => {
  assert.deepEqual(Taps.from(Array(11).fill("2")).add("3"), { row: "log", slot: 11 });
});

test("the next card fills the place of one that was taken out", () => {
  const taps = tapped("home:2 home:3 home:4");
  taps.takeOut({ row: "home", slot: 1 });
  assert.deepEqual(taps.now.home, ["home:2", null, "home:4"]);
  assert.deepEqual(taps.add("home:9"), { row: "home", slot: 1 });
  assert.equal(taps.text, "home:2 home:9 home:4");
});

test("a gap in a hand needs no closing", () => {
  const taps = tapped("home:2 home:3");
  taps.takeOut({ row: "home", slot: 0 });
  assert.equal(taps.gap, null);
});

test("a gap in a log stays open until it is closed", () => {
  const taps = tapped("2 3 4");
  taps.takeOut({ row: "log", slot: 1 });
  assert.deepEqual(taps.gap, { row: "log", slot: 1 });
  taps.closeGap(taps.gap);
  assert.deepEqual(taps.now.log, ["2", "4"]);
  assert.equal(taps.gap, null);
  assert.equal(taps.chosenTap, null);
});

test("taking out the last card drops the gaps before it", () => {
  const taps = tapped("2 3 4");
  taps.takeOut({ row: "log", slot: 1 });
  taps.takeOut({ row: "log", slot: 2 });
  assert.deepEqual(taps.now.log, ["2"]);
});

test("a taker goes to the latest joker, or to the one that is chosen", () => {
  const taps = tapped("home:JK away:JK home:7");
  taps.setTaker("10");
  taps.choose({ row: "home", slot: 0 });
  assert.equal(taps.chosenTaker, null);
  taps.setTaker("4");
  assert.equal(taps.chosenTaker, "4");
  assert.equal(taps.text, "home:JK:4 home:7 away:JK:10");
});

test("a joker in a shoot-out has no taker", () => {
  assert.equal(tapped("shootout kick:JK").chosenTap, null);
});

test("taking out the chosen joker chooses the other one", () => {
  const taps = tapped("home:JK away:JK");
  taps.takeOut({ row: "away", slot: 0 });
  assert.equal(taps.chosenTap, "home:JK");
  taps.takeOut({ row: "home", slot: 0 });
  assert.equal(taps.chosenTap, null);
});

test("naming the same taker twice is one step to undo", () => {
  const taps = tapped("home:JK");
  taps.setTaker("4");
  taps.setTaker("4");
  taps.undo();
  assert.equal(taps.text, "home:JK");
});

test("one undo takes back a rank with the suit that followed it", () => {
  const taps = tapped("9 4");
  taps.setSuit("H");
  assert.equal(taps.text, "9 4H");
  taps.undo();
  assert.equal(taps.text, "9");
});

test("a changed suit is undone by itself", () => {
  const taps = tapped("10H");
  taps.setSuit("S");
  assert.equal(taps.text, "10S");
  taps.undo();
  assert.equal(taps.text, "10H");
});

test("a suit given to an earlier card is undone by itself", () => {
  const taps = tapped("3 9");
  taps.choose({ row: "log", slot: 0 });
  taps.setSuit("D");
  assert.equal(taps.text, "3D 9");
  taps.undo();
  assert.equal(taps.text, "3 9");
});

test("undo goes back through the start of a shoot-out, and stops at no taps", () => {
  const taps = tapped("home:2 shootout kick:3");
  for (const expected of ["home:2 shootout", "home:2", "", ""]) {
    taps.undo();
    assert.equal(taps.text, expected);
  }
  assert.equal(taps.isUntouched, true);
});

test("taps that were all taken out are not untouched, since undo brings them back", () => {
  const taps = tapped("home:2");
  taps.takeOut({ row: "home", slot: 0 });
  assert.equal(taps.isUntouched, false);
});

test("undo goes back 200 steps at most", () => {
  const taps = Taps.from(Array(205).fill("2"));
  for (let step = 0; step < 205; step += 1) taps.undo();
  assert.equal(taps.now.log.length, 5);
});

test("taps come back from JSON with their gaps and their undo", () => {
  const taps = tapped("2 3 4");
  taps.takeOut({ row: "log", slot: 1 });
  const restored = new Taps(JSON.parse(JSON.stringify(taps)));
  assert.deepEqual(restored.gap, { row: "log", slot: 1 });
  restored.undo();
  assert.equal(restored.text, "2 3 4");
});

test("a tap's code is its card or call", () => {
  const taps = ["home:7", "away:JK:10", "kick:Q", "4H", "go"];
  assert.deepEqual(taps.map(codeOf), ["7", "JK", "Q", "4H", "go"]);
});

test("only a ranked card of a log takes a suit", () => {
  assert.deepEqual(["10", "4H", "JK", "go", "home:7"].filter(takesSuit), ["10", "4H"]);
});
