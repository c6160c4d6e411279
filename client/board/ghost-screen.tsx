import type { Ghost } from "../../shared/api/responses.ts";
import { api, explain } from "../backend/api.ts";
import type { GameView } from "../games/view.ts";
import { linkTo } from "../links.ts";
import { Practice } from "../play/practice.tsx";
import { Watch } from "../play/watch.tsx";
import { useClosedVenue } from "../share/closed-venue.ts";
import { ShareBest } from "../share/share-button.tsx";
import { useLoad } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { PlayerName } from "../ui/player-name.tsx";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { verified } from "./certified-ghost.ts";
import { Report } from "./report.tsx";

interface GhostScreenProps {
  view: GameView;
  /** A run's id, or a day for that day's leader. */
  whose: string;
  mode: "watch" | "race";
}

/** A ranked run's ghost, through the gate. */
export default function GhostScreen({ view, whose, mode }: GhostScreenProps) {
  const { id } = view.game;
  const isLeader = /^\d+$/.test(whose);
  const [loaded, reload] = useLoad(
    () => verified(isLeader ? api.leaderGhost(id, Number(whose)) : api.ghost(whose)),
    [id, whose],
  );
  if (!loaded?.ok || loaded.value.replay.game !== id) {
    const problem = loaded?.ok === false ? loaded.error : undefined;
    return (
      <Page title="Ghost" back={linkTo.home(id)}>
        <section class="card">
          {!loaded ? <Loading>Fetching the ghost…</Loading> : problem?.code === "gated"
            ? (
              <>
                <Empty icon="lock">Today's ghosts are for players who have used their run.</Empty>
                <a class="button ranked" href={linkTo.daily(id)}>Play the Daily</a>
              </>
            )
            : <Failure onRetry={reload}>{problem ? explain(problem) : `That is not a run of ${view.title}.`}</Failure>}
        </section>
      </Page>
    );
  }

  const ghost = loaded.value;
  const back = isLeader ? linkTo.home(id) : linkTo.board(id, ghost.day);
  if (mode === "race") return <GhostRace view={view} whose={whose} ghost={ghost} back={back} />;
  return (
    <Watch view={view} run={ghost} note={<Verified {...ghost} />} onLeave={() => location.href = back}>
      <a class="button primary" href={linkTo.race(id, whose)}>Race</a>
    </Watch>
  );
}

function GhostRace({ view, whose, ghost, back }: Omit<GhostScreenProps, "mode"> & { ghost: Ghost; back: string }) {
  const { id } = view.game;
  const venue = useClosedVenue(ghost);
  return (
    <Practice
      view={view}
      course={ghost.replay}
      label="Ghost race · unranked"
      note={
        <p class="row">
          <PlayerName {...ghost} />
          <Verified {...ghost} />
        </p>
      }
      rivals={[ghost]}
      back={back}
      extras={(replay) => (
        <>
          {venue && <ShareBest view={view} venue={venue} replay={replay} />}
          <div class="row even">
            <a class="button" href={linkTo.watch(id, whose)}>Watch their run</a>
            <a class="button" href={linkTo.board(id, ghost.day)}>Board</a>
          </div>
          <Report runs={[{ ...ghost, score: ghost.replay.score }]} />
        </>
      )}
    />
  );
}

function Verified({ replay }: Ghost) {
  return (
    <span class="badge">
      <Icon name="check" /> {replay.score} · verified
    </span>
  );
}
