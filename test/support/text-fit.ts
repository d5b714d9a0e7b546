/**
 * Runs in the page. Gives all the text in `root`, and what is wrong with any of it that shows: it
 * leaves the screen or its box, is cut off, or is broken in the middle of a word.
 */
export function inspectText(root) {
  const texts = [];
  const faults = new Set();
  const range = document.createRange();
  const canvas = document.createElement('canvas').getContext('2d');

  function linesOf(node, start = 0, end = node.length) {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function checkText(node, limits) {
    const text = node.data.trim();
    const lines = linesOf(node);
    for (const { box, name, isCutBelow } of limits) {
      const isOut = ({ left, right, top, height }) =>
        left < box.left - 1 ||
        right > box.right + 1 ||
        (isCutBelow && (top + height * 0.2 < box.top || top + height * 0.8 > box.bottom));
      if (lines.some(isOut)) faults.add(`“${text}” leaves its ${name}`);
    }
    if (lines.length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}+|\d[\d.,:]*\d/gu)) {
      if (linesOf(node, index, index + word.length).length > 1) faults.add(`“${word}” is split`);
    }
  }

  function checkOptions(select, style) {
    const room =
      select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    canvas.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    for (const { text } of select.options) {
      texts.push(text);
      if (canvas.measureText(text).width > room + 1) faults.add(`“${text}” is cut off in its list`);
    }
  }

  /** `limits` are the boxes that the text must stay in. There are none for text that is only spoken. */
  function visit(node, limits) {
    if (node instanceof Text && node.data.trim()) {
      texts.push(node.data.trim());
      if (limits) checkText(node, limits);
    }
    if (!(node instanceof HTMLElement) || node.ariaLive) return;
    const style = getComputedStyle(node);
    if (style.display === 'none') return;
    if (node.ariaLabel) texts.push(node.ariaLabel);
    if (node instanceof HTMLSelectElement) return checkOptions(node, style);
    const box = node.getBoundingClientRect();
    const isCutBelow = node.localName === 'button' || /hidden|clip/.test(style.overflowY);
    const hasBox = !/^(inline|contents)$/.test(style.display);
    // What scrolls can be brought into view, whatever cuts it off further out.
    const outer = limits?.map((limit) => ({
      ...limit,
      isCutBelow: limit.isCutBelow && style.overflowY !== 'auto',
    }));
    const own = hasBox ? [{ box, isCutBelow, name: `<${node.localName}>` }] : [];
    const inner = outer && style.clipPath !== 'inset(50%)' ? [...outer, ...own] : undefined;
    const children = node.assignedNodes?.() ?? (node.shadowRoot ?? node).childNodes;
    for (const child of children) visit(child, inner);
  }

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  visit(root, [{ box: screen, name: 'screen', isCutBelow: true }]);
  return { texts, faults: [...faults] };
}
