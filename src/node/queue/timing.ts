/** A job that fails so often ends its run. */
export const MOST_FAILURES = 3;

/** How long the queue waits for things, in milliseconds. */
export const TIMING = {
  connect: 5000,
  /** Grows by this much with each attempt in vain. */
  reconnect: 250,
  slowestReconnect: 2000,
  /** The longest that BullMQ has the server wait before it answers. */
  blockingRead: 5000,
  /** A connection that owes an answer for longer has gone dead without a reset, and is replaced. */
  silence: 12_000,
  /** A server that has been of no use for this long is reported. */
  outage: 4000,
  /** Then a coordinator gives up. */
  longestOutage: 120_000,

  coordinatorBeat: 250,
  /** A run that has not renewed its lease for this long is over. */
  lease: 20_000,
  /** How often a job that is still out is looked for. */
  audit: 3000,
  /** A step of a proof that is not back by then is taken for lost. */
  step: 15_000,
  firstCallForWorkers: 2000,
  nextCallForWorkers: 60_000,

  workerBeat: 1000,
  /** A worker that misses its beats for this long is no longer counted. */
  workerSilence: 5000,
  /** Short, so that a dead worker's blocks soon go to another. Searches give way every 10 ms, so renewals get through. */
  jobLock: 5000,
  stallCheck: 1000,
  workerRetry: 1000,

  // Bounds on each step of ending, since the server may be away.
  closeChannel: 1000,
  crewLeaves: 1000,
  closeCoordinator: 3000,
  handBack: 2000,
  closeWorker: 4000,
};
