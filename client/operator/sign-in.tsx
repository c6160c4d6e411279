import { useEffect } from "preact/hooks";
import { ok, type Problem, type Result } from "../../shared/engine/result.ts";
import { CodeForm } from "../account/code-form.tsx";
import { linkTo } from "../device/links.ts";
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
  const opened = token ? await withAuth((auth) => auth.verifyOtp({ token_hash: token, type: "email" })) : ok(null);
  return { opened, me: await operator.me() };
}

/** The console for an operator, and a way in for anyone else. */
export function OperatorSignIn() {
  const [entry, again] = useLoad(enter, []);
  useWindowEvent("hashchange", () => ONE_TIME_LINK.test(location.hash) && again());
  useEffect(() => document.addEventListener(SHUT_OUT, again), []);
  const signOut = () => withAuth((auth) => auth.signOut({ scope: "local" })).then(again);
  if (entry?.me.ok) return <Console key={entry.me.value.id} me={entry.me.value} onSignOut={signOut} />;

  const problem = entry?.me.ok === false ? entry.me.error : undefined;
  return (
    <Page title="Operator console" back={linkTo.home()} card>
      {!entry && <Loading>Signing in…</Loading>}
      {entry?.opened.ok === false && <LinkFailure {...entry.opened.error} />}
      {entry?.opened.ok && problem?.status !== 401 && <Failure onRetry={again}>{problem?.message}</Failure>}
      {(problem?.status === 401 || problem?.status === 403) && <SignIn onSignedIn={again} />}
    </Page>
  );
}

function LinkFailure({ code, message }: Problem) {
  const cause = code === "otp_expired" ? "This link has been used or has expired." : message;
  return <Failure>{cause} Get a new link with: ghostlap operator add EMAIL</Failure>;
}

function SignIn({ onSignedIn }: { onSignedIn(): void }) {
  const send = (email: string) =>
    withAuth((auth) => auth.signInWithOtp({ email, options: { shouldCreateUser: false } }));

  async function confirm(email: string, token: string): Promise<Result<unknown>> {
    const entered = await withAuth((auth) => auth.verifyOtp({ email, token, type: "email" }));
    if (entered.ok) onSignedIn();
    return entered;
  }

  return (
    <>
      <CodeForm send={send} confirm={confirm}>Sign in with your operator's email.</CodeForm>
      <p class="soft">
        Or open a one-time link. A local server prints one when it starts, and <code>ghostlap operator add EMAIL</code>
        {" "}
        makes one for any site.
      </p>
    </>
  );
}
