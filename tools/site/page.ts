import type { SiteConfig } from "./build.ts";

export interface PageAssets {
  /** The page's own script first. */
  scripts: string[];
  stylesheet: string;
}

/** Fills a page's `<!-- head -->`. Every path is relative, so the site works under any sub-path. */
export function renderPage(template: string, path: string, assets: PageAssets, config: SiteConfig): string {
  const root = "../".repeat(path.split("/").length - 1) || "./";
  const [script, ...chunks] = assets.scripts;
  const head = [
    `<meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(config)}">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">`,
    `<meta name="theme-color" content="#0d1028">`,
    `<link rel="icon" href="${root}icon.svg">`,
    `<link rel="stylesheet" href="${root}${assets.stylesheet}">`,
    `<script type="module" src="${root}${script}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${root}${chunk}">`),
  ];
  return template.replace("<!-- head -->", () => head.join("\n    "));
}

/** In a meta tag, because some static hosts cannot set headers. */
function contentSecurityPolicy({ supabaseUrl }: SiteConfig): string {
  const backend = supabaseUrl && new URL(supabaseUrl).origin;
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' blob:",
    "manifest-src 'self'",
    `connect-src 'self'${backend ? ` ${backend} ${backend.replace(/^http/, "ws")}` : ""}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
