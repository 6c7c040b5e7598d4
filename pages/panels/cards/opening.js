// The browser's half of opening.py. There is one dialog for the tab, outside what Streamlit draws.
const DOUBLE_TAP_MS = 400;

function build() {
  const dialog = document.createElement("dialog");
  dialog.className = "card-sheet";
  dialog.setAttribute("aria-labelledby", "card-title");
  dialog.innerHTML = '<button aria-label="Close">×</button><article aria-live="polite"></article>';
  document.querySelector(".stApp").append(dialog);

  dialog.onclick = ({ target, timeStamp }) => {
    const isOutside = target === dialog && timeStamp > dialog.openedAt + DOUBLE_TAP_MS;
    if (isOutside || target === dialog.firstChild) dialog.close();
  };
  addEventListener("popstate", () => dialog.close());
  addEventListener("click", ({ target, timeStamp }) => {
    const name = target.closest("[data-card]");
    if (!name || !document.querySelector("[class*=-card-opener]")) return;
    dialog.lastChild.innerHTML = '<header><h2 id="card-title"></h2></header><p>Looking it up…</p>';
    dialog.querySelector("h2").textContent = name.dataset.title ?? name.textContent;
    // The time makes each question new, so that the same card is answered again.
    dialog.asked = `${Date.now()} ${name.dataset.card}`;
    [dialog.openedAt, dialog.drawn] = [timeStamp, ""];
    dialog.showModal();
    dialog.ask("asked", dialog.asked);
  });
  return dialog;
}

export default ({ data, setStateValue }) => {
  const dialog = document.querySelector(".card-sheet") ?? build();
  dialog.ask = setStateValue;
  if (data.asked === dialog.asked && data.html !== dialog.drawn) {
    dialog.lastChild.innerHTML = dialog.drawn = data.html;
  }
};
