// Narrows the index. The filters live in the address, so that a search can be shared or come back to.
"use strict";
(() => {
  const form = document.getElementById("filters");
  const menus = [...form.querySelectorAll("select")];
  const fields = [form.elements.q, ...menus];
  const wordsOf = (text) =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const cards = [...document.querySelectorAll(".cards > li")].map((card) => {
    const facets = JSON.parse(card.dataset.facets);
    const words = wordsOf(`${Object.values(facets).flat().join(" ")} ${card.dataset.words}`);
    return { card, facets, words };
  });
  let addressTimer;

  // "2" should find the second match, and not every one from this century.
  const finds = (typed, word) => (/^\d{1,2}$/.test(typed) ? word === typed : word.includes(typed));

  function filter() {
    const typed = wordsOf(form.elements.q.value);
    const found = cards.filter(({ words }) => typed.every((t) => words.some((w) => finds(t, w))));
    const passes = ({ facets }, but) =>
      menus.every((menu) => menu === but || !menu.value || facets[menu.name].includes(menu.value));
    const shown = new Set(found.filter((entry) => passes(entry)));
    for (const entry of cards) entry.card.hidden = !shown.has(entry);
    for (const menu of menus) count(menu, found.filter((entry) => passes(entry, menu)));
    document.getElementById("shown").textContent = shown.size
      ? `Showing ${shown.size} of ${cards.length}`
      : "No match fits. Try fewer words or filters.";
    form.querySelector("[type=reset]").hidden = fields.every((field) => !field.value);
  }

  // Each choice says how many matches it would show, under the other filters.
  function count(menu, entries) {
    const counts = new Map();
    for (const value of entries.flatMap(({ facets }) => [...new Set(facets[menu.name])])) {
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    for (const option of [...menu.options].slice(1)) {
      option.textContent = `${option.value} (${counts.get(option.value) ?? 0})`;
    }
  }

  function writeAddress() {
    const chosen = fields.filter((field) => field.value).map((field) => [field.name, field.value]);
    const address = new URL(location);
    address.search = new URLSearchParams(chosen);
    try {
      history.replaceState(null, "", address);
    } catch {
      // Some browsers refuse a flood of changes, as from fast typing.
      clearTimeout(addressTimer);
      addressTimer = setTimeout(writeAddress, 1000);
    }
  }

  function followAddress() {
    const asked = new URLSearchParams(location.search);
    for (const field of fields) {
      const value = asked.get(field.name) ?? "";
      // An old link may name what is no longer here. It should find nothing, not everything.
      if (field.options && ![...field.options].some((option) => option.value === value)) {
        field.add(new Option(value, value));
      }
      field.value = value;
    }
    filter();
  }

  function change() {
    filter();
    writeAddress();
  }

  form.addEventListener("input", change);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    for (const field of fields) field.value = "";
    change();
    form.elements.q.focus();
  });
  window.addEventListener("pageshow", followAddress);
  form.hidden = false;
  followAddress();
})();
