/** The members of `Math` that the language defines exactly. Engines may round the others differently. */
const EXACT_MATH = new Set(["abs", "ceil", "clz32", "floor", "imul", "max", "min", "round", "sign", "trunc"]);
const IMPURE_GLOBALS = new Set([
  "Date",
  "Deno",
  "Intl",
  "Temporal",
  "crypto",
  "document",
  "fetch",
  "globalThis",
  "performance",
  "setInterval",
  "setTimeout",
  "window",
]);

const RULES_FILE = /(^|[\\/])shared[\\/](engine|games|codec)[\\/].*(?<!\.test)\.ts$/;

/** Keeps clocks, unseeded randomness and inexact maths out of the code that must agree in every engine. */
const plugin: Deno.lint.Plugin = {
  name: "ghostlap",
  rules: {
    determinism: {
      create(context) {
        if (!RULES_FILE.test(context.filename)) return {};
        const refuse = (node: Deno.lint.Node, what: string) =>
          context.report({ node, message: `${what} can differ between devices, so replays would not agree.` });
        const refusePower = (node: Deno.lint.BinaryExpression | Deno.lint.AssignmentExpression) => {
          if (node.operator.startsWith("**")) refuse(node, "The ** operator");
        };
        return {
          Identifier(node) {
            if (IMPURE_GLOBALS.has(node.name)) refuse(node, node.name);
            if (node.name !== "Math") return;
            const { parent } = node;
            const member = parent.type === "MemberExpression" && !parent.computed && "name" in parent.property
              ? parent.property.name
              : "*";
            if (!EXACT_MATH.has(member)) refuse(node, `Math.${member}`);
          },
          BinaryExpression: refusePower,
          AssignmentExpression: refusePower,
        };
      },
    },
  },
};

export default plugin;
