import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Delivery, sendText } from "../device/deliver.ts";
import { LinkField } from "./fields.tsx";
import { IconButton } from "./icon.tsx";
import { QrCode } from "./qr-code.tsx";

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
