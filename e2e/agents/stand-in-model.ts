import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readAll } from 'node:stream/consumers';

/** One scripted answer: some words, or a call of one tool. */
export type Turn =
  | { readonly say: string }
  | { readonly tool: string; readonly namespace?: string; readonly input: object };

type Event = { readonly type?: string } & Record<string, unknown>;

function responses(turn: Turn, id: string): Event[] {
  const item =
    'say' in turn
      ? { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: turn.say }] }
      : {
          type: 'function_call',
          call_id: id,
          name: turn.tool,
          namespace: turn.namespace,
          arguments: JSON.stringify(turn.input),
        };
  const usage = { input_tokens: 9, output_tokens: 1, total_tokens: 10 };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ];
}

function messages(turn: Turn, id: string, model: string): Event[] {
  const usage = { input_tokens: 9, output_tokens: 1 };
  const [block, delta, reason] =
    'say' in turn
      ? [{ type: 'text', text: '' }, { type: 'text_delta', text: turn.say }, 'end_turn']
      : [
          { type: 'tool_use', id, name: turn.tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(turn.input) },
          'tool_use',
        ];
  return [
    { type: 'message_start', message: { type: 'message', id, model, role: 'assistant', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: reason }, usage },
    { type: 'message_stop' },
  ];
}

function completions(turn: Turn, id: string, model: string): Event[] {
  const said =
    'say' in turn
      ? { content: turn.say }
      : {
          tool_calls: [
            { index: 0, id, type: 'function', function: { name: turn.tool, arguments: JSON.stringify(turn.input) } },
          ],
        };
  const usage = { prompt_tokens: 9, completion_tokens: 1, total_tokens: 10 };
  return [
    { id, model, choices: [{ index: 0, delta: { role: 'assistant', ...said } }] },
    { id, model, usage, choices: [{ index: 0, delta: {}, finish_reason: 'say' in turn ? 'stop' : 'tool_calls' }] },
  ];
}

function generateContent(turn: Turn): Event[] {
  const part = 'say' in turn ? { text: turn.say } : { functionCall: { name: turn.tool, args: turn.input } };
  const usageMetadata = { promptTokenCount: 9, candidatesTokenCount: 1, totalTokenCount: 10 };
  return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }], usageMetadata }];
}

const protocols = [responses, messages, completions, generateContent];

const wordsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(wordsIn);

interface Offer {
  readonly name?: string;
  readonly type?: string;
  readonly function?: Offer;
  readonly functionDeclarations?: readonly Offer[];
}

const namesIn = (offer: Offer): string[] =>
  offer.functionDeclarations?.flatMap(namesIn) ?? [offer.function?.name ?? offer.name ?? offer.type ?? []].flat();

/**
 * Serves the four clients' wire protocols on loopback. `requests` gathers the text of each request that offers tools,
 * and `tools` their names. What the script does not answer gets `otherwise`.
 */
export async function startStandInModel(script: readonly Turn[], otherwise = 'ok') {
  const requests: string[] = [];
  const tools: string[] = [];
  const server = http.createServer(async (request, response) => {
    const route = request.url!.split('?')[0]!.toLowerCase();
    const body = await readAll(request);
    const protocol = protocols.find(({ name }) => route.endsWith(name.toLowerCase()));
    const answer = (status: number, value: unknown) =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (/count_?tokens$/.test(route)) return answer(200, { input_tokens: 9, totalTokens: 9 });
    if (!protocol || request.method !== 'POST') return answer(404, {});
    const given = JSON.parse(body);
    tools.push(...(given.tools ?? []).flatMap(namesIn));
    // Requests for a title or a summary offer no tools, and are no turn of the conversation.
    const turn = given.tools?.length ? script[requests.push(wordsIn(given).join('\n')) - 1] : undefined;
    const events = protocol(turn ?? { say: otherwise }, `turn_${requests.length}`, given.model);
    if (route.endsWith(':generatecontent')) return answer(200, events[0]);
    const stream = events
      .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
      .join('');
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(protocol === completions ? `${stream}data: [DONE]\n\n` : stream);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, tools };
}
