import type { FunctionComponent } from "preact";
import { useLoad } from "./hooks.ts";
import { Failure, Loading } from "./states.tsx";

/**
 * A component whose code is fetched when it is first shown, which keeps it out of the way of the first play. One that
 * is `usuallyEmpty` takes no room meanwhile.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
  { usuallyEmpty = false } = {},
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props) {
    const [failed] = useLoad(() => load().then((module) => !(Loaded = module.default), () => true), []);
    if (Loaded) return <Loaded {...props} />;
    return usuallyEmpty && !failed ? null : <AwaitingCode failed={failed} />;
  };
}

export function AwaitingCode({ failed }: { failed?: boolean }) {
  return failed
    ? <Failure onRetry={() => location.reload()}>This part of the site could not be loaded.</Failure>
    : <Loading>Loading…</Loading>;
}
