import assert from "node:assert/strict";
import { parseLink } from "../../shared/codec/link.ts";
import { type Medal, MEDALS } from "../../shared/engine/medals.ts";
import { views } from "../../tools/harness/views.ts";
import { catalogue } from "../../tools/project/current.ts";
import { writeMessage } from "./message.ts";

const [view] = views;
const courseRef = { kind: "free", game: view.game.id, rules: 1, seed: 7 } as const;

function messageFrom(name: string, score: number, medal?: Medal): string {
  const crew = [{ id: "aaaa", name, colour: "#ff4d5e", score: 9 }];
  const sender = { id: "bbbb", name: "Fox", colour: "#ff4d5e", score };
  return writeMessage(
    { view, courseRef, score, medal, sender, crew, courseTitle: "Free course 7", strip: [] },
    "https://example.org/",
  );
}

Deno.test("the message ranks the crew with the sender, as unverified, and equal scores share a rank", () => {
  assert.match(messageFrom("Owl", 12), /\nCrew \(unverified\):\n#1 · 12 · Fox\n#2 · 9 · Owl\n/);
  assert.match(messageFrom("Owl", 9), /\n#1 · 9 · Owl\n#1 · 9 · Fox\n/);
});

Deno.test("the message names a medal, if there is one", () => {
  assert.match(messageFrom("Owl", 30, { ...MEDALS[1], score: 28 }), /\nI scored 30\n🥈 Silver medal\nCrew/);
  assert.match(messageFrom("Owl", 3), /\nI scored 3\nCrew/);
});

Deno.test("the whole message opens as its link, whatever the names in it", () => {
  for (const name of ["Owl", "أرنب", "<b>&amp;</b>", "?c=1&g=2", "x.org/c/?c=1"]) {
    const opened = parseLink(catalogue, messageFrom(name, 12));
    assert.deepEqual(opened.ok && opened.value.crew.map((member) => member.name), ["Fox", name]);
  }
});
