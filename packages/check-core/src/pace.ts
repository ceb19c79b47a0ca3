const LEAST_SECONDS = 0.25;
const MARGIN = 5;
/** How many short tries a program gets if none of its runs has ever ended. */
const SHORT_TRIES = 10;

/** How long to wait for one program. Once it has used up a few full waits, its own speed sets the limit. */
export class Pace {
  private slowest: number | undefined;
  private overruns = 0;
  private readonly limit: number;
  private readonly fullWaits: number;

  constructor(limit: number, fullWaits: number) {
    this.limit = limit;
    this.fullWaits = fullWaits;
  }

  get seconds(): number {
    if (this.overruns < this.fullWaits) return this.limit;
    const own = this.slowest === undefined ? this.limit / MARGIN : MARGIN * this.slowest;
    return Math.min(this.limit, Math.ceil(100 * Math.max(LEAST_SECONDS, own)) / 100);
  }

  get isShortened(): boolean {
    return this.seconds < this.limit;
  }

  get isHopeless(): boolean {
    return this.slowest === undefined && this.overruns >= this.fullWaits + SHORT_TRIES;
  }

  ended(seconds: number): void {
    this.slowest = Math.max(this.slowest ?? 0, seconds);
  }

  overran(): void {
    this.overruns++;
  }
}
