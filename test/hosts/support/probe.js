/** Runs in every frame before its own scripts, and keeps in `window.seen` what the page then does. */
export function probe() {
  const seen = {
    ready: 0,
    moves: [],
    ends: [],
    errors: [],
    violations: [],
    shifts: [],
    /** On this thread. */
    compiles: 0,
    instances: 0,
    workers: [],
    /** Messages to workers that await an answer. */
    unanswered: 0,
  };
  window.seen = seen;

  addEventListener('crossways-ready', () => seen.ready++);
  addEventListener('crossways-move', ({ detail }) => seen.moves.push(detail));
  addEventListener('crossways-end', ({ detail }) => seen.ends.push(detail));
  addEventListener('crossways-error', ({ detail }) => seen.errors.push(detail));
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.effectiveDirective));
  const describeShift = ({ value, sources }) => ({
    value,
    moved: sources.map(({ node, previousRect, currentRect }) => [node?.nodeName, previousRect.y, currentRect.y]),
  });
  new PerformanceObserver((list) => seen.shifts.push(...list.getEntries().map(describeShift))).observe({
    type: 'layout-shift',
    buffered: true,
  });

  function watch(owner, name, count) {
    owner[name] = new Proxy(owner[name], {
      apply(target, self, values) {
        count(values);
        return Reflect.apply(target, self, values);
      },
      construct(target, values) {
        const made = Reflect.construct(target, values);
        count(values, made);
        return made;
      },
    });
  }
  for (const name of ['compile', 'compileStreaming', 'Module']) watch(WebAssembly, name, () => seen.compiles++);
  for (const name of ['instantiate', 'instantiateStreaming', 'Instance']) {
    watch(WebAssembly, name, ([source]) => {
      seen.instances++;
      if (!(source instanceof WebAssembly.Module)) seen.compiles++;
    });
  }
  watch(Worker.prototype, 'postMessage', () => seen.unanswered++);
  watch(window, 'Worker', (_, worker) => {
    seen.workers.push(new WeakRef(worker));
    worker.addEventListener('message', () => seen.unanswered--);
  });

  /** Every element under `root`, through shadow roots. */
  window.everyElement = (root = document, found = []) => {
    if (root.shadowRoot) everyElement(root.shadowRoot, found);
    for (let child = root.firstElementChild; child; child = child.nextElementSibling) {
      found.push(child);
      everyElement(child, found);
    }
    return found;
  };
  const nextFrame = requestAnimationFrame.bind(window);
  window.afterFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(nextFrame);
  };
  /** Waits until the engine has answered every call, and the page has had frames to draw the answers. */
  window.untilStill = async () => {
    for (let calmFrames = 0; calmFrames < 4; calmFrames = seen.unanswered > 0 ? 0 : calmFrames + 1)
      await afterFrames(1);
  };
  window.boardIn = (game) => everyElement(game).find(({ localName }) => /^crossways-\w+-board$/.test(localName));
  /** Asks for hints, and gives the first move that the board is given to draw. */
  window.firstHint = async (game) => {
    void game.hint();
    while (!boardIn(game)?.hints.length) await new Promise((resolve) => setTimeout(resolve, 10));
    return boardIn(game).hints[0].move;
  };
}
