// Web Locks by which tabs tell one another which saved scenes they use. A tab's locks go when it closes or crashes.

export interface SceneLocks {
  /** Makes this tab the scene's only writer, unless another is. Undefined if there is no telling. */
  claim(id: string): Promise<boolean | undefined>;
  /** Announces the scene that is on show, and gives up all claims but those on it and on `stillWriting`. */
  use(shown: string, stillWriting: string[]): void;
  usedByOtherTabs(): Promise<Set<string>>;
}

/** Version 0.1 takes the same lock, so neither version writes a scene that the other has claimed. */
const writeLock = (id: string): string => `wayfield:${id}`;
const LOCK_NAME = /^wayfield:([^:]+)/;

/** Browsers have no `manager` on plain http. */
export function createSceneLocks(manager: LockManager | undefined, tabId: string): SceneLocks {
  const showLock = (id: string): string => `${writeLock(id)}:shown-in:${tabId}`;
  /** By name, from the request until the manager has taken the lock back. */
  const locks = new Map<string, { granted: Promise<boolean>; release: AbortController; ended: Promise<unknown> }>();

  async function hold(name: string): Promise<boolean | undefined> {
    if (!manager) return undefined;
    const earlier = locks.get(name);
    if (earlier?.release.signal.aborted) return earlier.ended.then(() => hold(name));
    if (earlier) return earlier.granted;

    const release = new AbortController();
    const released = new Promise((resolve) => release.signal.addEventListener("abort", resolve));
    let answer: (granted: boolean) => void;
    const granted = new Promise<boolean>((resolve) => {
      answer = resolve;
    });
    const ended = manager
      .request(name, { ifAvailable: true }, async (lock) => {
        if (!lock) return;
        answer(true);
        await released;
      })
      // Locks are refused where storage is blocked, and the write that follows says so.
      .catch(() => {})
      .then(() => {
        locks.delete(name);
        answer(false);
      });
    locks.set(name, { granted, release, ended });
    return granted;
  }

  return {
    claim: (id) => hold(writeLock(id)),
    use(shown, stillWriting) {
      const needed = [showLock(shown), ...[shown, ...stillWriting].map(writeLock)];
      for (const [name, { release }] of locks) if (!needed.includes(name)) release.abort();
      void hold(showLock(shown));
    },
    async usedByOtherTabs() {
      const held = (await manager?.query())?.held ?? [];
      return new Set(held.flatMap(({ name = "" }) => (locks.has(name) ? [] : (LOCK_NAME.exec(name)?.[1] ?? []))));
    },
  };
}
