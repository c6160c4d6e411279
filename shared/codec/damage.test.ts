import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { catalogue, games } from "../../tools/project/current.ts";
import { nextInt, randomStream } from "../engine/random.ts";
import { Playback } from "../engine/playback.ts";
import type { Input } from "../engine/replay.ts";
import { courseOf, type CourseRef } from "./course-ref.ts";
import { makeLink, type OpenedChallenge, parseLink } from "./link.ts";
import { findParts } from "./parts.ts";
import { runs, valueOf } from "../../tools/harness/codec.ts";

const SITE = "https://example.com/play/";
const [GAME] = games, RULES = { game: GAME.id, rules: GAME.rules };
const COURSE_REFS: CourseRef[] = [
  { ...RULES, kind: "free", seed: 7 },
  { ...RULES, kind: "warm-up", day: 80 },
  { ...RULES, kind: "closed-daily", day: 80, seed: 3_000_000_000 },
  { ...RULES, kind: "ranked", day: 80, runId: "0b7e1c52-9d3a-4f68-8a41-c2d5e6f70819" },
];
const STRAYS = [..."aZ07Qy.-_%&=?# +\n"];

function linkTo(courseRef: CourseRef): string {
  const inputs = Array.from({ length: 12 }, (_, nth): Input => [nth * 43, 1]);
  const ghost = new Playback(GAME, courseOf(catalogue, courseRef), inputs).seek(GAME.maxTicks).toReplay();
  const sender = { id: "owl1", name: "Wise Owl", colour: "#ff7ac8", score: 14 };
  return makeLink(catalogue, SITE, {
    courseRef,
    sender,
    ghost,
    crew: [{ id: "fox2", name: "Fox 🦊", colour: "#5b8cff", score: 9 }],
  });
}

/** Each part is as it was sent or is said to be missing, and the same holds at the address that a paste is given. */
function assertOwnsUp(text: string, whole: OpenedChallenge): void {
  const opened = parseLink(catalogue, text);
  if (!opened.ok) return assert.equal(opened.error.code, "unreadable", text);
  const { courseRef, sender, crew, ghost, missingGhost, missingPart } = opened.value;
  assert.deepEqual(ghost, missingGhost ? undefined : whole.ghost, text);
  const others = (members: typeof crew) => members.filter(({ id }) => id !== sender.id);
  assert.deepEqual(others(crew), missingPart ? [] : others(whole.crew), text);
  if (missingPart?.code !== "card") {
    assert.deepEqual([courseRef, sender.name], [whole.courseRef, whole.sender.name], text);
  }
  assert.deepEqual(parseLink(catalogue, `${SITE}c/?${valueOf(findParts(text)).query}`), opened, text);
}

for (const courseRef of COURSE_REFS) {
  const link = linkTo(courseRef), whole = valueOf(parseLink(catalogue, link));
  const places = Array.from(link, (_, at) => at).slice(SITE.length);

  Deno.test(`a ${courseRef.kind} link is repaired when any one character is lost or added`, () => {
    const stream = randomStream(runs(1).seed);
    const damaged = places.flatMap((at) => [
      link.slice(0, at) + link.slice(at + 1),
      link.slice(0, at) + STRAYS[nextInt(stream, 0, STRAYS.length - 1)] + link.slice(at),
    ]);
    assert.deepEqual(
      damaged.filter((text) => !isDeepStrictEqual(parseLink(catalogue, text), { ok: true, value: whole })),
      [],
    );
  });

  Deno.test(`a ${courseRef.kind} link says what it has lost when it is cut, or has a piece taken out`, () => {
    for (const at of places) assertOwnsUp(link.slice(0, at), whole);
    for (const at of places.filter((at) => at % 7 === 0)) assertOwnsUp(link.slice(0, at) + link.slice(at + 9), whole);
  });
}

Deno.test("a ranked link that has lost its end says that only the Warm-up ghost is missing", () => {
  assert.match(
    valueOf(parseLink(catalogue, linkTo(COURSE_REFS[3]).slice(0, -12))).missingGhost!.message,
    /Warm-up ghost/,
  );
});

Deno.test("a bare code has lost nothing, and is repaired when a character is lost", () => {
  const code = linkTo(COURSE_REFS[0]).split("&g=")[1], opened = parseLink(catalogue, code);
  assert.equal(valueOf(opened).missingPart, undefined);
  assert.deepEqual(parseLink(catalogue, `${SITE}c/?${valueOf(findParts(code)).query}`), opened);
  for (let at = 0; at < code.length; at++) {
    assert.deepEqual(parseLink(catalogue, code.slice(0, at) + code.slice(at + 1)), opened);
  }
});
