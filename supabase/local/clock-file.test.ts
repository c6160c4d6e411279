import assert from "node:assert/strict";
import { clockFromFile } from "./clock-file.ts";

Deno.test("the clock follows its file at each reading, and holds its offset through an empty or bad one", () => {
  const path = Deno.makeTempFileSync();
  const warnings: string[] = [];
  const clock = clockFromFile(path, (warning) => warnings.push(warning));
  const offsetHours = () => Math.round((clock() - Date.now()) / 3_600_000) + 0;
  const after = (text: string) => (Deno.writeTextFileSync(path, text), offsetHours());

  const texts = ["3600000", "\uFEFF7200000.5\r\n", "", "soon", "soon", "-3600000"];
  assert.deepEqual(texts.map(after), [1, 2, 2, 2, 2, -1]);
  assert.equal(warnings.length, 1);
  Deno.removeSync(path);
  assert.equal(offsetHours(), 0);
});
