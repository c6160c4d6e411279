import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { type Delivery, sendText } from "../device/deliver.ts";
import { LinkField } from "./forms.tsx";
import { IconButton } from "./icon.tsx";

const NEWS: Partial<Record<Delivery, string>> = { copied: "Link copied.", by_hand: "Copy the selected link." };
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface InvitationProps {
  link: string;
  /** What the link opens, such as "this room". */
  to: string;
  /** A line to send before the link. */
  message?: string;
  /** For a link that is given to a program, and never scanned. */
  withoutCode?: boolean;
  /** Shown above the link. */
  children: ComponentChildren;
}

/** A link to send, and the same as a QR code. */
export function Invitation({ link, to, message, withoutCode, children }: InvitationProps) {
  const field = useRef<HTMLInputElement>(null);
  const [delivery, setDelivery] = useState<Delivery>();

  async function send(): Promise<void> {
    const outcome = await sendText(message ? `${message}\n${link}` : link);
    setDelivery(outcome);
    if (outcome === "by_hand") field.current!.focus();
  }

  return (
    <div class="invite">
      {!withoutCode && <QrCode text={link} label={`QR code of the link to ${to}`} />}
      <div class="stack">
        {children}
        <div class="row">
          <LinkField ref={field} aria-label={`Link to ${to}`} value={link} />
          <IconButton icon={delivery === "copied" ? "check" : "share"} label="Share the link" onClick={send} />
        </div>
      </div>
      <p class="badge" role="status">{delivery && NEWS[delivery]}</p>
      {LOOPBACK.test(location.hostname) && (
        <p class="soft">
          This link works only on this computer. For phones, start the server with <code>--lan</code>{" "}
          and open the address that it prints.
        </p>
      )}
    </div>
  );
}

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} rx="2" fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
