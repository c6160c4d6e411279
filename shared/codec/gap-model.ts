import type { Model } from "./range-coder.ts";

export class GapModel implements Model {
  expect(_action: number): void {}
  chanceOf(gap: number): number {
    return 32 / ((gap + 31) * (gap + 32));
  }
  learn(_gap: number): void {}
}
