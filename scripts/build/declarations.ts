import { posix } from 'node:path';
import ts from 'typescript';
import type { Files } from './files.js';

/** `NAME/index.d.ts` for each entry, and under `types/` only the declarations that those reach. */
export function declarations(entries: Record<string, string>): Files {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const program = ts.createProgram(Object.values(entries), {
    ...options,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    newLine: ts.NewLineKind.LineFeed,
  });
  const files: Files = {};
  for (const [name, path] of Object.entries(entries)) {
    files[`${name}/index.d.ts`] = `export * from '../${inTypes(path, '.js')}';\n`;
  }
  const reached = new Set(Object.values(entries));
  for (const path of reached) {
    const text = emit(program, path);
    files[inTypes(path, '.d.ts')] = text;
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith('.')) throw new Error(`The public types need ${fileName}, through ${path}.`);
      reached.add(posix.join(posix.dirname(path), fileName).replace(/\.js$/, '.ts'));
    }
  }
  return files;
}

function inTypes(sourcePath: string, extension: string): string {
  return sourcePath.replace(/^src/, 'types').replace(/\.ts$/, extension);
}

function emit(program: ts.Program, path: string): string {
  const source = program.getSourceFile(path);
  let declaration: string | undefined;
  if (source) program.emit(source, (_, text) => (declaration = text));
  if (declaration === undefined) throw new Error(`No declarations could be made for ${path}.`);
  return declaration;
}
