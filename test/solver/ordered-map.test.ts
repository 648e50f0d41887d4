import fc from "fast-check";
import { expect, test } from "vitest";
import { orderedMap } from "../../src/solver/pool/ordered-map.ts";
import { collect } from "../support/platforms.ts";
import { runs } from "../support/scale.ts";

const turns = async (count) => {
  for (let turn = 0; turn < count; turn++) await undefined;
};
const limits = { width: () => 2, ahead: () => 8 };

test("results come once and in order, within the limits, however runs finish and hand items back", async () => {
  const small = fc.integer({ min: 1, max: 6 });
  const sizes = fc.array(fc.nat(20), { maxLength: 8 });
  const property = fc.asyncProperty(sizes, small, small, small, fc.infiniteStream(fc.nat(30)), check);
  await fc.assert(property, runs(200));

  async function check(lengths, width, chunk, slack, chance) {
    const ahead = slack * slack;
    const draw = () => chance.next().value;
    const [arrived, given] = [[], []];
    let [read, running] = [0, 0];
    function* batch(length) {
      for (let at = 0; at < length; at++) {
        expect(read - given.length).toBeLessThan(ahead);
        yield read++;
      }
    }
    async function run(items, handBack) {
      expect(++running).toBeLessThanOrEqual(width);
      expect(items.length).toBeLessThanOrEqual(chunk);
      const results = items.slice(0, 1 + (draw() % items.length)).map((item) => 2 * item);
      await turns(draw());
      if (draw() % 2) handBack(results.slice(0, -1), results.length);
      await turns(draw());
      running--;
      return results;
    }
    const mapping = {
      width: () => width,
      ahead: () => ahead,
      chunk,
      run,
      onResult: (item) => arrived.push(item),
    };
    for await (const done of orderedMap(lengths.map(batch), mapping)) {
      await turns(draw());
      given.push(...done.map(({ item, result }) => [item, result]));
    }
    const items = [...Array(lengths.reduce((sum, length) => sum + length, 0)).keys()];
    expect(given).toEqual(items.map((item) => [item, 2 * item]));
    expect(arrived.toSorted((a, b) => a - b)).toEqual(items);
  }
});

test("a source's fault comes after the results before it", async () => {
  function* source() {
    yield* [1, 2, 3];
    throw new Error("torn");
  }
  const given = [];
  const reading = async () => {
    for await (const [{ result }] of orderedMap([source()], { ...limits, run: async (items) => items }))
      given.push(result);
  };
  await expect(reading()).rejects.toThrow("torn");
  expect(given).toEqual([1, 2, 3]);
});

test("a run's failure does not wait for an earlier item", async () => {
  const run = ([item]) => (item === 1 ? new Promise(() => {}) : Promise.reject(new Error("broken")));
  await expect(collect(orderedMap([[1, 2]], { ...limits, run }))).rejects.toThrow("broken");
});

test("a cancel ends the reading, even of a source that is silent", async () => {
  const stop = new AbortController();
  async function* source() {
    yield [1];
    stop.abort();
    await new Promise(() => {});
  }
  const done = await collect(
    orderedMap(source(), { ...limits, run: async (items) => items, signal: stop.signal }),
  );
  expect(done).toMatchObject([[{ result: 1 }]]);
});
