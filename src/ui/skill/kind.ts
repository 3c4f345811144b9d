import { Puzzle } from 'lucide-react';
import { compareTones, type SubjectCard, type Tone } from '../../engine/protocol/views/summary';
import type { SkillView } from '../../engine/subjects/skill/view';
import { lazyView } from '../page/lazyView';
import type { KindDisplay } from '../subject/kind';

/** A skill held back only for what was not inspected ranks below one with a known weakness. */
const rankedAs = ({ tone }: SubjectCard): Tone => (tone === 'unknown' ? 'caution' : tone);

export const SKILL: KindDisplay<SkillView> = {
  one: 'Skill',
  many: 'Skills',
  noun: 'skill',
  icon: Puzzle,
  invitation: {
    title: 'Skills and plugins',
    question: 'Is it safe to install?',
    accepts: 'A skill, plugin or marketplace as a folder or a zip, or a SkillSpector report.',
    commandMakes: 'A SkillSpector report, if you want that scanner’s view of a skill too:',
    command: 'skillspector scan ./my-skill --no-llm --format json --output skill.json',
  },
  compare: (a, b) => compareTones(rankedAs(a), rankedAs(b)) || (b.score ?? 0) - (a.score ?? 0),
  Page: lazyView('first', async () => (await import('./SkillPage')).SkillPage),
  Detail: lazyView('first', async () => (await import('./SkillPage')).SkillDetail),
  ranking: {
    tab: 'skills',
    label: 'Skills by risk',
    List: lazyView('first', async () => (await import('./SkillRanking')).SkillRanking),
  },
};
