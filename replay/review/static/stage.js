// Requests to the server, and the board beside the source.
"use strict";
const byId = (id) => document.getElementById(id);

async function ask(name, body = {}) {
  const token = new URLSearchParams(location.search).get("token");
  const headers = { "Content-Type": "application/json", "X-Replay-Token": token };
  let response;
  try {
    response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(body) });
  } catch {
    throw new Error("That was not done, as `replay review` has stopped. Start it again, and use its new address.");
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const Stage = (() => {
  const boards = new Map();
  let viewer = null;
  let mounted = null;
  let latest = 0;

  function mount(board) {
    if (board === mounted && byId("board").firstChild) return;
    viewer?.destroy();
    viewer = null;
    mounted = board;
    // The server has escaped all text in it.
    byId("board").innerHTML = board.html;
    const root = byId("board").querySelector(".viewer");
    viewer = root && ReplayViewer.mount(root, { address: false, keys: false });
    if (!root) byId("board").textContent = `There is no board. Not checked: ${board.why}.`;
  }

  function announce(text, kind = "", board = null) {
    const banner = byId("banner");
    banner.className = kind;
    banner.textContent = text;
    if (!board) return;
    const faults = board.faults ? `, ${board.faults} fault${board.faults > 1 ? "s" : ""}` : "";
    const verdict = Object.assign(document.createElement("span"), {
      className: `verdict ${board.verdict}`,
      textContent: board.verdict + faults,
    });
    banner.append(" ", verdict);
  }

  const showTurn = (turn, cells) => viewer?.show(mounted.steps.filter((step) => step <= turn).length, cells);

  // Only the last board that was asked for is shown. `place` has a printed turn and cells.
  async function show(name, request, place, label = "") {
    const [ticket, key] = [++latest, JSON.stringify([name, request])];
    if (!byId("board")) return null;
    byId("stage").setAttribute("aria-busy", "true");
    try {
      if (!boards.has(key)) boards.set(key, ask(name, request));
      const board = await boards.get(key);
      if (ticket !== latest) return null;
      mount(board);
      announce(label || "As it stands:", label ? "preview" : "", board);
      const turn = place.turn ?? board.turn ?? Infinity;
      const cells = board.cells?.length ? board.cells : (place.cells ?? []);
      showTurn(turn, cells);
      return board;
    } catch (error) {
      boards.delete(key);
      if (ticket === latest) announce(error.message, "error");
      return null;
    } finally {
      if (ticket === latest) byId("stage").removeAttribute("aria-busy");
    }
  }

  function clear() {
    latest++;
    boards.clear();
    viewer?.destroy();
    viewer = mounted = null;
  }

  return {
    show,
    clear,
    showTurn,
    turn: () => (viewer ? mounted.steps[viewer.turn - 1] : undefined),
    step: (by) => viewer?.show(Math.max(0, Math.min(viewer.last, viewer.turn + by)), []),
  };
})();
