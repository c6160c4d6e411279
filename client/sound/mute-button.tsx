import { useRerender } from "../ui/hooks.ts";
import { IconButton } from "../ui/icon.tsx";
import { isMuted, toggleMute } from "./cues.ts";

export function MuteButton() {
  const rerender = useRerender();
  function toggle() {
    toggleMute();
    rerender();
  }
  return <IconButton icon={isMuted() ? "muted" : "sound"} label={isMuted() ? "Unmute" : "Mute"} onClick={toggle} />;
}
