// Ways to measure a page from inside it, so that the driver's own delays are not counted.
import type { Browser, Page } from '@playwright/test';
import * as z from 'zod';

declare global {
  interface Window {
    measured?: Promise<number>;
  }
}

type Trigger = 'change' | 'input' | 'pointerup';

/** From the user's event to the end of the first frame in which the selector's text differs. */
export async function timeToRepaint(
  page: Page,
  trigger: Trigger,
  selector: string,
  act: () => Promise<unknown>,
): Promise<number> {
  // Source text, because the transpiler's helpers for named functions do not exist in the page.
  await page.evaluate(`void (window.measured = new Promise((resolve) => {
    const read = () => [...document.querySelectorAll(${JSON.stringify(selector)})].map((node) => node.textContent + '.').join();
    const before = read();
    addEventListener(${JSON.stringify(trigger)}, ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        const now = read();
        if (now === '' || now === before) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    }, { capture: true, once: true });
    setTimeout(() => resolve(NaN), 60000);
  }))`);
  await act();
  const elapsed = await page.evaluate(() => window.measured);
  if (!elapsed) throw new Error(`Nothing changed in ${selector}.`);
  return elapsed;
}

/** The browser reports only tasks of 50 ms or more, so a shorter longest task reads as 50. */
export async function watchLongTasks(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(`window.longestTask = 50; new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' })`);
  return async () => z.number().parse(await page.evaluate('window.longestTask'));
}

/** What a bare worker takes to decode and parse the file, once it has the bytes. */
export async function parseFloor(browser: Browser, path: string): Promise<number> {
  const page = await browser.newPage();
  await page.setContent('<input type="file">');
  await page.locator('input').setInputFiles(path);
  const source = `onmessage = async ({ data }) => {
    const bytes = await data.arrayBuffer();
    const start = performance.now();
    JSON.parse(new TextDecoder().decode(bytes));
    postMessage(performance.now() - start);
  }`;
  const elapsed = await page.evaluate(`new Promise((resolve) => {
    const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(source)}])));
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage(document.querySelector('input').files[0]);
  })`);
  await page.close();
  return z.number().parse(elapsed);
}

const replySchema = z.object({ id: z.number(), result: z.unknown() });
const heapSchema = z.object({ usedSize: z.number(), backingStorageSize: z.number().default(0) });

/** Bytes that every open page and worker still holds after a collection, buffers included. */
export async function heldBytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  let total = 0;
  let calls = 0;
  for (const { targetId } of targetInfos.filter(
    ({ type }) => type === 'page' || type === 'worker',
  )) {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
    const call = (method: string): Promise<unknown> =>
      new Promise((resolve) => {
        const id = ++calls;
        session.on('Target.receivedMessageFromTarget', ({ message }) => {
          const reply = replySchema.safeParse(JSON.parse(message)).data;
          if (reply?.id === id) resolve(reply.result);
        });
        void session.send('Target.sendMessageToTarget', {
          sessionId,
          message: JSON.stringify({ id, method }),
        });
      });
    await call('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = heapSchema.parse(await call('Runtime.getHeapUsage'));
    total += usedSize + backingStorageSize;
  }
  await session.detach();
  return total;
}
