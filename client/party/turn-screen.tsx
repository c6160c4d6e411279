import { useEffect } from "preact/hooks";
import type { Cue } from "../games/view.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import type { PlaySession } from "../play/play-session.ts";
import { playCues } from "../sound/cues.ts";
import { counted, isolated } from "../ui/format.ts";
import { Sheet } from "../ui/sheet.tsx";
import type { Party } from "./party.ts";
import { Standings } from "./standings.tsx";

const YOUR_TURN: Cue = {
  events: 1,
  tones: [660, 990].map((hz, index) => (
    { wave: "triangle", fromHz: hz, toHz: hz, durationMs: 220, volume: 0.3, delayMs: index * 130 }
  )),
  vibrateMs: 200,
};

export function TurnScreen({ party, session, onLeave }: { party: Party; session: PlaySession; onLeave(): void }) {
  useEffect(() => playCues([YOUR_TURN], YOUR_TURN.events), []);
  const { round, self } = party.room.replica!;
  const best = round.standings().find(({ entrant, rank }) => rank && entrant !== self)?.entrant;
  const note = (
    <span class="soft">
      {best?.score ? `${isolated(best.seat.name)} leads with ${best.score}` : "Set the score to beat"}
      {` · ${party.room.attendance.present.length - 1}\u00a0watching`}
    </span>
  );
  const result = (
    <Sheet title={best && self.score > best.score ? "You take the lead!" : counted(self.score, "point")}>
      <Standings party={party} />
    </Sheet>
  );
  return <PlayScreen session={session} label="Your turn!" note={note} result={result} onLeave={onLeave} onlyTry />;
}
