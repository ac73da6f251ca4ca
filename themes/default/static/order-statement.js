// The manager's words for the report.
"use strict";

document.addEventListener("starting", ({ detail: form }) => {
  const [part] = form.view.all("[data-statement]");
  if (!part) return;
  const field = part.querySelector("textarea");
  const budget = form.page.longest_statement;

  // The field has no `maxlength`, which would cut a pasted text without a word.
  form.addKey("statement", (_data, faults) => {
    const text = field.value
      .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF\s]+/gu, " ")
      .trim()
      .normalize("NFC");
    const used = [...text].length;
    form.view.show("statement-length", form.view.say("budget", { used, budget }), used > budget);
    if (used > budget) {
      faults.push({ field, key: "statement", code: "statement-too-long", section: "", args: { used, budget } });
    }
    return text || undefined;
  });
  part.hidden = false;
});
