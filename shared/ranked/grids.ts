// Some devices can record a press on only some ticks. Their players' runs then look more even, and more alike.

/** How many ticks apart the presses of a device that samples at `hz` can be. */
export function gridStep(ticksPerSecond: number, hz: number): number {
  return Math.max(1, Math.round(ticksPerSecond / hz));
}

/** A browser that resists fingerprinting may round its clock to 100 ms. */
export const COARSE_CLOCK_HZ = 10;
/** A phone that is saving power may look for presses this often. */
export const SLOW_INPUT_HZ = 30;

/** Whether three in four of the gaps between these presses are multiples of 100 ms. A pause breaks one. */
export function isOnCoarseClock(ticks: readonly number[], ticksPerSecond: number): boolean {
  const step = gridStep(ticksPerSecond, COARSE_CLOCK_HZ);
  // A second press within one step of the clock takes the next free tick.
  const timed = ticks.filter((tick, index) => tick !== ticks[index - 1] + 1);
  const even = timed.filter((tick, index) => index > 0 && (tick - timed[index - 1]) % step === 0);
  return step > 1 && 4 * even.length >= 3 * (timed.length - 1);
}

/** Whether all of these presses are on a 30 Hz grid, or a tick to one side of it, where a rounded clock puts some. */
export function isOnSlowInput(ticks: readonly number[], ticksPerSecond: number): boolean {
  const step = gridStep(ticksPerSecond, SLOW_INPUT_HZ);
  const offsets = ticks.map((tick) => (tick - ticks[0]) % step);
  return step > 2 && [1, step - 1].some((side) => offsets.every((offset) => offset === 0 || offset === side));
}
