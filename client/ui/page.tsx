import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

interface PageProps {
  title: string;
  /** Where the back arrow leads. */
  back: string;
  children: ComponentChildren;
}

/** A menu screen: a title bar and one column. The title takes the focus, so a screen reader hears the change. */
export function Page({ title, back, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), [title]);
  return (
    <main class="page">
      <header class="bar">
        <a class="button round" href={back} aria-label="Back">
          <Icon name="back" />
        </a>
        <h1 tabIndex={-1} ref={heading}>{title}</h1>
      </header>
      {children}
    </main>
  );
}
