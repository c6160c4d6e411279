import type { ComponentChildren } from "preact";
import { linkTo } from "../links.ts";
import { Page } from "../ui/page.tsx";

/** A menu screen of a room. Its back arrow leaves without a page load, so that the goodbye gets out. */
export function RoomPage(
  { title, onLeave, children }: { title: string; onLeave(): void; children: ComponentChildren },
) {
  function leaveByArrow(event: MouseEvent): void {
    if (!(event.target as Element).closest(".bar a")) return;
    event.preventDefault();
    onLeave();
  }
  return (
    <div onClick={leaveByArrow}>
      <Page title={title} back={linkTo.party()}>{children}</Page>
    </div>
  );
}
