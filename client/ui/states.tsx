import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export function Loading({ children }: { children: ComponentChildren }) {
  return (
    <p class="state loading" role="status">
      <Icon name="ghost" />
      {children}
    </p>
  );
}

export function Empty({ icon = "ghost", children }: { icon?: IconName; children: ComponentChildren }) {
  return (
    <p class="state">
      <Icon name={icon} />
      {children}
    </p>
  );
}

export function Failure(
  { onRetry, retry = "Retry", children }: { onRetry?(): void; retry?: string; children: ComponentChildren },
) {
  return (
    <div class="failure" role="alert">
      <Icon name="alert" />
      <p>{children}</p>
      {onRetry && <button type="button" onClick={onRetry}>{retry}</button>}
    </div>
  );
}
