import type { Me } from "../../shared/api/responses.ts";
import { api, explain } from "../backend/api.ts";
import { loadHome } from "../backend/today.ts";
import { download } from "../device/download.ts";
import { forgetProfile } from "../device/profile.ts";
import { views } from "../games/registry.ts";
import { linkTo } from "../links.ts";
import { useAction } from "../ui/action.tsx";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { useLoad } from "../ui/hooks.ts";
import { Page } from "../ui/page.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { EmailForm } from "./email-form.tsx";
import { callAuth } from "./player.ts";
import { ProfileForm } from "./profile-form.tsx";

export default function AccountPage() {
  const [home, reload] = useLoad(() => loadHome(views[0].game.id), []);
  const me = home?.ok ? home.value.me : null;
  return (
    <Page title="You" back={linkTo.home()}>
      <section class="card">
        <ProfileForm key={me?.email ?? ""} />
      </section>
      {(home?.ok || home?.error.code !== "no_backend") && (
        <section class="card">
          <h2>Account</h2>
          {!home && <Loading>Looking you up…</Loading>}
          {home && !home.ok && <Failure onRetry={reload}>{explain(home.error)}</Failure>}
          {home?.ok && !me?.email && <EmailForm guest={me !== null} onSignedIn={reload} />}
          {me && <AccountActions me={me} />}
        </section>
      )}
    </Page>
  );
}

function AccountActions({ me }: { me: Me }) {
  const { run, busy, failure } = useAction();

  async function signOut(): Promise<void> {
    await callAuth((auth) => auth.signOut({ scope: "local" }));
    forgetProfile();
    location.href = linkTo.home();
  }

  function saveData(data: object): void {
    download("ghostlap-data.json", new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  }

  return (
    <>
      {me.email && (
        <p>
          Signed in as <b>{me.email}</b>
        </p>
      )}
      <div class="row even">
        <button type="button" disabled={busy} onClick={() => run(api.myData, saveData)}>Download my data</button>
        {me.email && <button type="button" onClick={signOut}>Sign out</button>}
      </div>
      <ConfirmButton
        label="Delete my account"
        confirm="Delete it for good"
        busy={busy}
        onConfirm={() => run(api.deleteMe, signOut)}
      >
        Your streak and history go. Your scores stay on their boards, without your name.
      </ConfirmButton>
      {failure}
    </>
  );
}
