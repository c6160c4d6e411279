// Runs in the browser: the client's own screens, given any run and any ghosts with no menu or server in between.
import { render } from "preact";
import { PlayScreen } from "../../client/play/play-screen.tsx";
import { PlaySession } from "../../client/play/play-session.ts";
import { ReplaySource } from "../../client/stage/replay-source.ts";
import type { Ghost } from "../../client/stage/runner.ts";
import { preloadScene } from "../../client/stage/scenes.tsx";
import { Scoreboard } from "../../client/stage/scoreboard.tsx";
import { Stage } from "../../client/stage/stage.tsx";
import { catalogue, viewOf } from "../../client/view/site-games.ts";
import { Recorder } from "../../shared/engine/recorder.ts";

export interface Cast {
  lead: Ghost;
  /** On the lead's course. */
  ghosts: readonly Ghost[];
}

const studio = {
  /** Shows the lead's run from `tick`, as a viewer sees it but for the buttons. */
  watch({ lead, ghosts }: Cast, tick: number): ReplaySource {
    const source = new ReplaySource(viewOf(lead.replay), lead, ghosts);
    source.seek(tick);
    render(
      <main class="screen">
        <Stage source={source} silent>
          <header class="hud">
            <Scoreboard race={source.race} />
          </header>
        </Stage>
      </main>,
      document.body,
    );
    return source;
  },

  /** Opens the lead's run for play, paused at `tick`. Its inputs count as pressed already. */
  play(
    { lead, ghosts }: Cast,
    tick: number,
    words: { label: string; note?: string } = { label: "Studio" },
  ): PlaySession {
    const view = viewOf(lead.replay);
    const recorder = new Recorder(view.game, lead.replay, lead.replay.inputs).seek(tick);
    const session = new PlaySession(view, recorder, lead, ghosts);
    render(
      <PlayScreen session={session} label={words.label} note={words.note && <p class="row">{words.note}</p>} />,
      document.body,
    );
    return session;
  },
};

export type Studio = typeof studio;

/** A twist's index in the list is a seed that has it. */
const everyScene = catalogue.versions.flatMap(({ id, rules, twists = [undefined] }) =>
  twists.map((_, seed) => preloadScene(viewOf({ game: id, rules }), seed))
);

Object.assign(globalThis, { studio: Promise.all(everyScene).then(() => studio) });
