// A study file's bytes. docs/studies.md describes the format; every format that was released must stay readable.

import { createHash } from "node:crypto";
import * as v from "valibot";
import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import { SOLVER_VERSION } from "../../solver/engine/search.ts";
import { sweepKey } from "../../solver/study/compare.ts";
import { BUDGET_NAMES } from "../../solver/study/identity.ts";
import { listedLabels } from "../../solver/study/input.ts";
import { kindFields } from "../../solver/study/kinds.ts";
import { Ledger } from "../../solver/study/ledger.ts";
import * as schema from "../../solver/study/schema.ts";
import { Split } from "../../solver/study/split.ts";
import type { StudyState } from "../../solver/study/state.ts";
import { GUARDED } from "./destination.ts";
import type { Format } from "./kept-file.ts";
import { fromFormat1 } from "./study-format-1.ts";

const FORMAT = 2;
const KIND = "study";

/** How much of the file of records goes with the studies, and a digest of how that part ends. */
export interface RecordsMark {
  readonly bytes: number;
  readonly digest: string;
}

export interface StudyFile {
  /** At least one, all of one shard. */
  readonly studies: readonly StudyState[];
  readonly each?: RecordsMark | undefined;
}

const { whole } = schema;
const share = v.pipe(v.number(), v.gtValue(0), v.ltValue(1));
const shardNumber = v.nullable(whole(1, LIMITS.maxShards));

const storedParts = v.array(
  v.object({ shard: shardNumber, first: whole(), end: whole(), tally: schema.tallySchema }),
);

const storedSource = v.object({
  files: v.pipe(v.array(v.string()), v.minLength(1)),
  bad: whole(),
  hasIds: v.boolean(),
  labels: v.array(
    v.tuple([whole(), v.object({ index: whole(), id: v.optional(v.union([v.string(), v.number()])) })]),
  ),
});

const storedStudy = v.object({
  ...schema.identityEntries,
  defaults: v.array(v.picklist(BUDGET_NAMES)),
  solverVersions: v.pipe(v.array(schema.version), v.minLength(1)),
  requested: whole(1),
  confidence: share,
  precision: v.optional(share),
  seconds: schema.amount,
  blockSize: whole(1, schema.MOST_IN_BLOCK),
  shards: whole(1, LIMITS.maxShards),
  shard: shardNumber,
  recorded: whole(),
  rerecorded: whole(),
  source: v.optional(storedSource),
  parts: storedParts,
  replay: v.optional(storedParts),
});
type StoredStudy = v.InferOutput<typeof storedStudy>;

function isSound(study: StoredStudy): boolean {
  const { parts, shards, requested } = study;
  const split = new Split(study.blockSize, shards);
  const exists = (shard: number | null): boolean => shard === null || (shards > 1 && shard <= shards);
  const areSound = (list: StoredStudy["parts"], searches: StoredStudy["searches"]): boolean =>
    list.every(
      (part, at) =>
        exists(part.shard) &&
        (study.shard === null || part.shard === study.shard) &&
        part.end <= requested &&
        part.tally.deals > 0 &&
        schema.isSoundTally(part.tally, { ...study, searches }, split.count(part), (index) =>
          split.holds(part, index),
        ) &&
        !list.some((other, place) => place < at && split.overlap(part, other)),
    );
  if (!areSound(parts, study.searches) || !areSound(study.replay ?? [], study.searches.slice(-1)))
    return false;
  if (!study.input !== !study.source) return false;
  if (!exists(study.shard) || !schema.isSoundIdentity(study)) return false;
  const ledger = new Ledger(split, parts);
  const countedWhenRecorded = (study.shard === null ? split.all : [study.shard]).every(
    (shard) => ledger.gaps(shard, study.recorded).length === 0,
  );
  return countedWhenRecorded && study.recorded <= requested;
}

const storedFile = v.object({
  solverVersion: schema.version,
  each: v.optional(v.object({ bytes: whole(), digest: v.string() })),
  studies: v.pipe(
    v.array(v.pipe(storedStudy, v.check(isSound))),
    v.minLength(1),
    v.check((studies) => new Set(studies.map(sweepKey)).size === studies.length),
  ),
});

export function digestOf(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** `studies` is compact JSON. */
function checksumOf({ format, solverVersion, each }: Record<string, unknown>, studies: string): string {
  return digestOf(format === 1 ? studies : JSON.stringify([format, solverVersion, each]) + studies);
}

function store(state: StudyState): object {
  const { identity, defaults, solverVersions, sample, seconds, shard, recorded, rerecorded, ledger } = state;
  const { setup, seed, input, searches } = identity;
  const { source } = state;
  const { blockSize, shards } = ledger.split;
  const progress = {
    seconds,
    blockSize,
    shards,
    shard: shard?.number ?? null,
    recorded,
    rerecorded,
    source: source && { ...source, shelf: undefined, labels: [...listedLabels(source, ledger)] },
    parts: ledger.parts,
    replay: state.replay?.parts,
  };
  return {
    setup,
    seed,
    input,
    searches,
    ...kindFields(identity),
    method: identity.method,
    defaults,
    solverVersions,
    ...sample,
    ...progress,
  };
}

function restore(stored: StoredStudy): StudyState {
  const { setup, seed, input, source, searches, requested, confidence, precision, shard, shards } = stored;
  const { defaults, solverVersions, seconds, recorded, rerecorded } = stored;
  const split = new Split(stored.blockSize, shards);
  return {
    identity: {
      setup,
      seed,
      ...(input && { input }),
      searches,
      ...kindFields(stored),
      ...(stored.method && { method: stored.method }),
      solverVersion: SOLVER_VERSION,
    },
    defaults,
    solverVersions,
    shard: shard === null ? undefined : { number: shard, of: shards },
    ledger: new Ledger(split, stored.parts),
    source: source && { ...source, labels: new Map(source.labels) },
    replay: stored.replay && new Ledger(split, stored.replay),
    sample: { requested, confidence, precision },
    seconds,
    recorded,
    rerecorded,
  };
}

export function encodeStudyFile({ studies, each }: StudyFile): string {
  const lines = studies.map((state) => JSON.stringify(store(state)));
  const head = { fichas: KIND, format: FORMAT, solverVersion: SOLVER_VERSION, each };
  const checksum = checksumOf(head, `[${lines.join(",")}]`);
  return `${JSON.stringify({ ...head, checksum }).slice(0, -1)},"studies":[\n${lines.join(",\n")}\n]}\n`;
}

function opensLike(start: Uint8Array): boolean {
  return GUARDED.study.opening.test(new TextDecoder().decode(start.subarray(0, 256)));
}

/** Throws nothing but a `FichasError` that names the file. */
export function decodeStudyFile(bytes: Uint8Array, name: string): StudyFile {
  const refusal = (why: string): FichasError => new FichasError("bad-study-file", `${name} ${why}.`);
  const damaged = (how: string): FichasError =>
    refusal(`is damaged: ${how}. Restore a copy of it, or run its study again under another name`);
  if (!opensLike(bytes)) {
    throw refusal(
      `is ${bytes.length === 0 ? "empty, and so " : ""}not a study file, as \`fichas study --out\` writes them`,
    );
  }
  let data: Record<string, unknown>;
  let checksum: string;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
    checksum = checksumOf(data, JSON.stringify(data.studies ?? null));
  } catch {
    throw damaged("it is cut short, or is not JSON");
  }
  if (Number.isInteger(data.format) && (data.format as number) > FORMAT) {
    throw refusal(
      `has format ${data.format}, and this fichas reads formats up to ${FORMAT}. Use a newer fichas`,
    );
  }
  if (data.format !== FORMAT && data.format !== 1) throw damaged("it has no format number");
  if (data.checksum !== checksum) throw damaged("its content does not match its checksum");
  const wrong = (where: string): FichasError => damaged(`${where} is wrong`);
  const current = data.format === 1 ? schema.validated(fromFormat1, data, wrong) : data;
  const { each, studies } = schema.validated(storedFile, current, wrong);
  return { each, studies: studies.map(restore) };
}

export const STUDY_FORMAT: Format<StudyFile> = {
  opensLike,
  decode: decodeStudyFile,
  encode: encodeStudyFile,
};
