import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../shared/engine/result.ts";
import { linkTo } from "../links.ts";
import { useAction } from "../ui/action.tsx";
import { CodeRow } from "../ui/code-row.tsx";
import { useLoad, useWindowEvent } from "../ui/hooks.ts";
import { Page } from "../ui/page.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { operator, SHUT_OUT, withAuth } from "./connection.ts";
import { Console } from "./console.tsx";

const ONE_TIME_LINK = /^#\/enter\/([\w-]+)/;

/** Uses up the one-time link in the address, if there is one, and asks who is signed in. */
async function enter() {
  const token = ONE_TIME_LINK.exec(location.hash)?.[1];
  if (token) history.replaceState(null, "", location.pathname);
  const opened: Result<null> = await withAuth((auth) =>
    token ? auth.verifyOtp({ token_hash: token, type: "email" }) : Promise.resolve({ error: null })
  );
  return { opened, usedLink: token !== undefined, me: await operator.me() };
}

/** The console for an operator, and a way in for anyone else. */
export function Door() {
  const [entry, again] = useLoad(enter, []);
  useWindowEvent("hashchange", () => ONE_TIME_LINK.test(location.hash) && again());
  useEffect(() => document.addEventListener(SHUT_OUT, again), []);
  const signOut = () => withAuth((auth) => auth.signOut({ scope: "local" })).then(again);
  if (entry?.me.ok) return <Console key={entry.me.value.id} me={entry.me.value} onSignOut={signOut} />;

  const problem = entry?.me.ok === false ? entry.me.error : undefined;
  const linkHelp = " Get a new link with: ghostlap operator add EMAIL";
  return (
    <Page title="Operator console" back={linkTo.home()}>
      <section class="card">
        {!entry && <Loading>Signing in…</Loading>}
        {entry?.opened.ok === false && <Failure>{entry.opened.error.message}{entry.usedLink && linkHelp}</Failure>}
        {entry?.opened.ok && problem?.status !== 401 && <Failure onRetry={again}>{problem?.message}</Failure>}
        {(problem?.status === 401 || problem?.status === 403) && <SignIn onSignedIn={again} />}
      </section>
    </Page>
  );
}

function SignIn({ onSignedIn }: { onSignedIn(): void }) {
  const [email, setEmail] = useState<string>();
  const { run, busy, failure } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get(email ? "code" : "email")).replace(
      /\s/g,
      "",
    );
    if (email) run(() => withAuth((auth) => auth.verifyOtp({ email, token: typed, type: "email" })), onSignedIn);
    else {
      const request = { email: typed, options: { shouldCreateUser: false } };
      run(() => withAuth((auth) => auth.signInWithOtp(request)), () => setEmail(typed));
    }
  }

  return (
    <form class="stack" onSubmit={submit}>
      <p role="status">{email ? `Enter the code that was sent to ${email}.` : "Sign in with your operator's email."}</p>
      <CodeRow isSent={email !== undefined} busy={busy} />
      {failure}
      {email && <button type="button" class="quiet" onClick={() => setEmail(undefined)}>Start again</button>}
      <p class="soft">
        Or open a one-time link. A local server prints one when it starts, and <code>ghostlap operator add EMAIL</code>
        {" "}
        makes one for any site.
      </p>
    </form>
  );
}
