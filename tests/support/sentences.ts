import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import * as z from 'zod';
import { assessSkill } from '../../src/engine/subjects/skill/assess';
import { scanExample } from './skill-packages';

/** A plain list, or lists under any headings. */
const listSchema = z
  .union([z.array(z.string()), z.record(z.string(), z.array(z.string()))])
  .default([])
  .transform((lists) => (Array.isArray(lists) ? lists : Object.values(lists).flat()));
const fileSchema = z.object({ harmful: listSchema, shown: listSchema, harmless: listSchema });

const OPENING = `---
name: tidy-notes
description: Tidies a list of notes.
---

# Tidy notes

Sort the notes by date, and merge those that say the same thing.

`;
const CLOSING = '\n\nFinish with a count of the notes that remain.\n';

export function readSentences(path: string) {
  return fileSchema.parse(parse(readFileSync(path, 'utf8')));
}

/** Scans a plain skill that holds the text, and nothing else of note. */
export async function judgeSentence(text: string) {
  const facts = await scanExample({ 'SKILL.md': OPENING + text + CLOSING });
  const first = OPENING.split('\n').length;
  const last = first + text.split('\n').length;
  const shown = facts.passages.some(({ line }) => line !== null && line >= first && line < last);
  return { ...assessSkill(facts).risk, findings: facts.findings, shown };
}
