/**
 * Runs in the page, and names whatever a player could not see or press. Any word or control must lie whole on the screen,
 * unless it is in a box that scrolls. What `needed` selects must be there, and whole without any scrolling.
 */
export function layoutFaults({ needed, leastTable }) {
  /** A line's box is taller than its letters. */
  const SLACK = { x: 1.5, y: 3 };
  /** Players' names, and a long journey that the board shows whole, may be shortened. */
  const MAY_BE_SHORTENED = '.seat-name, .clipped, .lengthy';

  const lineage = (element) =>
    element ? [element, ...lineage(element.assignedSlot ?? element.parentElement ?? element.getRootNode().host)] : [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== 'inset(50%)');
  const nameOf = (element) =>
    `${element.localName}.${element.classList[0] ?? ''} "${element.textContent.trim().replaceAll(/\s+/g, ' ').slice(0, 40)}"`;
  const exceeds = (box, outer, axis) =>
    axis === 'x'
      ? Math.max(outer.left - box.left, box.right - outer.right) > SLACK.x
      : Math.max(outer.top - box.top, box.bottom - outer.bottom) > SLACK.y;

  /** What cuts off a box that lies within these elements, if anything does. */
  function cutterOf(box, holders, mayScroll) {
    let axes = ['x', 'y'];
    for (const holder of holders) {
      const { overflowX, overflowY, display } = getComputedStyle(holder);
      const isEdge = holder.matches('button, .boxed, [part~=frame], [part~=controls]');
      if (display === 'contents' || (overflowX === 'visible' && !isEdge)) continue;
      // Only the row of hints is meant to scroll sideways.
      const scrolls = { x: holder.matches('.cards'), y: overflowY === 'auto' && !holder.matches('[part~=frame]') };
      if (mayScroll) axes = axes.filter((axis) => !scrolls[axis]);
      if (axes.some((axis) => exceeds(box, holder.getBoundingClientRect(), axis))) return nameOf(holder);
      if (holder.matches(':modal')) break;
    }
    // An article's text scrolls with the page.
    if (mayScroll && holders.some((holder) => holder.matches('article'))) axes = ['x'];
    return axes.some((axis) => exceeds(box, new DOMRect(0, 0, innerWidth, innerHeight), axis)) && 'the screen';
  }

  function wordFaults(element, isNeeded) {
    if (element.closest(MAY_BE_SHORTENED) || element.closest('svg, select, textarea, .tag, .count, .rank')) return [];
    return [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        const cutter = cutterOf(range.getBoundingClientRect(), lineage(element), !isNeeded);
        return cutter ? `"${node.data.trim()}" is cut by ${cutter}` : [];
      });
  }

  function choiceFaults(select) {
    const { font, paddingLeft, paddingRight, appearance } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
    const room =
      select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (appearance === 'none' ? 0 : 16);
    const long = [...select.options].filter(({ text }) => pen.measureText(text).width > room + SLACK.x);
    return long.slice(0, 1).map(({ text }) => `"${text}" is cut by its list`);
  }

  function boxFaults(element, isNeeded) {
    const box = element.getBoundingClientRect();
    const holders = lineage(element).slice(1);
    const cutter = cutterOf(box, holders, !isNeeded);
    if (cutter) return [`${nameOf(element)} is cut by ${cutter}`];
    if (!element.matches('button') || cutterOf(box, holders, false)) return [];
    const top = element.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return lineage(top).includes(element) || top?.closest('.better, .actions')
      ? []
      : [`${nameOf(element)} is under ${nameOf(top)}`];
  }

  const all = everyElement();
  const cover = all.find((element) => element.matches(':modal, .menu, [part~=result]'));
  const shown = (cover ? [cover, ...everyElement(cover)] : all).filter(isShown);
  const wanted = needed.map((selector) => shown.find((element) => element.matches(selector)));
  const faults = shown.flatMap((element) => {
    const isNeeded = lineage(element).some((each) => wanted.includes(each));
    const isBox = wanted.includes(element) || element.matches('button, select, input, [part~=seat]');
    return [
      ...wordFaults(element, isNeeded),
      ...(isBox ? boxFaults(element, isNeeded) : []),
      ...(element.matches('select') ? choiceFaults(element) : []),
    ];
  });
  const table = shown.find((element) => element.matches('[part~=table]'))?.getBoundingClientRect();
  if (table && (table.width < leastTable.width || table.height < leastTable.height))
    faults.push(`the table is ${Math.round(table.width)} by ${Math.round(table.height)}`);
  return [...needed.filter((_, place) => !wanted[place]).map((selector) => `${selector} is not shown`), ...faults];
}
