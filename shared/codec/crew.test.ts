import assert from "node:assert/strict";
import { joinCrew, type Member } from "./crew.ts";

/** "a7" is member a with a score of 7. All have one name. */
function member(short: string): Member {
  return { id: short[0], score: Number(short.slice(1)), name: "Swift Otter", colour: "#ff4d5e" };
}

const CASES = {
  "the first member": ["", "a3", "a3"],
  "a newcomer takes their place, though they share a name": ["a9 b2", "c5", "a9 c5 b2"],
  "the earlier of equals stays ahead": ["a5 b2", "b5", "a5 b5"],
  "a better run replaces the old one": ["a9 b2", "b12", "b12 a9"],
  "a worse run leaves the best, and its place": ["a9 b9", "a1", "a9 b9"],
  "the lowest leaves a full crew": ["a9 b8 c7 d6 e5", "f8", "a9 b8 f8 c7 d6"],
  "the sender has a place even when last": ["a9 b8 c7 d6 e5", "f0", "a9 b8 c7 d6 f0"],
};

for (const [name, [before, joiner, after]] of Object.entries(CASES)) {
  Deno.test(`joining a crew: ${name}`, () => {
    const crew = before.split(" ").filter(Boolean).map(member);
    assert.deepEqual(joinCrew(Object.freeze(crew), member(joiner)), after.split(" ").map(member));
  });
}

Deno.test("a member's best score goes under their new name and colour", () => {
  const renamed = { ...member("a1"), name: "Bold Lynx", colour: "#5b8cff" };
  assert.deepEqual(joinCrew([member("a9")], renamed), [{ ...renamed, score: 9 }]);
});
