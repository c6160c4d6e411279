import { useState } from "preact/hooks";
import type { Operator, Ruled } from "../../shared/api/operator-responses.ts";
import { useLoad, useRerender, useWindowEvent } from "../ui/hooks.ts";
import { operator } from "./connection.ts";
import { DayOverview } from "./day-overview.tsx";
import { Help } from "./help.tsx";
import { useHotkeys } from "./hotkeys.ts";
import { LastRuling } from "./last-ruling.tsx";
import { LeaguePage, LeagueQueuePage } from "./leagues.tsx";
import { Listed } from "./listed.ts";
import { LogPage } from "./log.tsx";
import { OutagesPage } from "./outages.tsx";
import { currentAddress, goTo } from "./address.ts";
import { RunList, useRunList } from "./run-list.tsx";
import { RunPage } from "./run-page.tsx";
import { isOn } from "./settings.ts";
import { useStaleness } from "./staleness.ts";
import { TopBar } from "./top-bar.tsx";

export function Console({ me, onSignOut }: { me: Operator; onSignOut(): void }) {
  useWindowEvent("hashchange", useRerender());
  const address = currentAddress(), { game, day, open } = address;
  const [loaded, reloadOverview] = useLoad(() => operator.overview(game, day), [game, day]);
  const overview = loaded?.ok ? loaded.value : undefined;
  const list = useRunList(address), rows = list.rows ?? [];
  const [lastRuling, setLastRuling] = useState<Ruled>();
  const [helping, setHelping] = useState(false);
  const position = rows.findIndex(({ id }) => id === open);

  function refresh(): void {
    reloadOverview();
    list.refresh();
  }

  async function advanceAfter(ruled: Ruled): Promise<void> {
    setLastRuling(ruled);
    if (!isOn("advance") || position < 0) return;
    // It does not wait for the list, or the next key would land on the run that has just been ruled on.
    if (rows[position + 1]) return goTo({ open: rows[position + 1].id });
    // A run can have joined the queue above this one, as a new leader does.
    const remaining = (await list.refresh()).find(({ id }) => id !== open);
    if (address.status === "queue" && currentAddress().open === open) goTo({ open: remaining?.id ?? "" });
  }

  async function step(by: 1 | -1): Promise<void> {
    const wanted = Math.max(0, position + by);
    const next = rows[wanted] ?? (list.next ? (await list.more())[wanted] : undefined);
    if (next) goTo({ open: next.id });
  }

  useStaleness(refresh);
  useHotkeys({
    "j": () => step(1),
    "k": () => step(-1),
    "l": () => overview?.leader && goTo({ open: overview.leader.id }),
    "o": () => goTo({ open: "" }),
    "?": () => setHelping(true),
  });

  return (
    <div class={`console ${open ? "has-open" : ""}`}>
      <TopBar address={address} overview={overview} onHelp={() => setHelping(true)} />
      <RunList address={address} list={list} overview={overview} />
      <Listed.Provider value={rows}>
        <main class="stack">
          {!open && <DayOverview loaded={loaded} onRetry={refresh} />}
          {open === "log" && <LogPage onUndone={setLastRuling} />}
          {open === "outages" && <OutagesPage />}
          {open === "leagues" && <LeagueQueuePage />}
          {open.startsWith("leagues/") && <LeaguePage key={open} id={open.slice("leagues/".length)} />}
          {open && !/^(log|outages|leagues)\b/.test(open) && (
            <RunPage key={open} id={open} onRuled={advanceAfter} onUndone={setLastRuling} onStep={step} />
          )}
        </main>
        <LastRuling ruled={lastRuling} onUndone={setLastRuling} />
      </Listed.Provider>
      {helping && <Help email={me.email} onSignOut={onSignOut} onClose={() => setHelping(false)} />}
    </div>
  );
}
