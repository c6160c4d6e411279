import type { Overview } from "../../shared/api/operator-responses.ts";
import { dayOfDate, isoDate } from "../../shared/ranked/calendar.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { views } from "../view/site-games.ts";
import { type Address, goTo, hrefTo } from "./address.ts";

export function TopBar({ address, overview, onHelp }: { address: Address; overview?: Overview; onHelp(): void }) {
  const day = address.day === "today" ? overview?.day : address.day;
  const overviewOf = (changes: Partial<Address>) => ({ ...changes, search: "", open: "" });

  function pickDate({ valueAsNumber, validity }: HTMLInputElement): void {
    if (validity.valid && valueAsNumber) goTo(overviewOf({ day: dayOfDate(valueAsNumber) }));
  }

  return (
    <header class="top-bar">
      <h1>
        <a href={hrefTo({ open: "" })}>
          <Icon name="ghost" /> <span>Console</span>
        </a>
      </h1>
      <nav class="row games" aria-label="Games">
        {views.map(({ game: { id, title } }) => (
          <a class="button tab" key={id} href={hrefTo(overviewOf({ game: id }))} aria-current={id === address.game}>
            {title}
          </a>
        ))}
      </nav>
      <input
        type="date"
        aria-label="Day"
        min={isoDate(1)}
        max={overview && isoDate(overview.today)}
        value={day ? isoDate(day) : ""}
        onChange={(event) => pickDate(event.currentTarget)}
      />
      <a class="button tab log-link" href={hrefTo({ open: "log" })} aria-current={address.open === "log"}>Log</a>
      <a class="button tab" href={hrefTo({ open: "outages" })} aria-current={address.open === "outages"}>Outages</a>
      <IconButton icon="keys" label="Keys and settings" onClick={onHelp} />
    </header>
  );
}
