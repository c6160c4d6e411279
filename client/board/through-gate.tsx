import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { ApiResult } from "../../shared/api/client.ts";
import type { DayInfo } from "../../shared/api/responses.ts";
import { api } from "../backend/api.ts";
import { loadDay, phaseOf } from "../backend/today.ts";
import { linkTo } from "../device/links.ts";
import { ghostsOpenAt } from "../ranked/run-notes.tsx";
import { useFrameValue, useLoad } from "../ui/hooks.ts";
import { Page } from "../ui/page.tsx";
import { Empty, explain, Failure, Loading } from "../ui/states.tsx";

interface ThroughGateProps<Value> {
  game: string;
  /** For the page that stands in until the ghosts have come: its title, and where Back leads if not home. */
  label: string;
  back?: string;
  /** A day, or the id of one of its runs. */
  about: string | number;
  load(): Promise<ApiResult<Value>>;
  children(value: Value): ComponentChildren;
}

/** Shows ghosts once they have come, or says what would open their day's gate. */
export function ThroughGate<Value>(props: ThroughGateProps<Value>) {
  const { game, label, back = linkTo.home(game), about, load, children } = props;
  const [loaded, reload] = useLoad(async () => {
    const answer = await load();
    return { answer, info: !answer.ok && answer.error.code === "gated" && await dayOf(game, about) };
  }, [game, about]);
  const { answer, info } = loaded ?? {};
  if (answer?.ok) return <>{children(answer.value)}</>;
  return (
    <Page title={label} back={back} card>
      {!answer && <Loading>Getting the race ready…</Loading>}
      {info && <Gated game={game} info={info} onOpen={reload} />}
      {answer && !info && <Failure onRetry={reload}>{explain(answer.error)}</Failure>}
    </Page>
  );
}

async function dayOf(game: string, about: string | number): Promise<DayInfo | undefined> {
  if (typeof about === "string") {
    const named = await api.run(about);
    return named.ok ? dayOf(game, named.value.run.day) : undefined;
  }
  const info = await loadDay(game, about);
  return info.ok ? info.value : undefined;
}

function Gated({ game, info: { day, run }, onOpen }: { game: string; info: DayInfo; onOpen(): void }) {
  const phase = useFrameValue(() => phaseOf(day));
  useEffect(() => void (phase === "closed" && onOpen()), [phase]);
  if (phase !== "open" && !run) return <Empty icon="lock">{ghostsOpenAt(day)}</Empty>;
  return (
    <>
      <Empty icon="lock">These ghosts are for players who have used their run.</Empty>
      <a class="button ranked" href={linkTo.daily(game)}>{run ? "Back to your run" : "Play the Daily"}</a>
    </>
  );
}
