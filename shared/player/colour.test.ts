import assert from "node:assert/strict";
import { PALETTE, parseColour } from "./colour.ts";

Deno.test("a colour is read from its usual spellings", () => {
  for (const text of ["#aabb00", "#AABB00", "aabb00", "#ab0", " Ab0\n"]) {
    assert.equal(parseColour(text), "#aabb00", text);
  }
  assert.equal(parseColour("Green"), PALETTE.green);
});

Deno.test("anything else is not a colour", () => {
  for (const text of ["", "#", "#abcd", "#aabb00ff", "#gggggg", "constructor", "#fff;color:red", "url(x)"]) {
    assert.equal(parseColour(text), undefined, text);
  }
});
