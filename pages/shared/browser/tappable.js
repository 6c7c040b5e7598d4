// Makes `old` match `fresh` in place, so that a button keeps its focus and a finger that is on it.
function patch(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
  wanted.forEach((node, place) => {
    const present = old.childNodes[place];
    if (!present) old.append(node);
    else if (present.nodeName !== node.nodeName) present.replaceWith(node);
    else if (node.nodeType !== Node.ELEMENT_NODE) present.nodeValue = node.nodeValue;
    else if (!present.isEqualNode(node)) {
      // A fold that the visitor opened stays open, while it is the same fold.
      if (present.open && present.firstChild.isEqualNode(node.firstChild)) node.open = true;
      for (const name of present.getAttributeNames()) {
        if (!node.hasAttribute(name)) present.removeAttribute(name);
      }
      for (const { name, value } of node.attributes) {
        if (present.getAttribute(name) !== value) present.setAttribute(name, value);
      }
      patch(present, node);
    }
  });
}

export default ({ data, parentElement, setTriggerValue }) => {
  const root = parentElement.querySelector(".tappable");
  if (root.drawn !== data.html) {
    const buttons = () => [...root.querySelectorAll("[data-tap]")];
    const focused = buttons().indexOf(document.activeElement);
    const value = document.activeElement?.dataset.tap;
    const fresh = document.createElement("template");
    fresh.innerHTML = root.drawn = data.html;
    patch(root, fresh.content);
    if (focused >= 0 && document.activeElement?.dataset.tap !== value) {
      const now = buttons();
      const nearest = now[Math.min(focused, now.length - 1)];
      (now.find((each) => each.dataset.tap === value) ?? nearest)?.focus({ preventScroll: true });
    }
  }

  // Streamlit can drop a trigger that another follows closely, so each repeats the taps that the
  // server has not yet confirmed.
  root.pending = (root.pending ?? []).filter(([number]) => number > data.confirmed);
  root.onclick = (event) => {
    const button = event.target.closest("[data-tap]");
    if (!button) return;
    // A tap that was lost with its connection is not made later, on a page that may have changed.
    const { reconnections } = window.tabletopOdds.tab;
    if (root.reconnections !== reconnections) Object.assign(root, { reconnections, pending: [] });
    root.count = Math.max(root.count ?? 0, data.confirmed) + 1;
    root.pending.push([root.count, button.dataset.tap]);
    setTriggerValue("taps", [...root.pending]);
  };
};
