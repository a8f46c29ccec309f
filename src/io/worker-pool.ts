/** Spreads jobs over a few workers, which start when there is work and end when there has been none for a while. */

/** More than this gain nothing, because the page's thread has to hand out all the text and take in all the results. */
const MOST_WORKERS = 6;
/** A worker is sent its next job ahead of time, so that it does not wait while the page draws a frame. */
const JOBS_AHEAD = 2;
const IDLE_MS = 5000;

export interface JobMessage {
  readonly name: string;
  readonly input: unknown;
}

interface Task extends JobMessage {
  readonly until: AbortSignal;
  resolve(output: object | undefined): void;
}

interface Member {
  readonly worker: Worker;
  /** The tasks that the worker has been sent. It answers them in order. */
  readonly tasks: Task[];
}

export class WorkerPool {
  readonly #load: () => Promise<new () => Worker>;
  readonly #queue: Task[] = [];
  #members: Member[] = [];
  #wanted = 0;
  /** True once workers have failed to start, as they do under a content security policy that forbids them. */
  #isRefused = false;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(load: () => Promise<new () => Worker>) {
    this.#load = load;
  }

  /** Starts workers ahead of their jobs, until there are `count` or one for each core. */
  start(count: number): void {
    const wanted = Math.min(count, globalThis.navigator?.hardwareConcurrency ?? 1, MOST_WORKERS);
    // Dispatching restarts the idle timer, which keeps the running workers alive during a long download.
    if (this.#isRefused || wanted <= this.#wanted) return this.#dispatch();
    this.#wanted = wanted;
    this.#dispatch();
    this.#load()
      .then((JobWorker) => {
        while (this.#members.length < this.#wanted) this.#members.push(this.#enrol(new JobWorker()));
        this.#dispatch();
      })
      .catch(this.#giveUp);
  }

  /** Resolves to a job's output, or to `undefined` if no worker could give it. Rejects if `until` has aborted. */
  run(name: string, input: unknown, until: AbortSignal): Promise<object | undefined> {
    const output = new Promise<object | undefined>((resolve) => {
      if (this.#isRefused) return resolve(undefined);
      this.#queue.push({ name, input, until, resolve });
      this.start(this.#members.reduce((count, { tasks }) => count + tasks.length, this.#queue.length));
    }).then((result) => (until.throwIfAborted(), result));
    // A caller that is aborted waits only for the first of its jobs.
    output.catch(() => {});
    return output;
  }

  #enrol(worker: Worker): Member {
    const tasks: Task[] = [];
    worker.onerror = (event) => {
      event.preventDefault();
      this.#giveUp();
    };
    worker.onmessage = worker.onmessageerror = ({ data }) => {
      tasks.shift()?.resolve(data ?? undefined);
      this.#dispatch();
    };
    return { worker, tasks };
  }

  #dispatch(): void {
    for (let depth = 0; depth < JOBS_AHEAD; depth++) {
      for (const { worker, tasks } of this.#members) {
        while (this.#queue[0]?.until.aborted) this.#queue.shift()?.resolve(undefined);
        const task = tasks.length === depth && this.#queue.shift();
        if (!task) continue;
        tasks.push(task);
        worker.postMessage({ name: task.name, input: task.input } satisfies JobMessage);
      }
    }
    clearTimeout(this.#idleTimer);
    if (this.#members.length > 0 && this.#members.every(({ tasks }) => tasks.length === 0))
      this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS);
  }

  readonly #giveUp = (): void => {
    this.#isRefused = true;
    this.#stop();
  };

  #stop(): void {
    const unfinished = [...this.#members.flatMap(({ tasks }) => tasks), ...this.#queue.splice(0)];
    for (const { worker } of this.#members) worker.terminate();
    this.#members = [];
    this.#wanted = 0;
    for (const { resolve } of unfinished) resolve(undefined);
  }
}
