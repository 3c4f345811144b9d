import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Text or bytes as they are; anything else as JSON. */
type Files = Record<string, string | Uint8Array | object>;

function bytesOf(content: Files[string]): Buffer {
  if (content instanceof Uint8Array) return Buffer.from(content);
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

export async function openApp(page: Page) {
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

export const encodeFiles = (files: Files) =>
  Object.entries(files).map(([name, content]) => ({
    name,
    base64: bytesOf(content).toString('base64'),
  }));

/** Runs in the page. */
export function dispatchDrop(files: ReturnType<typeof encodeFiles>) {
  const dataTransfer = new DataTransfer();
  for (const { name, base64 } of files) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
  }
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

/** Drops files on the page and waits until they have been read. */
export async function drop(page: Page, files: Files) {
  await page.evaluate(dispatchDrop, encodeFiles(files));
  await expect(page.getByTestId('work-progress')).toHaveCount(0);
}

export async function openSample(page: Page) {
  await openApp(page);
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
  await expect(page.getByTestId('work-progress')).toHaveCount(0);
}

export const subjectLinks = (page: Page) =>
  page.getByRole('navigation', { name: 'Subjects' }).getByRole('listitem').getByRole('link');

export async function openSubject(page: Page, name: string) {
  await subjectLinks(page).filter({ hasText: name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
}

export const openTab = (page: Page, name: string) =>
  page.getByTestId('tab-list').getByRole('link', { name }).click();

export const verdict = (page: Page) => page.getByTestId('verdict');
export const rows = (page: Page) => page.getByTestId('rows').locator('> li');
export const detail = (page: Page) => page.getByRole('complementary', { name: 'Detail' });
export const toast = (page: Page) => page.getByRole('status', { name: 'Messages' });
export const radarShapes = (page: Page) => page.locator('path[data-part^=radar-shape]');

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Checks what is on screen in both themes, wide and at 390 px, and restores the window. */
export async function expectAccessible(page: Page) {
  const before = page.viewportSize()!;
  // Contrast depends on the theme and layout on the width, so two runs cover the four pairs.
  for (const [colorScheme, size] of [
    ['dark', before],
    ['light', { width: 390, height: 844 }],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(WCAG_22_AA)
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
    expect.soft(found, `${colorScheme}, ${size.width} px, ${page.url()}`).toEqual([]);
    const overflow = await page.evaluate(() =>
      [
        ...document.querySelectorAll(
          'html, [data-part=detail-panel], [data-part=scrim], [data-part=table-box]',
        ),
      ]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map(
          (box) => `${box.getAttribute('data-part') ?? 'html'}: ${box.textContent.slice(0, 60)}`,
        ),
    );
    expect.soft(overflow, `overflow at ${size.width} px, ${page.url()}`).toEqual([]);
  }
  await page.setViewportSize(before);
}
