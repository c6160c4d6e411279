import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { everyFrame } from "./frames.ts";

export function useRerender(): () => void {
  const [, rerender] = useReducer((count: number, _: void) => count + 1, 0);
  return rerender;
}

/** Reads a value on every frame, and renders again only when it changes. */
export function useFrameValue<Value>(read: (nowMs: number) => Value): Value {
  const rerender = useRerender();
  const value = read(performance.now());
  const latest = useRef({ read, value });
  latest.current = { read, value };
  useLayoutEffect(() => everyFrame((nowMs) => latest.current.read(nowMs) !== latest.current.value && rerender()), []);
  return value;
}

/** Runs `load` when `keys` change. Gives its value, which is undefined until then, and a way to load again. */
export function useLoad<Value>(load: () => Promise<Value>, keys: unknown[]): [Value | undefined, () => void] {
  const [attempt, setAttempt] = useState(0);
  const [loaded, setLoaded] = useState<{ keys: unknown[]; value: Value }>();
  // A plain effect would wait for a frame to be painted.
  useLayoutEffect(() => {
    let wanted = true;
    load().then((value) => wanted && setLoaded({ keys, value }));
    return () => wanted = false;
  }, [...keys, attempt]);
  const current = loaded?.keys.every((key, index) => key === keys[index]);
  return [current ? loaded!.value : undefined, () => setAttempt((count) => count + 1)];
}

/** Calls the latest `listener` for each such event on the window. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const stop = new AbortController();
    addEventListener(type, (event) => latest.current(event), { signal: stop.signal });
    return () => stop.abort();
  }, [type]);
}

/** Calls the latest `listener` when the page is shown again, or its network is back. */
export function useReturnToPage(listener: () => void): void {
  useWindowEvent("online", listener);
  // It is sent to the document, and bubbles.
  useWindowEvent("visibilitychange" as keyof WindowEventMap, () => document.hidden || listener());
}

/** For a screen that is watched and not touched, which would lock. Only HTTPS pages can prevent that. */
export function useScreenAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const request = () => lock = document.hidden ? undefined : navigator.wakeLock?.request().catch(() => {});
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, []);
}
