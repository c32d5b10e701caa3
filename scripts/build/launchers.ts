/** A program's entry file, which runs its chunk of the shared bundle. */
export function launcher(program: string): string {
  return `const { programs } = await import('../core/index.js');\nawait programs['${program}']();\n`;
}

/** Node's default place for its compile cache is the shared temporary folder, where another user could plant code. */
const COMPILE_CACHE = `import module from 'node:module';

const { LOCALAPPDATA, XDG_CACHE_HOME, HOME } = process.env;
const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && HOME + '/.cache');
if (caches) module.enableCompileCache?.(caches + '/skill-scan');
`;

export const CLI_LAUNCHER = `#!/usr/bin/env node\n${COMPILE_CACHE}\n${launcher('cli')}`;
export const HOOK_LAUNCHER = `${COMPILE_CACHE}\n${launcher('hook')}`;
