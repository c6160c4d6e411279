import { signedOutElsewhere } from "../device/session.ts";
import { linkTo } from "../device/links.ts";
import { useRerender } from "../ui/hooks.ts";

/** For a browser that another of the player's has signed out: why, and the way back. */
export function SignedOutNotice() {
  const rerender = useRerender();
  if (!signedOutElsewhere.get()) return null;
  return (
    <section class="card notice">
      <h2>This browser was signed out</h2>
      <p>
        On another device, your recovery link was replaced or an email was added. Use the new link or that email here,
        and your name, streak and runs come back.
      </p>
      <div class="row even">
        <a class="button" href={linkTo.account()}>Sign in again</a>
        <button type="button" onClick={() => (signedOutElsewhere.set(undefined), rerender())}>Got it</button>
      </div>
    </section>
  );
}
