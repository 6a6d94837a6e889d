// Drives WebKitGTK through its WebDriver, on a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { launcher } from './launcher.js';
import { emptyHome, findProgram } from './programs.js';

const WINDOW = { x: 0, y: 0, width: 1600, height: 1400 };
const BUTTONS = ['left', 'middle', 'right'];
/** WebDriver's codes for the keys that type no character. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

/** The browser that the driver starts, if the machine has all that it takes. */
export function findWebKit() {
  if (!['WebKitWebDriver', 'Xvfb', 'xdotool'].every((name) => findProgram(name))) return undefined;
  const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
  return folders
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program that ends with this process. The browser ends with its display. */
function run(program, args, options) {
  const child = spawn(program, args, { stdio: 'ignore', ...options });
  process.on('exit', () => child.kill());
  return child;
}

/** Starts the display, the driver and the browser, and gives a way to send commands to that session. */
async function startSession() {
  const screen = ['-displayfd', '1', '-screen', '0', `${WINDOW.width}x${WINDOW.height}x24`];
  const [display] = await once(run('Xvfb', screen, { stdio: ['ignore', 'pipe', 'ignore'] }).stdout, 'data');
  const env = {
    ...emptyHome(),
    DISPLAY: `:${Number(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
  };
  // With no window manager, the window has the focus only while the pointer is over it.
  run('xdotool', ['mousemove', '5', '5', 'sleep', '86400'], { env });
  const port = await freePort();
  const driver = run('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env });

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  while (driver.exitCode === null && !(await send('/status', undefined, 'GET').catch(() => false))) await sleep(100);
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findWebKit(), args: ['--automation'] } };
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch } });
  return (path, body, method) => send(`/session/${sessionId}${path}`, body, method);
}

/** Runs in the window. Tests run in a frame, which unlike the window can be as narrow as a phone. */
function showFrame(src) {
  const frame = Object.assign(document.createElement('iframe'), {
    src,
    width: 800,
    height: 600,
    allowFullscreen: true,
  });
  frame.style = 'position: fixed; top: 0; left: 0; border: 0; background: white';
  frame.onload = () => frame.contentWindow.focus();
  document.body.replaceChildren(frame);
}

/** Runs in the window. */
async function resizeFrame(size) {
  Object.assign(document.querySelector('iframe'), size);
  await new Promise(requestAnimationFrame);
}

/** Runs in the frame. WebKitGTK's driver has no finger, so its mouse calls itself one. */
function disguiseMouse(isTouch) {
  const real = (window.realPointerType ??= Object.getOwnPropertyDescriptor(PointerEvent.prototype, 'pointerType'));
  Object.defineProperty(PointerEvent.prototype, 'pointerType', isTouch ? { ...real, get: () => 'touch' } : real);
}

async function start() {
  const send = await startSession();
  await send('/window/rect', WINDOW);

  const inWindow = (code, argument) =>
    send('/execute/sync', { script: `return (${code})(arguments[0])`, args: [argument] });
  const evaluate = (code, argument) => inWindow(`frames[0].eval(${JSON.stringify(`(${code})`)})`, argument);
  const point = (...actions) => send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const press = (type, { button = 'left' } = {}) => ({ type, button: BUTTONS.indexOf(button) });
  const key = (type, name) =>
    send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEYS[name] ?? name }] }] });

  const mouse = {
    move: (x, y) => point(moveTo(x, y)),
    down: (options) => point(press('pointerDown', options)),
    up: (options) => point(press('pointerUp', options)),
    click: (x, y, options) => point(moveTo(x, y), press('pointerDown', options), press('pointerUp', options)),
  };

  return {
    async open(url) {
      await send('/url', { url: new URL('/blank.html', url).href });
      await inWindow(showFrame, url);
    },
    evaluate,
    setViewportSize: (size) => inWindow(resizeFrame, size),
    mouse,
    keyboard: {
      down: (name) => key('keyDown', name),
      up: (name) => key('keyUp', name),
      async type(text) {
        for (const character of text) for (const type of ['keyDown', 'keyUp']) await key(type, character);
      },
    },
    async tap(x, y) {
      await evaluate(disguiseMouse, true);
      await mouse.click(x, y);
      // A finger that is lifted hovers over nothing.
      await mouse.move(WINDOW.width - 50, 0);
      await evaluate(disguiseMouse, false);
    },
    close: () => send('', undefined, 'DELETE'),
  };
}

export const webkitLauncher = () => launcher('WebKit', start);
