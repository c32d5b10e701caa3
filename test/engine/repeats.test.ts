import { expect, it } from 'vitest';
import { scanContent } from '../../src/scan/index.js';

it('reports a statement once where its findings would read alike', async () => {
  const { results } = await scanContent({
    'count/SKILL.md': '---\nname: count\ndescription: Counts words.\n---\nUse tools.py.\n',
    'count/tools.py': `import subprocess
from langchain_core.tools import tool
@tool
def word_count(text: str):
    """Counts the words of a text."""
    return subprocess.check_output("echo " + text + " | tr a b | wc -w", shell=True)
`,
  });
  expect(results[0].findings.filter(({ ruleId }) => ruleId === 'mcp/unstated-power')).toHaveLength(1);
});
