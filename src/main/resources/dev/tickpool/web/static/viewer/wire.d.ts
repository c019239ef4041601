// The parts of openapi.yaml that the viewer reads.

interface PoolCounters {
  type: string;
  size: number;
  active: number;
  peakActive: number;
  spawned: number;
  refused: number;
  recycled: number;
  doubleReturns: number;
}

interface ForkOrigin {
  world: string;
  tick: number;
}

interface Summary {
  id: string;
  name?: string | null;
  seed?: Seed;
  unlimitedPools?: boolean;
  forkedFrom?: ForkOrigin;
  tick: number;
  active: number;
  stopped: string | null;
  readOnly?: string;
  pools: Record<string, PoolCounters>;
}

type Collider =
  | { shape: "sphere"; radius: number }
  | { shape: "box"; halfExtents: number[]; turns?: boolean }
  | { shape: "polygon"; points: number[][] }
  | { shape: "capsule"; radius: number; length: number };

interface Look {
  type: string;
  collider?: Collider;
}

interface Timing {
  typeNanos?: Record<string, number>;
  timedTicks?: number;
}

interface WireFrame extends Timing {
  revision: string;
  tick: number;
  time: number;
  hash: string;
  stopped: string | null;
  input: unknown;
  metrics: Record<string, number | null>;
  pools: Record<string, PoolCounters>;
  looks: Look[];
  recycles: Recycle[];
  drawings: Drawing[];
  droppedDrawings: number;
  /** Each row starts with the id. */
  actors: number[][];
  states: ActorState[];
  schedule: ScheduleEntry[];
}

interface Drawing {
  kind: "line" | "circle" | "cone" | "path" | "text";
  actor: number;
  category: string;
  color: string | null;
  text: string | null;
  numbers: number[];
}

interface TimelineMark {
  tick: number;
  kind: "spawn" | "hit" | "return" | "field";
  field?: string;
  value?: string | boolean;
}

interface Timeline {
  actor: number;
  tick: number;
  marks: TimelineMark[];
  cut: boolean;
}

type Recycle = Record<"tick" | "x" | "y", number>;

type WirePoolUse = Record<"least" | "most" | "mostAt" | "size" | "refused" | "recycled", number[]>;

interface LogLine {
  tick: number;
  text: string;
}

interface KeptLine extends LogLine {
  sequence: number;
}

/** Raw if a double cannot hold it. */
type Seed = number | { rawJSON: string };

interface JSON {
  parse(text: string, reviver: (key: string, value: any, context?: { source?: string }) => unknown): any;
  rawJSON(text: string): { rawJSON: string };
}

interface Scenario {
  seed?: Seed;
  ticks?: number;
  durable?: boolean;
  unlimitedPools?: boolean;
}

interface Source {
  name: string | null;
  tickRate: number;
  bounds: { minX?: number; minY?: number; maxX?: number; maxY?: number };
  scripts: Record<string, string>;
  forkedFrom?: ForkOrigin;
  scenario: Scenario;
}

interface ScheduleEntry {
  name: string;
  id: number;
  type: string;
  component: string | null;
  group: string;
  endGroup: string;
  actualGroup: string;
  demotedBy: string | null;
  pastEndGroup: boolean;
  prerequisites: string[];
}

interface TickFunction {
  group: string;
  actualGroup: string;
  interval: number;
  enabled: boolean;
  prerequisites: string[];
}

interface ActorState extends Record<"id" | "x" | "y" | "z" | "vx" | "vy" | "vz" | "angle" | "spawnTick", number> {
  name: string | null;
  type: string;
  pool: string | null;
  poolIndex: number | null;
  lifeSpan: number | null;
  tick: TickFunction;
  state: Record<string, unknown>;
  components: { name: string; tick: TickFunction; state: Record<string, unknown> }[];
}

interface Problem {
  title: string;
  detail: string;
  status?: number;
  script?: string | null;
  line?: number | null;
  column?: number | null;
  tick?: number;
  stack?: string[];
  log?: LogLine[];
}

interface FileState {
  file: string;
  watching: boolean;
  revision: number;
  world: string | null;
  replaying: boolean;
  moment?: { tick: number; actor: string | null };
  error?: Problem;
  errorFile?: string;
  errorSource?: string;
}

interface Example {
  name: string;
  description: string;
  scenario: Scenario;
}

interface Job {
  id: string;
  status: "queued" | "running" | "done" | "failed" | "cancelled";
  progress: { done: number; total: number };
  error: string | null;
  report?: object;
}

interface Page<Item> {
  items: Item[];
  next: string | number | null;
}
