import type { Location, SkillFinding } from './findings';

/** A skill's finding as its plugin sees it. `folder` has a closing slash, or is empty. */
export function findingIn(folder: string, finding: SkillFinding): SkillFinding {
  const moved = <Place extends Location>(place: Place): Place => ({
    ...place,
    file: folder + place.file,
  });
  const { locations, flow } = finding;
  return { ...finding, locations: locations.map(moved), ...(flow && { flow: flow.map(moved) }) };
}
