// An order as text that survives a forum: YAML without indentation, and nothing that reads as BBCode or a smiley.
"use strict";

(() => {
  const PLAIN = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} .'-]*[\p{L}\p{M}\p{N}.])?$/u;
  const UNSAFE = /[^\p{L}\p{M}\p{N} .,'-]/gu;

  function escaped(character) {
    const code = character.codePointAt(0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  }

  function flow(value, key) {
    if (key === "wishes") return value.length > 1 ? `"${value.join(", ")}"` : value[0]; // [S] would strike text through
    if (Array.isArray(value)) return key === "T" && value.length === 1 ? flow(value[0]) : `[${value.map((each) => flow(each)).join(", ")}]`;
    if (typeof value === "object") return `{${pairs(value).join(", ")}}`;
    if (typeof value !== "string" || key === "with" || PLAIN.test(value)) return String(value);
    return `"${value.replace(UNSAFE, escaped)}"`;
  }

  const pairs = (object) => Object.entries(object).map(([key, value]) => `${key}: ${flow(value, key)}`);

  United.orderText = (data, order) =>
    ["# --- united order ---", `club: ${data.club}`, `for: ${data.for}`, ...pairs(order), "# --- end ---", ""].join("\n");
})();
