// Installs the service worker, and offers a new build once all of that is on the device.

import { siteFile } from '../frame/widgets.js';

/** The page's own game has the network first. */
const HEAD_START_MS = 1500;

function offerUpdate(registration: ServiceWorkerRegistration): void {
  const offer = document.querySelector<HTMLElement>('.update')!;
  const [accept, decline] = offer.querySelectorAll('button');
  offer.hidden = false;
  decline.onclick = () => (offer.hidden = true);
  accept.onclick = () => {
    const { waiting } = registration;
    // Another tab may have taken it already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
    waiting.postMessage('update');
  };
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(siteFile('service-worker.js'));
  const check = (): unknown => registration.active && registration.waiting && offerUpdate(registration);
  const watch = (): void => registration.installing?.addEventListener('statechange', check, { once: true });
  registration.addEventListener('updatefound', watch);
  watch();
  check();
  // An installed site may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}

/** Only a built site has a stamp. Where no worker is allowed, as on `file:` or plain HTTP, the site works as it is. */
export function keepOffline(): void {
  if (!document.querySelector('meta[name="crossways-build"]')) return;
  addEventListener('load', () => setTimeout(() => register().catch(() => {}), HEAD_START_MS));
}
