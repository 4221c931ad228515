// What building/versions.py puts before the service worker's script, and what the worker tells a tab.

export interface Version {
  /** That of its folder of scripts. */
  name: string;
  /** The SHA-256 of each file, by its path in the site. */
  files: Record<string, string>;
}

export interface Kept {
  version: string;
  whole: boolean;
}

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

/** As much of a service worker's scope as we use. TypeScript can't have its own types for it beside those of a page. */
export interface Scope {
  VERSION: Version;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "message", listener: (event: Lasting & MessageEvent) => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}
