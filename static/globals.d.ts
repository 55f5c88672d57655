/** Why the app is not running. Only a crash has a report. */
interface Failure {
  cause: string;
  report?: () => void;
  address?: string;
}

/** What the page asks the computer player. */
interface Question {
  game: string;
  briefing: Uint8Array;
  level: string;
  seed: bigint;
  milliseconds: number;
}

interface WindowEventMap {
  "oddboard-failure": CustomEvent<Failure>;
}

interface Window {
  /** Calls `start` once that can lose no tap on the home page that index.html carries. */
  handOver(start: () => void): Promise<void>;
}
