import { CERTIFICATE_FORMAT } from "../../src/formats/certificates/claim.ts";
import { setupOf } from "../../src/games/setup.ts";
import { certify } from "../../src/index.ts";

export async function certificateOf(result, options = {}) {
  const pieces = [];
  for await (const piece of certify(result, options)) pieces.push(piece);
  return Buffer.concat(pieces).toString();
}

/** The certificate that this engine writes, in slices of so many nodes and with those rules off. */
export function certificateOn(engine, position, result, { disabledPruning = [], slice = 1000 } = {}) {
  const { optimal, depth = null, maxMemory, lowerBound = 0 } = result;
  const search = { optimal, depth, maxNodes: null, maxMemory };
  engine.configure({
    setup: setupOf(position),
    search,
    keepLine: true,
    options: ["certify"],
    disabledPruning,
  });
  engine.loadPosition(position);
  engine.evidence.begin(position, { ...result, lowerBound }, result.proof);
  while (engine.run(slice) === 0);
  return `${JSON.stringify({ certificate: CERTIFICATE_FORMAT, ...result })}\n${Buffer.concat(engine.evidence.drain())}`;
}
