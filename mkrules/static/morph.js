// Makes one element like another, keeping its nodes. So focus, a phone's keyboard and a tap under way survive.
export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if ("keep" in old.dataset) return;
  // What is unfolded is the player's choice.
  if (old.tagName === "DETAILS") fresh.open = old.open;
  const { value, checked } = fresh;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, fresh);
  if (old.matches("input, select") && old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

const identity = (node) => `${node.nodeName} ${node.id ?? ""}`;

function morphChildren(old, fresh) {
  const spare = [...old.childNodes];
  const pairs = [...fresh.childNodes].map((child) => {
    const place = spare.findIndex((node) => identity(node) === identity(child));
    return [place < 0 ? null : spare.splice(place, 1)[0], child];
  });
  spare.forEach((node) => node.remove());
  let next = old.firstChild;
  for (const [kept, child] of pairs) {
    if (kept) morph(kept, child);
    // Moving a node would take the focus from it, so those in its way are passed over, and moved later.
    if (kept && (kept === next || kept.contains(document.activeElement))) next = kept.nextSibling;
    else old.insertBefore(kept ?? child, next);
  }
}
