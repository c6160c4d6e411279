import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { linkTo } from "../links.ts";
import { Icon } from "../ui/icon.tsx";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function roomLink(code: string): string {
  return `${linkTo.party()}?room=${code}`;
}

/** In two halves, which are easier to read out. */
export function spaced(code: string): string {
  return `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
}

/** The three ways in: the code, the link and the link as a QR code. */
export function Invite({ code }: { code: string }) {
  const link = roomLink(code);
  const [copied, setCopied] = useState(false);
  // Plain HTTP has neither the share sheet nor the clipboard, so the link is always there to select.
  const send = navigator.share
    ? () => navigator.share({ url: link }).catch(() => {})
    : navigator.clipboard && (() => navigator.clipboard.writeText(link).then(() => setCopied(true), () => {}));
  return (
    <div class="invite">
      <QrCode text={link} />
      <div class="stack">
        <p>
          <span class="eyebrow">Room code</span>
          <b class="display room-code">{spaced(code)}</b>
        </p>
        <div class="row">
          <input
            readOnly
            aria-label="Link to this room"
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          {send && (
            <button type="button" class="round" aria-label={copied ? "Link copied" : "Share the link"} onClick={send}>
              <Icon name={copied ? "check" : "share"} />
            </button>
          )}
        </div>
      </div>
      {LOOPBACK.test(location.hostname) && (
        <p class="soft">
          This link works only on this computer. For phones, start the server with <code>--lan</code>{" "}
          and open the address that it prints.
        </p>
      )}
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link to this room">
      <path d={path} />
    </svg>
  );
}
