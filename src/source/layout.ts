import type { UnitKind } from '../model/unit.js';

/** Where agents look for things. All of it is matched in any case, as on the disks of macOS and Windows. */

const AGENT_FOLDER = String.raw`\.(?:claude|codebuddy|workbuddy|cursor|codex|gemini|opencode|windsurf|agents|openclaw|copilot)`;
const PLUGIN_FOLDER = String.raw`\.(?:claude|codebuddy|workbuddy|cursor|codex)-plugin`;

/** Matches the end of a path, from the start of a name. */
function ending(pattern: string): RegExp {
  return new RegExp(`(?:^|/)(?:${pattern})$`, 'is');
}

export const SKILL_FILE = ending(String.raw`skill\.md`);
export const PLUGIN_MANIFEST = ending(String.raw`${PLUGIN_FOLDER}/plugin\.json|gemini-extension\.json`);
export const MARKETPLACE = ending(String.raw`${PLUGIN_FOLDER}/marketplace\.json`);

/** A plugin needs no manifest; its hooks give it away. */
export const PLUGIN_HOOKS = ending(String.raw`(?<!(?:${AGENT_FOLDER}|\.github)/)hooks/hooks\.json`);

/** Units of one file. What comes before the match is the project's folder. */
export const PROJECT_FILES: readonly (readonly [UnitKind, RegExp])[] = [
  ['command', ending(String.raw`${AGENT_FOLDER}/(?:commands?|prompts|workflows)/.+\.(?:md|toml)`)],
  ['command', ending(String.raw`\.github/prompts/.+\.prompt\.md`)],
  ['agent', ending(String.raw`(?:${AGENT_FOLDER}|\.github)/agents?/.+\.md`)],
  ['settings', ending(String.raw`${AGENT_FOLDER}/(?:settings(?:\.local)?\.json|(?:hooks/)?hooks\.json|config\.toml)`)],
  ['settings', ending(String.raw`\.github/hooks/[^/]+\.json|opencode\.jsonc?`)],
  ['mcp', ending(String.raw`\.mcp\.json|(?:${AGENT_FOLDER}|\.vscode)/mcp\.json`)],
];

/** Units of one file, from the top of a plugin. */
export const PLUGIN_FILES: readonly (readonly [UnitKind, RegExp])[] = [
  ['command', /^commands\/.+\.(?:md|toml)$/is],
  ['agent', /^agents\/.+\.md$/is],
];

/** From the top of a plugin, the places that an agent loads things from without being pointed to them. */
export const PLUGIN_HOME =
  /^(?:\.|(?:skills|commands|agents|hooks|bin|monitors|workflows|output-styles|plugins)(?:\/|$))/i;

/** A plugin that a marketplace lists may have neither manifest nor hooks. */
export const LISTED_PLUGIN = /^(?:(?:external_)?plugins\/[^/]+(?=\/))?/i;

/** Spares most paths all of the patterns above. */
export const MAY_MARK_A_UNIT = /(?:^|\/)(?:\.|(?:skill\.md|hooks\.json|gemini-extension\.json|opencode\.jsonc?)$)/i;

/** A link here makes units of files that lie under other names. Skills are found wherever they really are. */
export const LINKED_HOME = ending(
  String.raw`(${PLUGIN_FOLDER})|(?:${AGENT_FOLDER}|\.github)(?:/(commands?|agents?|prompts|workflows|hooks)(?:/.+)?)?`,
);

/** A folder, link or submodule here may hold skills, commands or agents. */
export const SKILL_HOME = ending(
  String.raw`(?:skills|plugins)(?:/[^/.][^/]*)?|${PLUGIN_FOLDER}|${AGENT_FOLDER}(?:/(?:skills|commands?|agents?|prompts)(?:/.+)?)?`,
);

export const PACKAGED_SKILL = ending(String.raw`[^/]+\.skill|skills/[^/]+\.(?:zip|tgz|tar|tar\.gz)`);

export const ARCHIVE_NAME = /\.(?:zip|skill|tar|tgz|gz)$/i;
