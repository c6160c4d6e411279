import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFrameValue, useWindowEvent } from "../ui/hooks.ts";
import type { GameView, TouchButton } from "../view/view.ts";
import type { PlaySession } from "./play-session.ts";

const SIDES = ["left", "right"] as const;
/** How far outside a button a thumb still presses it, in CSS pixels. Eyes are on the course, so thumbs drift. */
const REACH = 28;

/** The view's own, or one for each of the game's buttons, shared between the thumbs. */
function buttonsOf({ game, controls }: GameView): readonly TouchButton[] {
  return controls.buttons ?? game.buttons!.map((label, index, all) => (
    { action: 1 << index, label, side: index < all.length / 2 ? "left" : "right" }
  ));
}

/** On-screen buttons. Each finger presses the one that it is on, and may slide to another. */
export function TouchButtons({ session }: { session: PlaySession }) {
  const buttonsOn = (side: TouchButton["side"]) =>
    buttonsOf(session.race.view).filter((button) => button.side === side);
  const element = useRef<HTMLDivElement>(null);
  /** The action under each finger that is on the screen, or 0. */
  const [fingers] = useState(() => new Map<number, number>());
  const pressed = useFrameValue(() => [...fingers.values()].join());

  // The stylesheet keeps the course clear of as many buttons as each side has.
  useLayoutEffect(() => {
    const { style } = element.current!.closest<HTMLElement>(".screen")!;
    for (const side of SIDES) {
      style.setProperty(`--${side}-buttons`, String(buttonsOn(side).length));
    }
  }, [session]);

  function actionAt({ x, y }: PointerEvent): number {
    let nearest = { action: 0, distance: REACH };
    for (const button of element.current!.querySelectorAll<HTMLElement>("[data-button]")) {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const distance = Math.max(left - x, x - right, top - y, y - bottom);
      if (distance < nearest.distance) nearest = { action: Number(button.dataset.button), distance };
    }
    return nearest.action;
  }

  function moveTo(action: number, { pointerId, timeStamp }: PointerEvent): void {
    const isSame = action === fingers.get(pointerId);
    fingers.set(pointerId, action);
    if (!action) session.release(timeStamp, `finger ${pointerId}`);
    else if (isSame) session.keepHolding(action, timeStamp, `finger ${pointerId}`);
    else session.press(action, timeStamp, `finger ${pointerId}`);
  }

  function lift(event: PointerEvent): void {
    moveTo(0, event);
    fingers.delete(event.pointerId);
  }

  useWindowEvent("pointerdown", (event) => {
    if (!(event.target as Element).closest("button, a, select, .sheet")) moveTo(actionAt(event), event);
  });
  useWindowEvent("pointermove", (event) => fingers.has(event.pointerId) && moveTo(actionAt(event), event));
  useWindowEvent("pointerup", lift);
  useWindowEvent("pointercancel", lift);

  return (
    <div class="touch-buttons" aria-hidden="true" ref={element}>
      {SIDES.map((side) => (
        <div key={side}>
          {buttonsOn(side).map(({ action, label }) => (
            <span key={action} data-button={action} class={pressed.split(",").includes(`${action}`) ? "down" : ""}>
              {label}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
