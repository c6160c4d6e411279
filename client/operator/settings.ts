import { Stored } from "../device/storage.ts";

export const SETTING_LABELS = {
  hotkeys: "Use single-key shortcuts",
  advance: "Go to the next run after a ruling",
};

export type Setting = keyof typeof SETTING_LABELS;

export function isOn(setting: Setting): boolean {
  return new Stored<boolean>(`operator-${setting}`).get() ?? true;
}

export function turn(setting: Setting, on: boolean): void {
  new Stored<boolean>(`operator-${setting}`).set(on);
}
