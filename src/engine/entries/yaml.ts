// Whatever needs the YAML library.
export { parseYaml } from '../io/text/yaml';
export { riskContextToYaml } from '../subjects/alerts/contexts/write';
export { policyToYaml } from '../workspace/policy/write';
