// Narrows the index by words, game and verdict.
"use strict";
(() => {
  const form = document.getElementById("filters");
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const cards = [...document.querySelectorAll(".cards > li")].map((card) => ({
    card,
    text: fold(`${card.textContent} ${card.dataset.words}`),
  }));

  function filter() {
    const { words, game, verdict } = form.elements;
    const wanted = fold(words.value).split(/\s+/);
    let shown = 0;
    for (const { card, text } of cards) {
      card.hidden = !(
        wanted.every((word) => text.includes(word)) &&
        ["", card.dataset.game].includes(game.value) &&
        ["", card.dataset.verdict].includes(verdict.value)
      );
      if (!card.hidden) shown += 1;
    }
    document.getElementById("shown").textContent = shown
      ? `Showing ${shown} of ${cards.length}`
      : "No match fits. Try fewer words or filters.";
  }

  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  // On going back, the browser fills the form in again after scripts have run.
  window.addEventListener("pageshow", filter);
  form.hidden = false;
  filter();
})();
