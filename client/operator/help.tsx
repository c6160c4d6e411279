import { Modal } from "./modal.tsx";
import { isOn, type Setting, SETTING_LABELS, turn } from "./settings.ts";

const KEYS = {
  "J K": "Next and previous run",
  "L": "The leader",
  "O": "The day's overview",
  "/": "Search",
  "C H V": "Certify, hold, void",
  "T N B": "Late tail, name, ban",
  "D": "Dismiss the appeal and reports",
  "Enter": "Confirm the ruling",
  "U": "Undo the ruling on show",
  "Space": "Play or pause",
  ", .": "One tick back or on",
  "[ ]": "Slower, faster",
};

export function Help({ email, onSignOut, onClose }: { email: string; onSignOut(): void; onClose(): void }) {
  return (
    <Modal title="Keys and settings" onClose={onClose}>
      {(Object.keys(SETTING_LABELS) as Setting[]).map((setting) => (
        <label class="row" key={setting}>
          <input
            type="checkbox"
            defaultChecked={isOn(setting)}
            onChange={(event) => turn(setting, event.currentTarget.checked)}
          />
          {SETTING_LABELS[setting]}
        </label>
      ))}
      <dl class="keys">
        {Object.entries(KEYS).map(([keys, use]) => (
          <div key={keys}>
            <dt>{keys.split(" ").map((key) => <kbd key={key}>{key}</kbd>)}</dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">Signed in as {email}</p>
      <div class="row even">
        <button type="button" onClick={onSignOut}>Sign out</button>
        <button type="button" onClick={onClose}>Close</button>
      </div>
    </Modal>
  );
}
