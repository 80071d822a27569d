import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';

const MOST_BODY_BYTES = 1024;
/** From one address. A player needs one to join. */
const MOST_REQUESTS = 200;
const REQUEST_WINDOW_MS = 10_000;

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', connection: 'close' }).end(JSON.stringify(body));
}

/** Puts limits and the health route in front of Colyseus's routes, which have none. Call once the server listens. */
export function guardRequests(http: Server, health: () => object): void {
  const routes = http.listeners('request') as RequestListener[];
  const counts = new Map<string | undefined, number>();
  const timer = setInterval(() => counts.clear(), REQUEST_WINDOW_MS).unref();
  http.on('close', () => clearInterval(timer));
  http.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
    const { url, headers, socket } = request;
    if (url === '/health') return answer(response, 200, health());
    const count = (counts.get(socket.remoteAddress) ?? 0) + 1;
    counts.set(socket.remoteAddress, count);
    if (count > MOST_REQUESTS) return answer(response, 429, { error: 'There are too many requests. Try again soon.' });
    if (headers['transfer-encoding'] || Number(headers['content-length'] ?? 0) > MOST_BODY_BYTES)
      return answer(response, 413, { error: `A request states its length, of at most ${MOST_BODY_BYTES} bytes.` });
    for (const route of routes) route(request, response);
  });
}
