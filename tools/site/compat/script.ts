import { type AnyNode, parse } from "acorn";
import { fullAncestor, simple } from "acorn-walk";

const GLOBAL_OBJECTS = ["globalThis", "window", "self"];
const ITERATOR_MAKERS = ["keys", "values", "entries", "matchAll"];

/** A point at which a script reaches for something that may be built in. */
export interface Use {
  /** The features of lacking.txt that it might be. */
  features: string[];
  /** Its last word. */
  name: string;
  /** The script only asks whether it is there. */
  isTest: boolean;
  offset: number;
}

/** Reads a script whose own variables have been given short names, so that any other name is a global's. */
export function readScript(code: string): { uses: Use[]; ownMethods: string[] } {
  const uses: Use[] = [], ownMethods: string[] = [];
  const script = parse(code, { ecmaVersion: "latest", sourceType: "module" });
  // A short name can happen to be that of a global which the script does not use, such as ML.
  const ownNames = new Set<string>();
  simple(script, { Pattern: (node) => node.type === "Identifier" && ownNames.add(node.name) });
  fullAncestor(script, (node, _, ancestors) => {
    if (node.type === "Identifier" && ownNames.has(node.name)) return;
    const parent = ancestors.at(-2)!, name = nameOf(node);
    if (name) uses.push({ features: featuresOf(node, parent), name, isTest: isTest(ancestors), offset: node.end });
    if (node.type === "Property" || node.type === "MethodDefinition" || node.type === "PropertyDefinition") {
      if (node.key.type === "Identifier") ownMethods.push(node.key.name);
    }
    // esbuild leaves `x ??= y` whole, so filling a gap counts as a test, and only a plain assignment as a definition.
    if (node.type === "AssignmentExpression" && node.operator === "=") ownMethods.push(nameOf(node.left) ?? "");
  });
  return { uses, ownMethods };
}

function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "MemberExpression" && !node.computed) return nameOf(node.property);
  if (node.type === "ChainExpression") return nameOf(node.expression);
  if (node.type === "BinaryExpression" && node.operator === "in" && node.left.type === "Literal") {
    return String(node.left.value);
  }
}

function featuresOf(node: AnyNode, parent: AnyNode): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type !== "MemberExpression") return [];
  const name = nameOf(node)!, owner = isIterator(node.object) ? "Iterator" : globalName(node.object);
  if (owner && GLOBAL_OBJECTS.includes(owner)) return [name];
  const isCalled = parent.type === "CallExpression" && parent.callee === node;
  return [...owner ? [`${owner}.${name}`] : [], ...isCalled ? [`.${name}()`] : []];
}

function globalName(node: AnyNode): string | undefined {
  const isGlobal = node.type !== "MemberExpression" || GLOBAL_OBJECTS.includes(nameOf(node.object) ?? "");
  return isGlobal ? nameOf(node) : undefined;
}

/** An iterator's new methods have the names of an array's old ones, so they are known by what they are called on. */
function isIterator(node: AnyNode): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  return ITERATOR_MAKERS.includes(nameOf(node.callee) ?? "") && nameOf(node.callee.object) !== "Object";
}

/** `path` leads from the whole script down to the node in question. */
function isTest(path: AnyNode[]): boolean {
  const [parent, node] = path.slice(-2);
  if (node.type === "BinaryExpression") return true;
  if (parent.type === "UnaryExpression") return parent.operator === "typeof" || parent.operator === "!";
  if (parent.type === "MemberExpression") return parent.optional;
  if (parent.type === "CallExpression") return parent.optional && parent.callee === node;
  if (parent.type === "AssignmentExpression") return parent.operator === "??=" && parent.left === node;
  if (parent.type === "LogicalExpression") return parent.left === node || isTest(path.slice(0, -1));
  return "test" in parent && parent.test === node;
}
