import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';

interface Parameter {
  $ref?: string;
  name: string;
  in: string;
  schema: object;
}

interface Operation {
  operationId: string;
  parameters?: Parameter[];
  requestBody?: { content: Record<string, { schema: object }> };
}

interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: { parameters: Record<string, Parameter> };
}

const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const { paths, components } = JSON.parse(readFileSync(file, 'utf8')) as Description;
const settings = { strict: false, validateFormats: false };
const exact = new Ajv(settings);
const fromText = new Ajv({ ...settings, coerceTypes: true });

/** A fixed segment beats a parameter, as `issues/comments/{id}` beats `issues/{number}/{other}`. */
const templates = Object.keys(paths)
  .map((template) => ({ template, segments: template.split('/') }))
  .sort((a, b) => a.template.split('{').length - b.template.split('{').length);

/** Finds a request in GitHub's OpenAPI description, and throws unless its path, query and body all fit. */
export function checkRequest(method: string, url: URL, body: unknown) {
  const actual = url.pathname.split('/');
  const match = templates.find(
    ({ template, segments }) =>
      paths[template]![method.toLowerCase()] &&
      segments.length === actual.length &&
      segments.every((segment, index) => segment.startsWith('{') || segment === actual[index]),
  );
  if (!match) throw new Error(`GitHub has no ${method} ${url.pathname}`);
  const operation = paths[match.template]![method.toLowerCase()]!;

  const parameters: Record<string, string> = Object.fromEntries(url.searchParams);
  match.segments.forEach((segment, index) => {
    if (segment.startsWith('{')) parameters[segment.slice(1, -1)] = actual[index]!;
  });
  const declared = (operation.parameters ?? []).map(
    (one) => components.parameters[one.$ref?.split('/').at(-1) ?? ''] ?? one,
  );
  const properties = Object.fromEntries(declared.map(({ name, schema }) => [name, schema]));
  validate(fromText, `${operation.operationId} parameters`, { properties }, { ...parameters });

  const schema = operation.requestBody?.content['application/json']?.schema;
  if (schema) validate(exact, `${operation.operationId} body`, schema, body);
  else if (body !== undefined) throw new Error(`${operation.operationId} takes no body`);
  return { operation: operation.operationId, parameters };
}

function validate(ajv: Ajv, key: string, schema: object, value: unknown) {
  if (!ajv.getSchema(encodeURI(key))) {
    ajv.addSchema({ ...withoutReferences(schema), type: 'object', additionalProperties: false }, encodeURI(key));
  }
  if (!ajv.validate(encodeURI(key), value)) throw new Error(`${key}: ${ajv.errorsText()}`);
}

function withoutReferences(schema: object): object {
  const { schemas } = components as unknown as { schemas: Record<string, object> };
  return JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.$ref ? withoutReferences(schemas[value.$ref.split('/').at(-1)]!) : value,
  );
}
