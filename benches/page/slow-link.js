// Lighthouse's "slow 4G", in the server, so that it also slows what a worker fetches.

const BYTES_A_MS = 204.8;
const LATENCY_MS = 150;
const STEP_MS = 5;

/** One link that all responses share. `sent` counts the bytes of their bodies. */
export function slowLink() {
  /** @type {Set<{ response: import("node:http").ServerResponse, left: Buffer }>} */
  const flowing = new Set();
  let last = performance.now();
  const timer = setInterval(() => {
    const share = Math.round(((performance.now() - last) * BYTES_A_MS) / flowing.size);
    last = performance.now();
    for (const flow of flowing) {
      const piece = flow.left.subarray(0, share);
      flow.left = flow.left.subarray(share);
      link.sent += piece.length;
      flow.response.write(piece);
      if (flow.left.length === 0 || flow.response.destroyed) {
        flow.response.end();
        flowing.delete(flow);
      }
    }
  }, STEP_MS);
  const link = {
    sent: 0,
    /** @type {import("../../scripts/lib/pages-server.js").Deliver} */
    deliver: (response, left = Buffer.alloc(0)) =>
      void setTimeout(() => flowing.add({ response, left }), LATENCY_MS),
    close: () => clearInterval(timer),
  };
  return link;
}
