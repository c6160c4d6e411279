import { useCallback, useMemo, useState } from "preact/hooks";
import { courseOf } from "../../shared/codec/course-ref.ts";
import { medalOf } from "../../shared/engine/medals.ts";
import { twistOf } from "../../shared/engine/twists.ts";
import { ProfileForm } from "../account/profile-form.tsx";
import { api } from "../backend/api.ts";
import { useStandalone } from "../backend/standalone.ts";
import { siteUrl } from "../device/links.ts";
import { useLoad } from "../ui/hooks.ts";
import { PlayerName } from "../ui/player-name.tsx";
import { catalogue } from "../view/site-games.ts";
import { drawCard } from "./card.ts";
import { announceMyProfile, meScoring } from "./me.ts";
import { type Summary, writeMessage } from "./message.ts";
import type { Offer } from "./offer.ts";
import { Parcel } from "./parcel.tsx";
import { SharingDialog } from "./sharing-dialog.tsx";
import { stripOf } from "./strip.ts";
import { courseName } from "./course-name.ts";

/** Shows what will be sent and under which name, and sends it. */
export function ShareDialog({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const [renaming, setRenaming] = useState(false);
  const summary = useSummary(offer);

  function onRenamed(): void {
    setRenaming(false);
    announceMyProfile();
  }

  return (
    <SharingDialog
      title={renaming ? "Who is it from?" : "Share your run"}
      onCancel={renaming ? () => setRenaming(false) : undefined}
      onClose={onClose}
    >
      {renaming
        ? <ProfileForm onSaved={onRenamed} />
        : <RunParcel summary={summary} onRename={() => setRenaming(true)} />}
    </SharingDialog>
  );
}

function useSummary(offer: Offer): Summary {
  const { view, courseRef, ghost, played, score } = offer;
  const runId = courseRef.kind === "ranked" ? courseRef.runId : undefined;
  // A ranked run's inputs are fetched, if need be, for the strip alone, which can be left out.
  const [ranked] = useLoad(async () => runId && !played && !offer.mayReopen ? await api.ghost(runId) : undefined, [
    runId,
  ]);
  const replay = runId ? played ?? (ranked?.ok && ranked.value.replay) : ghost;
  const sender = meScoring(score), courseTitle = courseName(courseRef, useStandalone() ?? false);
  const { seed } = courseOf(catalogue, courseRef);
  const twist = twistOf(view.game, seed), medal = medalOf(view.game, seed, score);
  return useMemo(
    () => ({ ...offer, sender, courseTitle, twist, medal, strip: replay ? stripOf(view.game, replay) : [] }),
    [sender.name, sender.colour, score, courseTitle, ranked],
  );
}

function RunParcel({ summary, onRename }: { summary: Summary; onRename(): void }) {
  const message = useMemo(() => writeMessage(summary, siteUrl()), [summary]);
  const draw = useCallback(() => drawCard(summary), [summary]);
  const alt = `A card with your score, ${summary.view.game.formatScore(summary.score)}`;
  return (
    <Parcel message={message} draw={draw} alt={alt} noun="link">
      <p class="row apart">
        <PlayerName {...summary.sender} />
        <button type="button" class="quiet" onClick={onRename}>Change name</button>
      </p>
    </Parcel>
  );
}
