import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const blocksOf = (page: string) => new MarkdownIt().parse(readFileSync(page, 'utf8'), {});

function linksOf(page: string) {
  return blocksOf(page)
    .flatMap((block) => block.children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map(String)
    .filter((link) => !/^[a-z]+:/.test(link));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string) {
  return blocksOf(page)
    .filter((_, index, blocks) => blocks[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

function resolves(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

it.each(['README.md', ...MANUAL])('%s has no broken link, picture or anchor', (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

it('tells a missing page or anchor from one that exists', () => {
  const links = ['tour.md#judge-a-server', 'tour.md#no-such-heading', 'no-such-page.md'];
  expect(links.map((link) => resolves('docs/glossary.md', link))).toEqual([true, false, false]);
});

it('links every page of the manual from the README', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(MANUAL));
});
