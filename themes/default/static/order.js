// The order form: wires its fields to the review, the draft and the text.
"use strict";

(() => {
  const form = document.getElementById("order");
  const data = JSON.parse(document.getElementById("order-data").textContent);
  const view = new United.View(form, data);
  const draft = new United.Draft(form, data);
  const text = document.getElementById("order-text");

  // What may be taken over from an earlier draft: nothing that costs TP, sells a player or stays in force.
  const MATCH_PLAN = /^(place|effort|effort_points|home_points|penalties|bench)(\.|$)/;

  const CHOICES = {
    fit: () => data.players.filter((player) => !player.absence),
    takers: () => CHOICES.fit().filter((player) => !player.keeper),
    trainable: () => data.players.filter((player) => data.trainable.includes(player.number)),
    squad: () => data.players,
    partner: (select) => data.partners.find((club) => club.id === partnerOf(select))?.players ?? [],
  };
  const partnerOf = (select) => form.elements[select.dataset.partner]?.value ?? "";

  function offerPlayers(select) {
    if (!select.dataset.players || select.dataset.offered === partnerOf(select)) return;
    const caption = (player) => `${player.number} ${player.name} (${player.positions.join("/")} ${player.strength})`;
    const players = CHOICES[select.dataset.players](select);
    select.replaceChildren(new Option("–", ""), ...players.map((player) => new Option(caption(player), player.number)));
    select.dataset.offered = partnerOf(select);
  }

  // A list shows its entries and one empty place more.
  function reveal() {
    for (const list of view.all("[data-grows]")) {
      const rows = [...list.children];
      const isUsed = (row) => [...row.querySelectorAll("[name]")].some((field) => field.value);
      const last = rows.map(isUsed).lastIndexOf(true);
      rows.forEach((row, index) => (row.hidden = index > last + 1));
    }
    view.all("[data-talent]").forEach((talent, index) => {
      talent.hidden = talent.disabled = index >= form.elements.talent_count.value;
    });
  }

  function refresh() {
    view.all("select").forEach(offerPlayers);
    reveal();
    const { order, faults } = United.readOrder(form, data);
    view.update(order, United.review(data, order), faults);
    text.value = faults.length ? "" : United.orderText(data, order);
    for (const button of view.all("[data-sends]")) button.disabled = faults.length > 0;
    view.show("sent", faults.length ? view.say("unreadable") : "");
  }

  function changed() {
    refresh();
    view.show("draft", view.say(draft.save() ? "draft-kept" : "draft-not-kept"));
  }

  function field(lineup) {
    const lineOf = (number) => United.LINES.find((line) => lineup[line]?.includes(number)) ?? "";
    for (const radio of view.all("[data-place]")) radio.checked = radio.value === lineOf(Number(radio.dataset.place));
  }

  // There is one goal, so picking a keeper takes the other out.
  function keepOneKeeper(picked) {
    for (const other of view.all('[data-place][value="T"]:checked')) {
      if (other !== picked) form.elements[other.name][0].checked = true;
    }
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(text.value);
      view.show("sent", view.say("copied"));
    } catch {
      text.select();
      view.show("sent", view.say(document.execCommand("copy") ? "copied" : "not-copied"));
    }
  }

  function download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text.value], { type: "application/yaml;charset=utf-8" }));
    link.download = `${data.club}.yaml`;
    link.click();
  }

  function step(button) {
    if (button.getAttribute("aria-disabled") === "true") return;
    const points = form.elements[button.dataset.field];
    points.value = Math.max(0, Math.trunc(Number(points.value)) + Number(button.dataset.step));
    changed();
  }

  const ACTIONS = {
    copy,
    download,
    step,
    suggest: () => (field(data.suggestion), changed()),
    repeat: () => (draft.restore(draft.earlier(), offerPlayers, MATCH_PLAN), changed()),
    clear: () => (field({}), changed()),
    restart: (button) => {
      if (!confirm(button.dataset.question)) return;
      form.reset();
      draft.discard();
      field(data.suggestion);
      view.show("draft", "");
      refresh();
    },
  };

  form.addEventListener("input", ({ target }) => {
    if (target.dataset.place && target.value === "T") keepOneKeeper(target);
    changed();
  });
  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    if (button) ACTIONS[button.dataset.action](button);
  });
  form.addEventListener("submit", (event) => event.preventDefault());

  const kept = draft.read();
  if (kept) {
    draft.restore(kept, offerPlayers);
    view.show("draft", view.say("draft-kept"));
  } else field(data.suggestion);
  for (const button of view.all("[data-action=repeat]")) button.hidden = !draft.earlier();
  refresh();
  for (const fold of view.all("details")) fold.open ||= [...fold.querySelectorAll("[name]")].some((each) => each.value);
  form.hidden = false;
})();
