// The script API of Tickpool. Times are in seconds, and angles in degrees counter-clockwise from +x.

declare module "tickpool" {
  /** Anything with a position, such as an actor. A missing `z` is 0. */
  export interface Point {
    readonly x: number;
    readonly y: number;
    readonly z?: number;
  }

  export interface Vector {
    readonly x: number;
    readonly y: number;
    readonly z: number;
  }

  /** A type's name, or every actor whose collider is on a channel, or on any of a list of them. */
  export type Kind = string | { channel: string | readonly string[] };

  /** The 3 to 256 corners of a polygon, each as `[x, y]`. */
  export type Points = readonly (readonly number[])[];

  /** For `shapeCast` and `overlap`. A shape that turns does so about the point; its `angle` defaults to the point's, or else to 0. */
  export type QueryShape =
    | { shape: "sphere"; radius: number }
    | { shape: "box"; halfExtents: readonly number[]; turns?: boolean; angle?: number }
    | { shape: "polygon"; points: Points; angle?: number }
    | { shape: "capsule"; radius: number; length: number; angle?: number }
    | Collider;

  export type TickGroup = "prePhysics" | "duringPhysics" | "postPhysics" | "postUpdateWork";

  export type ReturnCause =
    | "prewarm"
    | "released"
    | "lifeSpan"
    | "hit"
    | "outOfBounds"
    | "recycled"
    | "parentReturned";

  /** An actor of any type, with the fields and methods that its type gives it. */
  export type AnyActor = Actor & Record<string, any>;

  /** Yields the seconds to wait, or nothing to wait for the next tick. */
  export type Coroutine<Result = any> = Generator<number | undefined | void, Result, unknown>;

  export interface Cancellable {
    cancel(): void;
  }

  /** A timer or a coroutine. */
  export interface Timer extends Cancellable {
    /** Its time stands still until it is resumed. */
    pause(): void;
    resume(): void;
    isPaused(): boolean;
    /** The seconds until it is due; 0 once it is due or over. */
    timeLeft(): number;
  }

  /** How an actor's velocity changes by itself, just before each move. */
  export interface Steering {
    /** Added to the speed each second. Braking ends at rest. */
    acceleration: number;
    /** `Infinity` for no cap. */
    maxSpeed: number;
    /** Degrees a second. */
    turnRate: number;
  }

  export interface SpawnOptions {
    /** What `world.find` knows it by. No two active actors share one. */
    name?: string;
    x?: number;
    y?: number;
    z?: number;
    angle?: number;
    /** Along `angle`. Give this or `vx`, `vy` and `vz`. */
    speed?: number;
    vx?: number;
    vy?: number;
    vz?: number;
    /** Added to the speed each second. Braking ends at rest. */
    acceleration?: number;
    maxSpeed?: number;
    /** Degrees a second. */
    turnRate?: number;
    /** 0 is for ever. */
    lifeSpan?: number;
    /** The position is then an offset from this parent, which carries the actor and takes it along when returned. */
    attachTo?: Actor;
    /** The offset, `angle` and velocity then count from the parent's facing, and turn with it. */
    turnWithParent?: boolean;
    /** Sizes in place of the type's. Give only those that its shape has. */
    collider?: { radius?: number; length?: number; halfExtents?: readonly number[]; points?: Points };
    /** Values for fields that the type declares. */
    fields?: Record<string, unknown>;
    /** Handed to `onSpawnFromPool`, by reference. */
    args?: unknown;
  }

  export interface PoolOptions {
    type: string;
    /** How many actors to create at once. */
    size?: number;
    /** Where growth ends. */
    maxSize?: number;
    whenEmpty?: "grow" | "fail" | "recycle";
    reuse?: "lifo" | "fifo" | "lowestIndex";
    lifeSpan?: number;
    /** The size is a cap that the game means, so `tickpool size` keeps it. */
    fixed?: boolean;
  }

  export interface Pool<T extends Actor = AnyActor> {
    /** Gives null if the pool refuses. */
    spawn(options?: SpawnOptions): T | null;
    /** Listens to every return, until it is cancelled or the life of the actor that added it ends. */
    onDespawn(listener: (actor: T, cause: ReturnCause) => void): Cancellable;
    /** A new array, in spawn order. */
    activeActors(): T[];
    /** Releases those that are active now, in spawn order. */
    releaseAll(): void;
    /** The name of the type that it holds. */
    readonly type: string;
    readonly size: number;
    readonly active: number;
    readonly idle: number;
    readonly peakActive: number;
    readonly spawned: number;
    readonly returned: number;
    readonly recycled: number;
    readonly refused: number;
    readonly doubleReturns: number;
  }

  /** When an actor's or a component's `onTick` runs. A change counts from the next tick; disabling, at once. */
  export interface TickFunction {
    group: TickGroup;
    /** The latest group in which it expects to run. */
    endGroup: TickGroup;
    /** Seconds between runs; 0 is every tick. */
    interval: number;
    enabled: boolean;
    /** `group`, or the later one to which a prerequisite demotes it. */
    readonly actualGroup: TickGroup;
    /** Throws if it would close a cycle. */
    addPrerequisite(prerequisite: Actor | Component): void;
    removePrerequisite(prerequisite: Actor | Component): void;
  }

  export interface Collider {
    readonly shape: "sphere" | "box" | "capsule" | "polygon";
    /** Whether it follows the actor's `angle`: a capsule, a polygon, or a box with `turns: true`. */
    readonly turns: boolean;
    /** Like every other member that can be written, it goes back to the type's value at the next spawn. */
    channel: string;
    /** The channels that it is tested against. Assign a whole array to change it. */
    hits: readonly string[];
    /** The channels that it cannot pass through. Assign a whole array to change it. */
    blockedBy: readonly string[];
    /** Whether the last move has left it inside a blocker, for want of a free place. */
    readonly squeezed: boolean;
    /** Of a sphere or a capsule. */
    radius: number;
    /** Of a capsule, which starts at the actor and runs along its `angle`. */
    length: number;
    /** Of a box. Assign a whole array to change it. */
    halfExtents: readonly [number, number, number];
    /** Of a polygon, from the actor at an `angle` of 0. Assign a whole array to change it. */
    points: Points;
  }

  /** Where this actor was at the moment of impact. */
  export interface Hit extends Vector {
    /** A unit vector from the other actor towards this one. */
    readonly normal: Vector;
  }

  /** Where a ray, or the centre of a cast shape, was as it first met a collider. */
  export interface RayHit<T extends Actor = AnyActor> extends Vector {
    readonly actor: T;
    readonly distance: number;
    /** A unit vector out of the collider. */
    readonly normal: Vector;
  }

  export interface RayOptions {
    /** Actors or ids that the ray or the shape passes through. */
    ignore?: Iterable<Actor | number | null | undefined>;
  }

  export interface DrawOptions {
    /** A CSS colour. Without one that the browser knows, it has its category's. */
    color?: string;
    /** The viewer has a switch for each. The default is "general". */
    category?: string;
    /** Seconds of the world's time for which it shows. The default is this tick alone. */
    duration?: number;
  }

  /** Shows in the viewer, and changes nothing in the world. */
  export interface Draw {
    line(from: Point, to: Point, options?: DrawOptions): void;
    circle(centre: Point, radius: number, options?: DrawOptions): void;
    /** `spread` is its whole width in degrees, half to each side of `angle`. */
    cone(from: Point, angle: number, spread: number, range: number, options?: DrawOptions): void;
    path(points: readonly Point[], options?: DrawOptions): void;
    text(at: Point, text: unknown, options?: DrawOptions): void;
  }

  export interface PathOptions {
    /** How far to keep from every shape. The default is the collider of an actor that the path starts at, or else 0. */
    radius?: number;
    /** The channels to keep clear of. Required, unless the path starts at an actor with a collider. */
    blockedBy?: readonly string[];
  }

  export interface WalkOptions {
    /** Units a second. The default is the `speed` of the actor's type. */
    speed?: number;
    /** It has arrived once it is this near, with no wall in between, or touches the target's collider. */
    within?: number;
    /** Never end by itself: wait when there, and go on when the target moves or a way opens. */
    follow?: boolean;
    /** Whether `angle` turns the way it goes, as it does by default. */
    face?: boolean;
  }

  export type WalkEnd = "arrived" | "blocked" | "lost" | "cancelled";

  /** In a coroutine, `yield* walk` waits for its end. */
  export interface Walk extends Cancellable {
    readonly status: "walking" | WalkEnd;
    /** The points that it has yet to pass. Empty until its first move, and once it is over. */
    readonly path: Vector[];
    [Symbol.iterator](): Generator<undefined, WalkEnd, unknown>;
  }

  /** A stream of random numbers that depends only on the world's seed and its own name. */
  export interface RandomStream {
    /** At least 0 and below 1. */
    next(): number;
    /** At least `min` and below `max`. */
    range(min: number, max: number): number;
    /** A whole number; both ends are included. */
    int(min: number, max: number): number;
    pick<T>(choices: readonly T[]): T;
    chance(probability: number): boolean;
  }

  export interface Metrics {
    add(name: string, by?: number): void;
    set(name: string, value: number): void;
  }

  /** What actors and components share. Timers and coroutines end with the actor's life. */
  abstract class Behaviour {
    readonly tick: TickFunction;
    after(seconds: number, callback: () => void): Timer;
    every(seconds: number, callback: () => void): Timer;
    /** Runs the coroutine at once, up to its first `yield`. */
    start(coroutine: Coroutine | (() => Coroutine)): Timer;

    /** The object was created. It has no life yet, and may not touch the world. */
    onBeginPlay?(): void;
    /** A life begins. The object is reused, so reset here whatever the type's `fields` do not. */
    onSpawnFromPool?(args: any): void;
    onReturnToPool?(cause: ReturnCause): void;
    onTick?(dt: number): void;
    /** The object is thrown away, as after each life of a type with `poolable: false`. */
    onDestroy?(): void;
  }

  export class Actor extends Behaviour {
    /** Names this life, and is never reused. Keep it, rather than the object, to follow another actor. */
    readonly id: number;
    readonly name: string | null;
    readonly type: string;
    readonly active: boolean;
    readonly poolIndex: number;
    /** The actor whose own pool this one came from, while that life lasts. */
    readonly owner: AnyActor | null;
    readonly collider: Collider | null;

    x: number;
    y: number;
    z: number;
    vx: number;
    vy: number;
    vz: number;
    /** The facing. Setting it turns the velocity. */
    angle: number;
    /** Setting it scales the velocity, or from rest goes along `angle`. */
    speed: number;
    /** Setting it starts the count again; 0 is for ever. */
    lifeSpan: number;
    collisionEnabled: boolean;

    /** Ends this life and returns the actor to its pool. */
    release(): void;
    /** Above -180 and at most 180. */
    angleTo(point: Point): number;
    distanceTo(point: Point): number;
    /** Sets the velocity so that the next move goes at most to the point. True, and at rest, once it is there. */
    moveToward(point: Point, speed: number): boolean;
    /** Turns the short way, which the next move sweeps. True when it faces the point. */
    turnToward(point: Point, maxDegrees: number): boolean;
    /** The actors that it is in contact with, in spawn order. */
    overlapping<T extends Actor = AnyActor>(): T[];
    /** One of the pools that its type declares for each actor. */
    pool<T extends Actor = AnyActor>(name: string): Pool<T>;
    component<T extends Component = Component & Record<string, any>>(name: string): T;

    onHit?(other: Actor, hit: Hit): void;
    onHitEnd?(other: Actor): void;
  }

  export class Component extends Behaviour {
    readonly owner: AnyActor;
  }

  /** What a map and its parts have in common. A class that is not set is "". */
  export interface MapPart {
    readonly class: string;
    /** A class property is an object, and an object property is the `id` of one of the map's objects, or 0. */
    readonly properties: Readonly<Record<string, any>>;
  }

  /** Places and angles are the world's: Tiled's pixel (x, y) is (x, -y) here. */
  export interface TiledMap extends MapPart {
    /** In tiles, as is `height`. */
    readonly width: number;
    readonly height: number;
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly infinite: boolean;
    /** What the grid covers; in an infinite map, what its saved chunks do. */
    readonly bounds: Readonly<Record<"minX" | "minY" | "maxX" | "maxY", number>>;
    /** In the file's order, each group before the layers in it. */
    readonly layers: readonly MapLayer[];
    /** Those of every layer, in the file's order. */
    readonly objects: readonly MapObject[];
    readonly tilesets: readonly MapTileset[];
  }

  export interface MapLayer extends MapPart {
    readonly name: string;
    /** The names of its groups and its own, joined by `/`. */
    readonly path: string;
    readonly kind: "tiles" | "objects" | "image" | "group";
    readonly visible: boolean;
  }

  export interface MapObject extends MapPart {
    /** Tiled's, and not an actor's. */
    readonly id: number;
    readonly name: string;
    /** Its layer's name. */
    readonly layer: string;
    readonly shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "tile" | "text";
    /** Its centre, with `y`. */
    readonly x: number;
    readonly y: number;
    /** Before it is turned, as is `height`. */
    readonly width: number;
    readonly height: number;
    readonly angle: number;
    readonly visible: boolean;
    /** Those of a polygon or a polyline, in the world; empty for the rest. */
    readonly points: readonly Readonly<Record<"x" | "y", number>>[];
  }

  export interface MapTileset extends MapPart {
    readonly name: string;
    /** Only those with a class or properties. */
    readonly tiles: readonly (MapPart & { readonly id: number })[];
  }

  export interface World {
    readonly tick: number;
    readonly time: number;
    /** The length of one tick. */
    readonly dt: number;
    /** A bound that the scenario leaves out is infinite. */
    readonly bounds: Readonly<Record<"minX" | "minY" | "minZ" | "maxX" | "maxY" | "maxZ", number>>;
    readonly params: Readonly<Record<string, any>>;
    /** The scenario's tables: an object for each row, in which an empty cell is null. */
    readonly tables: Readonly<Record<string, readonly Readonly<Record<string, any>>[]>>;
    /** The scenario's Tiled map; null if it has none. */
    readonly map: TiledMap | null;
    /** What the client last sent with a step; `{}` at first. Only a test may set it. */
    input: Readonly<Record<string, any>>;
    /** The reason that was given to `stop`; null until then. */
    readonly stopped: string | null;
    /** Any JSON, shown to the client in the summary. */
    output: any;
    readonly metrics: Metrics;

    /** Spawns from the type's only world pool. Gives null if that refuses. */
    spawn<T extends Actor = AnyActor>(type: string, options?: SpawnOptions): T | null;
    pool<T extends Actor = AnyActor>(name: string): Pool<T>;
    /** Declares a world pool, or tops it up to `size`. */
    declarePool<T extends Actor = AnyActor>(name: string, options: PoolOptions): Pool<T>;

    /** Null once that life has ended. */
    get<T extends Actor = AnyActor>(id: number | null | undefined): T | null;
    find<T extends Actor = AnyActor>(name: string): T | null;
    /** In spawn order. */
    all<T extends Actor = AnyActor>(kind: Kind): T[];
    /** Measures between centres, and leaves out the actor given as the point. */
    nearest<T extends Actor = AnyActor>(point: Point, kind: Kind): T | null;
    /** In spawn order. Measures between centres, and leaves out the actor given as the point. */
    within<T extends Actor = AnyActor>(point: Point, radius: number, kind: Kind): T[];
    /** The first collider on the segment, leaving out the actor given as `from`. */
    raycast<T extends Actor = AnyActor>(from: Point, to: Point, kind: Kind, options?: RayOptions): RayHit<T> | null;
    /** Every collider on the segment, the nearest first. */
    raycastAll<T extends Actor = AnyActor>(from: Point, to: Point, kind: Kind, options?: RayOptions): RayHit<T>[];
    /** The first collider that the shape touches on its way, leaving out the actor given as `from`. */
    shapeCast<T extends Actor = AnyActor>(shape: QueryShape, from: Point, to: Point, kind: Kind, options?: RayOptions): RayHit<T> | null;
    /** The actors whose colliders touch the shape, in spawn order, leaving out the actor given as `at`. */
    overlap<T extends Actor = AnyActor>(shape: QueryShape, at: Point, kind: Kind): T[];
    readonly draw: Draw;
    /** The points of the shortest way round walls, with both ends, or null if there is none. */
    findPath(from: Point, to: Point, options?: PathOptions): Vector[] | null;
    /** Has the engine walk an actor to a point, or after another actor, round all that blocks its collider. */
    navigate(actor: Actor, target: Point, options?: WalkOptions): Walk;
    /** What the actor is attached to. */
    parentOf<T extends Actor = AnyActor>(actor: Actor): T | null;

    /** Changes the settings that are given, for the rest of the actor's life. */
    steer(actor: Actor, changes: Partial<Steering>): void;
    steering(actor: Actor): Readonly<Steering>;

    /**
     * Slows or speeds the actor and its components for the rest of its life: its move, steering, `dt`, tick interval,
     * timers, coroutines, pattern and life span. The scale is from 0, which freezes it, to 1000.
     */
    setTimeScale(actor: Actor, scale: number): void;
    timeScale(actor: Actor): number;

    random(name: string): RandomStream;
    /** Ends the run when this tick is over. */
    stop(reason?: string): void;
  }

  export const world: World;

  // Keeps `Behaviour` out of the exports.
  export {};
}

declare module "tickpool/patterns" {
  import type { Actor, Coroutine, Point, Pool, SpawnOptions } from "tickpool";

  /** The options of each shot's spawn. `x`, `y` and `z` are offsets from where the volley is fired. */
  export type Shot = Omit<SpawnOptions, "name" | "vx" | "vy" | "vz" | "attachTo" | "turnWithParent">;

  export interface Ring extends Shot {
    count: number;
  }

  export interface Spread extends Shot {
    /** 1 by default. */
    count?: number;
    /** The degrees between the two outermost shots; 0 by default. */
    arc?: number;
  }

  export interface Spiral extends Shot {
    /** The shots in each volley; 1 by default. */
    arms?: number;
    /** The degrees by which each volley is turned from the one before. */
    turn: number;
    /** The seconds to wait after each volley. */
    interval: number;
    /** Without it, the spiral never ends. */
    volleys?: number;
  }

  /** A point that may have a facing, which is then the default `angle`. */
  export type Origin = Point & { readonly angle?: number };

  /** A coroutine, or a number of seconds. */
  export type Wait = Coroutine | (() => Coroutine) | number;

  /** Fires shots evenly round the circle, the first along `angle`. Gives those that the pool did not refuse. */
  export function ring<T extends Actor>(pool: Pool<T>, from: Origin, options: Ring): T[];
  /** Fires a fan that is centred on `angle`. Gives the shots that the pool did not refuse. */
  export function spread<T extends Actor>(pool: Pool<T>, from: Origin, options?: Spread): T[];
  /** Fires a fan that is centred on the target, turned by `angle`. With no target it fires nothing. */
  export function aimed<T extends Actor>(pool: Pool<T>, from: Point, target: Point | null, options?: Spread): T[];
  /** A coroutine that fires a turning ring again and again, from wherever `from` then is. */
  export function spiral<T extends Actor>(pool: Pool<T>, from: Origin, options: Spiral): Coroutine<void>;

  /** Tests the condition now and then once a tick, and gives its first truthy value. */
  export function until<T>(condition: () => T): Coroutine<NonNullable<T>>;
  /** Runs the waits side by side until all have ended, and gives their results. */
  export function all(...waits: Wait[]): Coroutine<any[]>;
  /** Runs the waits side by side until one ends, drops the others, and gives that one's index. */
  export function any(...waits: Wait[]): Coroutine<number>;
}

declare module "tickpool/test" {
  import type { Coroutine } from "tickpool";

  export interface TestOptions {
    /** A path from the test file. By default, the nearest `scenario.yaml` at or above it. */
    scenario?: string;
    /** As `--set`: `{ "params.ways": 5, actors: [] }`. */
    set?: Readonly<Record<string, unknown>> | string | readonly string[];
    /** As `"1..20"`. By default, the scenario's seed. */
    seeds?: string | number | readonly number[];
    /** The seconds of the world's time after which the test fails; 600 by default. */
    timeLimit?: number;
  }

  /** A coroutine or a plain function. It starts at tick 0, after the scenario's spawns. */
  export type Body<Args extends readonly any[] = []> = (...args: Args) => Coroutine<void> | void | boolean;

  export interface Declaration<Args extends readonly any[] = []> {
    (name: string, body: Body<Args>): void;
    (name: string, options: TestOptions, body: Body<Args>): void;
  }

  export interface Declarations extends Declaration {
    /** Declares one for each case. In the name, `%s` is the next argument, `%#` the index and `$key` a member. */
    each<Args extends readonly any[] | [any]>(cases: readonly Args[]): Declaration<[...Args]>;
    each<Case>(cases: readonly Case[]): Declaration<[Case]>;
  }

  /** Declares a test, which is played in a fresh world for each of its seeds. */
  export const test: Declarations & { skip: Declarations; todo(name: string): void };
  export const it: typeof test;
  /** Groups tests, which take its name before theirs, and its options. */
  export const describe: Declarations & { skip: Declarations };
  /** Runs before each test of the file or the group, in that test's world. */
  export function beforeEach(step: Body): void;
  export function afterEach(step: Body): void;

  /** With `yield*`, waits until the condition is truthy and gives its value. The deadline's tick is the last chance. */
  export function within<T>(seconds: number, condition: () => T): Coroutine<NonNullable<T>>;
  /** Fails the test if the condition is falsy at the end of any later tick. */
  export function always(condition: () => unknown): void;
  /** Fails the test if the condition is truthy at the end of any later tick. */
  export function never(condition: () => unknown): void;

  /** Each fails the test unless it holds. An actor equals only itself. */
  export interface Matchers {
    readonly not: Matchers;
    toBe(expected: unknown): true;
    toEqual(expected: unknown): true;
    toStrictEqual(expected: unknown): true;
    /** It may have further members, so this also reads an actor's `x` or `mode`. */
    toMatchObject(expected: object): true;
    toBeTruthy(): true;
    toBeFalsy(): true;
    toBeNull(): true;
    toBeUndefined(): true;
    toBeDefined(): true;
    toBeNaN(): true;
    toBeGreaterThan(bound: number | bigint): true;
    toBeGreaterThanOrEqual(bound: number | bigint): true;
    toBeLessThan(bound: number | bigint): true;
    toBeLessThanOrEqual(bound: number | bigint): true;
    /** To that many digits after the point; 2 by default. */
    toBeCloseTo(expected: number, digits?: number): true;
    toBeInstanceOf(type: abstract new (...args: any[]) => unknown): true;
    toBeTypeOf(type: string): true;
    toBeOneOf(choices: Iterable<unknown>): true;
    toSatisfy(predicate: (value: any) => unknown): true;
    toContain(item: unknown): true;
    toContainEqual(item: unknown): true;
    toHaveLength(length: number): true;
    toHaveProperty(path: string | readonly (string | number)[], value?: unknown): true;
    toMatch(pattern: string | RegExp): true;
    toThrow(expected?: string | RegExp | Error | (new (...args: any[]) => unknown)): true;
    toThrowError: Matchers["toThrow"];
  }

  export const expect: {
    /** The label comes first in the message of a failure. */
    (actual: unknown, label?: string): Matchers;
    anything(): any;
    any(type: Function): any;
    closeTo(expected: number, digits?: number): any;
    stringContaining(text: string): any;
    stringMatching(pattern: string | RegExp): any;
    arrayContaining(items: readonly unknown[]): any;
    objectContaining(members: object): any;
  };
}

/** These write to the world's log. A text that comes first may have `%d`, `%i`, `%f`, `%s` and `%o` for what follows. */
interface Console {
  log(...values: any[]): void;
  info(...values: any[]): void;
  warn(...values: any[]): void;
  error(...values: any[]): void;
  debug(...values: any[]): void;
  /** Logs "Assertion failed" and the values if the condition does not hold. The script goes on, but a test fails. */
  assert(condition: unknown, ...values: any[]): void;
  /** Logs a line for each item of an array, a Map or an object, with these columns or all. */
  table(rows: unknown, columns?: string[]): void;
  /** Logs the values, and the calls that led here. */
  trace(...values: any[]): void;
}
declare var console: Console;

/** Calls back after that much world time. The timer belongs to the world, so no return cancels it. */
declare function setTimeout<A extends any[]>(callback: (...args: A) => void, milliseconds?: number, ...args: A): number;
/** As `setTimeout`, again and again. */
declare function setInterval<A extends any[]>(callback: (...args: A) => void, milliseconds?: number, ...args: A): number;
declare function clearTimeout(id: number | undefined): void;
declare function clearInterval(id: number | undefined): void;
