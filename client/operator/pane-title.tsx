import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../ui/icon.tsx";
import { goTo } from "./address.ts";

/** The title takes the focus, so a screen reader hears the change, and Tab goes on to what follows it. */
export function PaneTitle({ children, tools }: { children: ComponentChildren; tools?: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div class="row pane-title">
      <IconButton icon="back" label="Overview" onClick={() => goTo({ open: "" })} />
      <h2 class="page-title" tabIndex={-1} ref={heading}>{children}</h2>
      {tools}
    </div>
  );
}
