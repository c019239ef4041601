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

interface Summary {
  id: string;
  tick: number;
  active: number;
  stopped: string | null;
  readOnly?: string;
  pools: Record<string, PoolCounters>;
}

type Collider =
  | { shape: "sphere"; radius: number }
  | { shape: "box"; halfExtents: number[] }
  | { shape: "capsule"; radius: number; length: number };

interface Look {
  type: string;
  collider?: Collider;
}

interface WireFrame {
  tick: number;
  time: number;
  hash: string;
  stopped: string | null;
  metrics: Record<string, number | null>;
  pools: Record<string, PoolCounters>;
  typeNanos?: Record<string, number>;
  looks: Look[];
  actors: [id: number, look: number, x: number, y: number, angle: number][];
}

interface WorldEvent {
  tick: number;
  kind: "spawn" | "return" | "refusal" | "hit" | "log";
  pool?: string;
  cause?: string;
  text?: string;
  x?: number;
  y?: number;
}

interface LogLine {
  tick: number;
  text: string;
}

interface Source {
  name: string | null;
  tickRate: number;
  bounds: { minX?: number; minY?: number; maxX?: number; maxY?: number };
  scripts: Record<string, string>;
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
  error?: Problem;
  errorSource?: string;
}

interface Example {
  name: string;
  description: string;
  scenario: { ticks?: number };
}

interface Page<Item> {
  items: Item[];
  next: string | number | null;
}
