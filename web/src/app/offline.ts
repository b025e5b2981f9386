// Sets up the service worker, and asks before a new version takes over.
import { showToast } from "../ui/toasts.ts";

function offerUpdate(waiting: ServiceWorker): void {
  const run = (): void => {
    // Another tab may have let it take over already.
    if (waiting.state !== "installed") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  };
  showToast({ kind: "notice", title: "A new version is ready", action: { label: "Reload", run }, stays: true });
}

export async function workOffline(): Promise<void> {
  let registration: ServiceWorkerRegistration;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http and some private windows allow none. The app then simply needs the network.
    return;
  }
  const check = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller) offerUpdate(registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}
