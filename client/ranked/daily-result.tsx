import type { Opponent, Placing } from "../../shared/api/field.ts";
import type { Placed, Run } from "../../shared/api/responses.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import { isolated } from "../../shared/player/name.ts";
import { linkTo } from "../device/links.ts";
import { restartTick } from "../play/practice-props.ts";
import { CrashChart } from "../result/crash-chart.tsx";
import { LeaguePlaces } from "../result/league-places.tsx";
import { ScoreChart } from "../result/score-chart.tsx";
import { ShareRanked } from "../share/share-button.tsx";
import { Icon, IconLink } from "../ui/icon.tsx";
import { findView } from "../view/site-games.ts";
import type { DailyProps } from "./daily-props.ts";
import { wayToRegular } from "./run-notes.tsx";
import { RunVerdict } from "./run-verdict.tsx";

/** Without a `placing`, as when the server could not be asked, it offers the leader's ghost on trust. */
interface DailyResultProps extends Pick<DailyProps, "next">, Partial<Placed> {
  run: Run;
  /** The run's inputs, if the page has them. */
  played?: Replay;
}

/** An ended Daily: where it stands, and what it has unlocked. */
export function DailyResult({ run, placing, leagues = [], played, next }: DailyResultProps) {
  const { game } = findView(run.game, run.rules)!, { id } = game, { day } = run;
  const { leader, players = 0 } = placing ?? {}, leads = leader?.runId === run.id, hasGhost = leader !== null;
  const rival = placing?.rival?.runId === leader?.runId ? undefined : placing?.rival;
  const raceLeader = leads ? "Race your ghost" : "Race the leader", offer = next?.(run);
  // A run that does not count in full has notes, which need the room.
  const counts = run.status === "certified" && !run.cut;
  const mayPractise = counts && run.ending === "game" && placing?.survived === false &&
    restartTick(game, run.countedTicks) !== undefined;
  return (
    <>
      <RunVerdict run={run} players={placing?.players} />
      {placing && counts && players > 1 && <FieldCharts game={game} run={run} {...placing} />}
      {placing && <LeadNews run={run} {...placing} />}
      <LeaguePlaces game={id} leagues={leagues} />
      {offer ?? (
        <>
          {rival
            ? <RaceRival game={game} run={run} {...rival} />
            : hasGhost && <IconLink icon="ghost" href={linkTo.race(id, day)} primary>{raceLeader}</IconLink>}
          <div class="row tight">
            {rival && hasGhost && <a class="button" href={linkTo.race(id, day)}>{raceLeader}</a>}
            {hasGhost && players > 2 && <a class="button" href={linkTo.topFive(id, day)}>Race the top five</a>}
            <ShareRanked run={run} played={counts ? played : undefined} />
          </div>
        </>
      )}
      <div class="row tight">
        {hasGhost && (
          <a class="button quiet" href={linkTo.watch(id, day)}>{leads ? "Watch your run" : "Watch the leader"}</a>
        )}
        {mayPractise && <a class="button quiet" href={linkTo.practise(id, run.id)}>Practise from here</a>}
        <a class="button quiet" href={linkTo.board(id, day)}>Board</a>
      </div>
    </>
  );
}

type About = { game: Game; run: Run };

function FieldCharts({ game, run, ...placing }: About & Placing) {
  return (
    <div class="charts">
      <ScoreChart game={game} score={run.score} {...placing} />
      {placing.crashes.length > 0 && <CrashChart seconds={run.countedTicks / game.ticksPerSecond} {...placing} />}
    </div>
  );
}

/** Whether the run leads, or why a good enough score does not. */
function LeadNews({ run, leader, guarded, daysToRegular }: Pick<About, "run"> & Placing) {
  if (leader?.runId === run.id) {
    return (
      <p class="streak centred">
        <Icon name="crown" /> You are the leader
      </p>
    );
  }
  if (!leader) return <p class="soft centred">Nobody leads yet, so there is no ghost to race.</p>;
  if (!guarded || run.status !== "certified" || run.score <= leader.score) return null;
  return (
    <p class="soft centred">
      {daysToRegular === null
        ? "Your score ranks. It can take the lead once an operator confirms it."
        : `Today's leader is chosen among regulars. ${wayToRegular(daysToRegular)}`}
    </p>
  );
}

function RaceRival({ game, run, runId, name, score, league }: About & Opponent & { league?: string }) {
  return (
    <a class="button primary rival" href={linkTo.race(game.id, runId)}>
      <Icon name="ghost" />
      <span>
        <span>{`Race ${isolated(name)}`}</span>
        <small>{`${game.formatGap(score, run.score)} ahead of you${league ? ` in ${isolated(league)}` : ""}`}</small>
      </span>
    </a>
  );
}
