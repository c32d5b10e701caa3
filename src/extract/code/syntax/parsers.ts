import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { assetPath } from '../../../source/assets.js';
import { BUDGET, BudgetExceeded } from '../budget.js';

export type Grammar = 'bash' | 'python' | 'javascript' | 'typescript' | 'tsx' | 'powershell';

/** A syntax node copied out of WebAssembly memory, without comments and punctuation. */
export interface Node {
  readonly type: string;
  field: string | undefined;
  readonly named: boolean;
  start: number;
  end: number;
  children: Node[];
}

export interface Tree {
  readonly root: Node;
  readonly broken: boolean;
}

export type Parse = (grammar: Grammar, text: string) => Tree;

type CursorCall = (tree: number) => number;
type CursorFunction =
  | 'goto_first_child'
  | 'goto_next_sibling'
  | 'goto_parent'
  | 'current_node_type_id'
  | 'current_field_id'
  | 'start_index'
  | 'end_index'
  | 'new'
  | 'delete';
/** The runtime's own exports. They act on the cursor in its transfer buffer, which saves copying it for each call. */
type Runtime = Record<`_ts_tree_cursor_${CursorFunction}_wasm`, CursorCall>;

interface Loaded {
  readonly language: TreeSitter.Language;
  parser: TreeSitter.Parser;
  readonly fields: readonly (string | null)[];
  /** By type id; undefined for what is left out. */
  readonly kinds: readonly (Kind | undefined)[];
}

interface Kind {
  readonly type: string;
  readonly named: boolean;
  readonly leaf: boolean;
}

declare const WebAssembly: { Module: new (bytes: Uint8Array) => object; RuntimeError: new () => Error };

const CHUNK = 2048;
const ERROR_ID = 65535;
const ERROR: Kind = { type: 'ERROR', named: true, leaf: false };
const LEFT_OUT =
  /^(?:[(){}[\],.;"'`]|comment|line_continuation|type_(?:annotation|arguments|parameters)|(?:interface|type_alias)_declaration)$/;
const LEAF = /^(?:(?:property_)?identifier|word|integer|number|string_(?:content|fragment|start|end)|regex)$/;
const NO_CHILDREN: Node[] = [];

let starting: Promise<Parse> | undefined;

/** Starts the runtime, once a process. Grammars load when they are first needed. */
export function loadParsers(): Promise<Parse> {
  return (starting ??= start());
}

async function start(): Promise<Parse> {
  const url = pathToFileURL(assetPath('web-tree-sitter.js')).href;
  const library = (await import(/* webpackIgnore: true */ /* @vite-ignore */ url)) as typeof TreeSitter;
  const runtime = {} as Runtime;
  // Optimising the runtime takes 15 MB, which only a large scan repays.
  setFlagsFromString('--wasm-tiering-budget=200000000');
  await library.Parser.init(runtime as Parameters<typeof library.Parser.init>[0]);
  // V8's optimiser takes gigabytes and seconds on the shell grammars, and the process waits for it before it exits.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  const grammars = new Map<Grammar, Loaded>();

  // Kept, so that no finaliser frees a parser whose state is not known.
  const abandoned: TreeSitter.Parser[] = [];

  return (grammar, text) => {
    let loaded = grammars.get(grammar);
    if (!loaded) grammars.set(grammar, (loaded = loadGrammar(library, grammar)));
    try {
      return parseWith(runtime, loaded, text);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
      abandoned.push(loaded.parser);
      loaded.parser = new library.Parser().setLanguage(loaded.language);
      throw new BudgetExceeded('the parser failed on it');
    }
  };
}

function parseWith(runtime: Runtime, loaded: Loaded, text: string): Tree {
  let ticks = 0;
  let recoveries = 0;
  let reads = BUDGET.parserPasses * (text.length / CHUNK + 100);
  const read = (index: number): string => (--reads > 0 ? text.slice(index, index + CHUNK) : '');
  const progressCallback = ({ hasError }: TreeSitter.ParseState): boolean =>
    reads <= 0 || ++ticks > BUDGET.parserTicks || (hasError && ++recoveries > BUDGET.recoveryTicks);
  const tree = loaded.parser.parse(read, null, { progressCallback });
  if (!tree || reads <= 0) {
    tree?.delete();
    loaded.parser.reset();
    throw new BudgetExceeded('it takes too much work to parse');
  }
  try {
    return { broken: tree.rootNode.hasError, root: copyTree(runtime, loaded, tree) };
  } finally {
    tree.delete();
  }
}

function loadGrammar(library: typeof TreeSitter, grammar: Grammar): Loaded {
  const compiled = new WebAssembly.Module(readFileSync(assetPath(`tree-sitter-${grammar}.wasm`)));
  const language = library.Language.loadSync(compiled);
  const kinds = Array.from(language.types, (type: string | undefined, id) =>
    type === undefined || LEFT_OUT.test(type)
      ? undefined
      : { type, named: language.nodeTypeIsNamed(id), leaf: LEAF.test(type) },
  );
  return { language, parser: new library.Parser().setLanguage(language), fields: language.fields, kinds };
}

function copyTree(runtime: Runtime, { kinds, fields }: Loaded, tree: TreeSitter.Tree): Node {
  const handle = (tree as unknown as [number])[0];
  const top: Node = { type: '', field: undefined, named: true, start: 0, end: 0, children: [] };
  const parents: Node[] = [];
  let parent = top;
  let count = 0;
  // Asking for the root leaves it in the transfer buffer. A `TreeCursor` would be freed again by its finaliser.
  if (tree.rootNode.id) runtime._ts_tree_cursor_new_wasm(handle);
  try {
    for (;;) {
      const id = runtime._ts_tree_cursor_current_node_type_id_wasm(handle);
      const kind = id === ERROR_ID ? ERROR : kinds[id];
      if (kind) {
        if (++count > BUDGET.syntaxNodes) throw new BudgetExceeded('it has too much code to follow');
        const node: Node = {
          type: kind.type,
          field: fields[runtime._ts_tree_cursor_current_field_id_wasm(handle)] ?? undefined,
          named: kind.named,
          start: runtime._ts_tree_cursor_start_index_wasm(handle),
          end: runtime._ts_tree_cursor_end_index_wasm(handle),
          children: NO_CHILDREN,
        };
        parent.children.push(node);
        if (kind.named && !kind.leaf && runtime._ts_tree_cursor_goto_first_child_wasm(handle)) {
          if (parents.push(parent) > BUDGET.syntaxDepth) throw new BudgetExceeded('its code is nested too deeply');
          node.children = [];
          parent = node;
          continue;
        }
      }
      while (!runtime._ts_tree_cursor_goto_next_sibling_wasm(handle)) {
        const above = parents.pop();
        if (!above) return top.children[0] ?? top;
        runtime._ts_tree_cursor_goto_parent_wasm(handle);
        parent = above;
      }
    }
  } finally {
    runtime._ts_tree_cursor_delete_wasm(handle);
  }
}
