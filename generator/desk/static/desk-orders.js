// Fills the managers' form, in its frame, with what was understood of a message, and hands in what it then shows.
"use strict";

(() => {
  const {
    understood,
    stored,
    labels,
    last_eleven: lastEleven,
  } = JSON.parse(document.getElementById("filling").textContent);
  const frame = document.querySelector(".form-side iframe");
  const finish = document.getElementById("finish");
  const [button, status] = [finish.querySelector("button"), finish.querySelector("[role=status]")];
  const questions = document.getElementById("questions");
  const KEY_OF_FIELD = { place: "lineup", talent_count: "talents", builds: "squad" };
  const filled = new Set();
  let form;
  let titles = [];

  function showUnplaced(values) {
    const { players } = form.current().data;
    const named = (word) => players.find((player) => String(player.number) === word)?.name ?? word.replace(/^\?/, "");
    const box = document.getElementById("unplaced");
    for (const { name, value } of values) {
      const [field, ...path] = name.split(".");
      const isList = ["penalties", "bench", "training", "training_plan", "offer"].includes(field);
      const isByPlayer = ["place", "learn", "contracts", "numbers", "names"].includes(field);
      const words = isList ? [named(value)] : [...(isByPlayer ? path.map(named) : path), value];
      box.lastElementChild.append(`${labels[KEY_OF_FIELD[field] ?? field] ?? field}: ${words.join(" ")}; `);
      box.hidden = false;
    }
  }

  function fill(date, order) {
    if (filled.has(date) || !order) return;
    filled.add(date);
    showUnplaced(form.fill(order));
  }

  // An answer that is ticked but not yet used is not in the form.
  function showState() {
    const hasAnswers = Boolean(questions?.querySelector(":checked"));
    button.disabled = hasAnswers || !form?.text();
    status.textContent = hasAnswers
      ? status.dataset.answers
      : status.dataset.for.replace("{entries}", titles.join(", "));
  }

  frame.addEventListener("load", () => {
    form = frame.contentWindow.United?.form;
    if (!form) return;
    // The site is not here, so its links lead nowhere.
    frame.contentDocument.addEventListener("click", (event) => {
      if (event.target.closest('a[href]:not([href^="#"])')) event.preventDefault();
    });
    form.onChange((current, sent) => {
      document.getElementById("last-eleven")?.toggleAttribute("hidden", !current.data.has_match);
      titles = sent.map((date) => date.data.title);
      showState();
    });
    const dates = form.page.dates.map((date) => date.for).filter((date) => date in understood);
    for (const date of dates.length ? dates.reverse() : [form.current().data.for]) {
      form.turnTo(date);
      fill(date, understood[date] ?? stored[date]);
    }
    frame.contentDocument
      .getElementById("order-date")
      ?.addEventListener("change", ({ target }) => fill(target.value, stored[target.value]));
  });
  frame.src = frame.dataset.address;

  // Unlike the form's own button, it keeps the effort and the points that were understood.
  document
    .getElementById("last-eleven")
    ?.addEventListener("click", () => showUnplaced(form.fill({ lineup: lastEleven })));
  questions?.addEventListener("change", showState);
  finish.addEventListener("submit", () => {
    finish.elements.order.value = form.text();
  });
})();
