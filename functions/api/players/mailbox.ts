/** One spelling for all the lower-case addresses that reach one inbox: with no "+tag", and at Gmail with no dots. */
export function mailboxOf(email: string): string {
  const at = email.lastIndexOf("@"), domain = email.slice(at + 1);
  const name = email.slice(0, at).replace(/^(.+?)\+.*/, "$1");
  return /^(gmail|googlemail)\.com$/.test(domain) ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}
