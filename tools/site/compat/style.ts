/** A comment, or else a statement with its indent: a declaration, the opening of a block, or its end. */
const STATEMENT = /\/\*[^]*?\*\/|^( *)(?!\s|\/\*)((?:"[^"]*"|[^;{}])*[;{}])/gm;

/** A point at which a stylesheet uses something, with no fallback. */
export interface StyleUse {
  feature: string;
  offset: number;
}

/**
 * Reads a stylesheet as esbuild prints it, with each statement on a new line. It passes over what is inside
 * `@supports`, and a declaration that follows another of its property, as that is how a fallback is written.
 */
export function readStyle(code: string): StyleUse[] {
  const uses: StyleUse[] = [];
  let lastProperty: string | undefined, endOfSupports: string | undefined;
  for (const { 0: whole, 1: indent, 2: text = "", index: offset } of code.matchAll(STATEMENT)) {
    const line = text.replace(/"[^"]*"/g, ""), [, property, value] = /^([\w-]+):\s([^]*);$/.exec(line) ?? [];
    if (line.startsWith("@supports")) endOfSupports ??= `${indent}}`;
    // With `var()` in it, a declaration replaces its fallback before the browser finds that it cannot read it.
    const isFallenBack = property && !value.includes("var(") && lastProperty?.replace(/^-\w+-/, "") === property;
    if (!endOfSupports && !isFallenBack) {
      const features = property ? inDeclaration(property, value) : line.match(/^@[\w-]+|:[\w-]+/g) ?? [];
      uses.push(...features.map((feature) => ({ feature, offset })));
    }
    if (whole === endOfSupports) endOfSupports = undefined;
    lastProperty = property;
  }
  return uses;
}

function inDeclaration(property: string, value: string): string[] {
  const words = Array.from(value.matchAll(/([\d.]+)?([a-z-][\w-]*)(\()?/g), ([, number, word, bracket]) => {
    return number ? `1${word}` : bracket ? `${word}()` : `${property}:${word}`;
  });
  return property.startsWith("-") ? words : [`${property}:`, ...words];
}
