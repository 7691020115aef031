// What readers keep in their browser. Widgets decide the keys and the formats.

const PREFIX = "reachable.";

type Listener = (key: string, value: string | null) => void;

const listeners = new Map<HTMLElement, Listener>();

/** Every stored value by key, or nothing where the browser blocks storage. */
export function readStored(): Record<string, string> | undefined {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    return undefined;
  }
}

/** Returns whether the browser took the value. */
export function store(writer: HTMLElement, key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    return false;
  }
  for (const [root, listener] of listeners) if (root !== writer) listener(key, value);
  dispatchEvent(new Event("reachable-stored"));
  return true;
}

/** Hears of what other widgets and other tabs store. */
export function onStored(root: HTMLElement, listener: Listener): void {
  listeners.set(root, listener);
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue);
  });
}
