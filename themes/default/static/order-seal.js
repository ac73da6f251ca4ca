// The form's part in a league with sealed orders: sealing, the club's key, and what has become of an order.
"use strict";

(() => {
  const form = document.getElementById("order");
  const page = JSON.parse(document.getElementById("order-data").textContent);
  const [sealedText, keyText, postedText] = ["sealed-text", "key-text", "posted-text"].map((id) => document.getElementById(id));
  const { sealing, club } = page;
  const { envelope } = United;
  const view = new United.View(form, page);
  const store = new United.Store({ league: sealing.league, club }); // a new title or address keeps the key
  const [KEY, COUNTER] = [store.keyOf("key"), store.keyOf("counter")];
  const factsOf = (date) => sealing.entries[date.for.split("/")[1]];
  const sealedFor = (date) => store.read(store.keyOf("sealed", date.for)) ?? [];
  const toggle = (name, isShown) => view.all(`[data-shown-if="${name}"]`).forEach((part) => (part.hidden = !isShown));
  const LONGEST_POST = 10000; // characters, in the forum
  let latest; // the form's last review

  // IV.2: the GM cannot warn of what he cannot read, so only a legal order is sealed.
  function obstacle({ data, warnings }) {
    const { round, opens_at: opens, locked } = factsOf(data);
    if (!round) return "seal-no-deadline";
    if (locked) return "seal-locked";
    if (Date.now() >= opens * 1000) return "seal-too-late";
    return warnings ? "seal-illegal" : "";
  }

  function obstacles() {
    return latest.sent.filter(obstacle).map((each) => view.say(obstacle(each), { title: each.data.title })).join(" ");
  }

  function showObstacles() {
    view.show("seal-status", obstacles(), true);
    for (const button of view.all("[data-action=seal]")) button.disabled = Boolean(obstacles());
  }

  function fate(date) {
    const { round, locked, fingerprints, has_order: hasOrder, send_again: sendAgain } = factsOf(date);
    const [last, bound] = [sealedFor(date).at(-1), sealedFor(date).findLast((each) => fingerprints.includes(each.fingerprint))];
    if (locked && bound) return [bound.at === last.at ? "in-lock" : "earlier-in-lock", bound.at];
    // Another device may have sealed a newer one. `hasOrder` is null where the league does not tell who sent.
    if (locked) return last && [hasOrder === false ? "not-in-lock" : hasOrder ? "other-in-lock" : "maybe-other-in-lock", last.at];
    if (last && last.round !== round) return ["send-again", last.at];
    if (sendAgain && !last?.sendAgain) return [last ? "send-again" : "send-again-if-sent", last?.at];
    return last && ["awaits-lock", last.at];
  }

  function showFates() {
    const items = page.dates.flatMap((date) => {
      const [code, at] = fate(date) ?? [];
      if (!code) return [];
      const className = { "in-lock": "fine", "awaits-lock": "hint", "other-in-lock": "hint", "maybe-other-in-lock": "hint" }[code] ?? "warning";
      return Object.assign(document.createElement("li"), { className, textContent: view.say(code, { title: date.title, when: at && view.when(at) }) });
    });
    for (const list of view.all("[data-fates]")) list.replaceChildren(...items);
  }

  function showKey() {
    const key = store.read(KEY);
    let state = key ? "key-waiting" : "key-none";
    if (sealing.key) state = key ? (key.public === sealing.key ? "key-accepted" : "key-differs") : "key-elsewhere";
    view.show("key", view.say(state, { code: key?.code }));
    toggle("key", key);
    toggle("words", key?.words);
    view.show("key-words", "");
  }

  function keep(key) {
    const isKept = store.write(KEY, key);
    showKey();
    return isKept;
  }

  // Takes a key from new words, or from those that the manager has, unless he gives up.
  async function keyByWords(startsWithNew) {
    const old = store.read(KEY);
    // He is asked first, since new words also replace those in his password manager.
    if (startsWithNew && old && !confirm(view.say("key-replace", old))) return;
    await envelope.libraries();
    const answer = await new United.KeyDialogs(view, sealing.league, club).words(startsWithNew);
    if (answer) adopt(await envelope.keyOfWords(sealing.league, club, answer.words), answer.isNew ? "key-made" : "key-loaded", startsWithNew);
  }

  function adopt(key, success, mayReplace = false) {
    const old = store.read(KEY);
    const isSame = old?.public === key.public;
    if (old && !isSame && !mayReplace && !confirm(view.say("key-replace", old))) return;
    keyText.value = "";
    view.show("key-status", view.say(keep(isSame ? { ...old, ...key } : key) ? success : "key-not-kept"));
  }

  async function ownKey() {
    if (store.read(KEY)) return store.read(KEY);
    document.getElementById("club-key").open = true;
    await keyByWords(!sealing.key);
    return store.read(KEY);
  }

  async function sealOne({ data, order }, key) {
    const { round, send_again: sendAgain } = factsOf(data);
    const counter = Math.max(Date.now(), (store.read(COUNTER) ?? 0) + 1);
    store.write(COUNTER, counter);
    const { text, fingerprint } = await envelope.seal(sealing, { club, entry: data.for, round, lines: United.linesByIds(data, order), key, counter });
    // Nothing that a forum could take for a tag or a smiley, or the reader for a mark.
    const head = view.say("sealed-head", { club: page.club_name, title: data.title, code: key.code }).replace(/[^\p{L}\p{M}\p{N}.,'-]+/gu, " ");
    return { data, text: `${head}\n${text}\n`, note: { fingerprint, round, sendAgain, at: counter } };
  }

  async function seal(button) {
    showObstacles();
    const review = latest;
    if (obstacles()) return;
    button.disabled = true;
    const key = await ownKey();
    if (!key) return showObstacles();
    view.show("seal-status", view.say("sealing"));
    const sealed = [];
    for (const each of review.sent) sealed.push(await sealOne(each, key));
    if (review !== latest) return; // he has changed the order meanwhile
    for (const { data, note } of sealed) store.write(store.keyOf("sealed", data.for), [...sealedFor(data), note]);
    sealedText.value = sealed.map((each) => each.text).join("\n");
    showObstacles();
    const isLong = sealedText.value.length > LONGEST_POST;
    view.show("seal-status", view.say(isLong ? "sealed-long" : "sealed"));
    toggle("sealed", true);
    showFates();
    // This saves a tap. A browser may refuse so long after the last one; the button to copy remains.
    const isCopied = !isLong && (await navigator.clipboard?.writeText(sealedText.value).then(() => true, () => false));
    if (!isCopied || review !== latest) return;
    review.remember(review.sent);
    view.show("seal-status", view.say("sealed-and-copied"));
  }

  const loadKey = async (text) => adopt(await envelope.readKey(club, text), "key-loaded");

  // An order in the lock that was sealed elsewhere joins this browser's own, so the top of the page can compare them.
  function noteLocked(date, { fingerprint, at }) {
    const { round, fingerprints } = factsOf(date);
    if (!fingerprints.includes(fingerprint) || sealedFor(date).some((note) => note.fingerprint === fingerprint)) return;
    store.write(store.keyOf("sealed", date.for), [...sealedFor(date), { fingerprint, round, at }].sort((a, b) => a.at - b.at));
    showFates();
  }

  async function findPosted() {
    const answers = (await envelope.postedIn(club, postedText.value)).map(({ entry, fingerprint, at }) => {
      const date = page.dates.find((each) => each.for === entry);
      if (!date) return view.say("posted-over", { title: entry });
      noteLocked(date, { fingerprint, at });
      const { locked, fingerprints } = factsOf(date);
      return view.say(locked ? (fingerprints.includes(fingerprint) ? "posted-in-lock" : "posted-not-in-lock") : "posted-awaits-lock", date);
    });
    view.show("posted-status", answers.join(" ") || view.say("posted-none"));
  }

  // Each with the place where it reports.
  const ACTIONS = {
    seal: ["seal-status", seal],
    "copy-sealed": ["seal-status", async () => {
      latest.remember(latest.sent);
      view.show("seal-status", view.say((await view.copy(sealedText)) ? "sealed-copied" : "not-copied"));
    }],
    "save-key": ["key-status", () => view.save(`${view.say("key-file", { club: page.club_name })}\n${store.read(KEY).text}\n`, `${club}-key.txt`, "text/plain")],
    "copy-key": ["key-status", async () => {
      keyText.value = store.read(KEY).text;
      view.show("key-status", view.say((await view.copy(keyText)) ? "key-copied" : "not-copied"));
    }],
    "load-key": ["key-status", () => loadKey(keyText.value)],
    "new-key": ["key-status", () => keyByWords(true)],
    "enter-words": ["key-status", () => keyByWords(false)],
    "show-words": ["key-status", () => view.show("key-words", store.read(KEY).words)],
    "find-posted": ["posted-status", findPosted],
  };

  async function attempt(place, action, button) {
    try {
      await action(button);
    } catch (error) {
      showObstacles();
      view.show(place, view.say(error.message in page.wording ? error.message : "seal-failed", { cause: error.message }), true);
    }
  }

  form.addEventListener("reviewed", ({ detail }) => {
    latest = detail;
    sealedText.value = "";
    toggle("sealed", false);
    showObstacles();
    if (latest.sent.some((each) => !factsOf(each.data).round)) document.getElementById("unsealed").open = true;
  });
  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    if (ACTIONS[button?.dataset.action]) attempt(...ACTIONS[button.dataset.action], button);
  });
  document.getElementById("key-file").addEventListener("change", ({ target }) =>
    attempt("key-status", async () => {
      const text = await target.files[0]?.text();
      target.value = "";
      if (text !== undefined) await loadKey(text);
    }),
  );
  showKey();
  showFates();
})();
