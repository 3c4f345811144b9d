const IDLE_MILLISECONDS = 100;
const BUSY_MILLISECONDS = 30;

/** Takes the steps in short bursts, so that a question from the page never waits long. */
export async function whileIdle(steps: readonly (() => unknown)[]): Promise<void> {
  let burstEnd = 0;
  for (const step of steps) {
    if (performance.now() >= burstEnd) {
      await new Promise((resolve) => setTimeout(resolve, IDLE_MILLISECONDS));
      burstEnd = performance.now() + BUSY_MILLISECONDS;
    }
    step();
  }
}
