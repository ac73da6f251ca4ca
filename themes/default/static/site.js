// needs: tables.js
// What a reader has chosen in this browser: his club, and whether results wait until he has watched them.
"use strict";
(() => {
  const prefix = `united:${new URL("..", document.currentScript.src).pathname}:`;
  const unsaved = new Map(); // for a browser that stores nothing
  const get = (name) => {
    try { return localStorage.getItem(prefix + name); } catch { return unsaved.get(name) ?? null; }
  };
  const set = (name, value) => {
    try { localStorage.setItem(prefix + name, value); } catch { unsaved.set(name, value); }
  };
  window.united = { get, set };

  const all = (selector) => document.querySelectorAll(selector);
  const latest = document.querySelector("meta[name=latest-matchday]")?.content;
  const isHiding = () => Boolean(latest && get("hide") && !get("watched")?.split(" ").includes(latest));
  // This runs in the head, so that no result shows even for a moment.
  const veil = document.head.appendChild(document.createElement("style"));
  const drawVeil = () => { veil.textContent = isHiding() ? "[data-result] { display: none !important; }" : ""; };

  function show() {
    const club = get("club");
    drawVeil();
    for (const box of all("#hidden-results")) box.hidden = !isHiding();
    for (const card of all("[data-my-club]")) card.hidden = card.dataset.myClub !== club;
    for (const marked of all(".mine")) marked.classList.remove("mine");
    for (const link of all("tbody th > a.club, .pairing > a.club, .tie p > a.club")) {
      const isOpponent = link.closest(".schedule");
      if (link.pathname.endsWith(`/clubs/${club}/index.html`) && !isOpponent) {
        link.classList.add("mine");
        link.closest("tr, .tie p")?.classList.add("mine");
      }
    }
    for (const row of all("tr[data-club]")) row.classList.toggle("mine", row.dataset.club === club);
    for (const form of all("#choices")) {
      form.hidden = false;
      form.elements.club.value = club ?? "";
      form.elements.hide.checked = Boolean(get("hide"));
      const isChosen = form.elements.club.selectedIndex > 0;
      form.querySelector("summary").textContent = isChosen ? form.dataset.change : form.dataset.pick;
    }
  }

  drawVeil();
  addEventListener("DOMContentLoaded", () => {
    document.getElementById("choices")?.addEventListener("change", ({ target }) => {
      set(target.name, target.type === "checkbox" ? (target.checked ? "yes" : "") : target.value);
      show();
    });
    document.getElementById("show-results")?.addEventListener("click", () => {
      set("watched", latest);
      show();
    });
    show();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && show());
})();
