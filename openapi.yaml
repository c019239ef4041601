openapi: 3.0.3
info:
  title: Tickpool
  version: "1"
  description: |
    Create a world from a scenario, spawn pooled actors, step it, and read its pools.

    A world takes its requests in order. A request that changes it is answered once it is in the world's journal, and
    one that is refused changes nothing but a pool's `refused`. Errors are RFC 9457 problem details.
servers:
  - url: /
security:
  - {}
  - token: []
tags:
  - { name: worlds, description: "Create, step, reset, fork and move worlds." }
  - { name: types and pools, description: "What a world can spawn, and from where." }
  - { name: actors, description: "Spawn, read, change, call and return actors." }
  - { name: watching, description: "A world's order, events, log and frames." }
  - { name: viewer, description: What only the viewer needs. }
  - { name: jobs, description: "Many runs of a scenario, in the background." }
  - { name: operations, description: Health and metrics. }

paths:
  /v1/worlds:
    post:
      tags: [worlds]
      operationId: createWorld
      summary: Create a world
      description: "`{}` is an empty world. `bin/tickpool bundle FILE` prints this body for a scenario on disk."
      parameters:
        - name: name
          in: query
          description: For a bare pattern, its file's name, which the scenario takes and errors give.
          schema: { type: string, default: pattern.xml }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Scenario" }
            examples:
              turret: { $ref: "#/components/examples/turret" }
              empty: { value: {} }
          application/yaml:
            schema: { type: string, description: "A `Scenario`, as YAML." }
            example: |
              types:
                Shot: { speed: 300, lifeSpan: 1 }
                Turret: {}
              pools:
                shots: { type: Shot, size: 20 }
              actors:
                - { type: Turret, name: turret }
          application/xml:
            schema:
              type: string
              xml: { name: bulletml }
              description: A bare BulletML pattern, which gets a scenario around it.
            example: |
              <bulletml>
                <action label="top"><repeat><times>10</times>
                  <action><fire><bullet/></fire><wait>6</wait></action>
                </repeat></action>
              </bulletml>
      responses:
        "201": { $ref: "#/components/responses/NewWorld" }
        "400": { $ref: "#/components/responses/Invalid" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Stopped" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [worlds]
      operationId: listWorlds
      summary: List the worlds, oldest first
      description: >-
        Gives each world's last stored summary, with its scenario's `name`. It loads no world, and waits for none. While a
        world is rolled back after a script error, its summary here is the one from before the step that failed.
      parameters:
        - $ref: "#/components/parameters/limit"
        - { name: after, in: query, description: The `next` of the page before., schema: { type: string } }
      responses:
        "200":
          description: A page of summaries.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Summary" } }
                  next: { type: string, nullable: true }
        "4XX": { $ref: "#/components/responses/Problem" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/import:
    post:
      tags: [worlds]
      operationId: importWorld
      summary: Create a world from an exported file
      description: The journal is replayed and checked against its hashes. The world gets a new id.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Export" }
            example:
              format: 1
              checksum: 8c38ab20ca4861bcf2b4503f842938e3865b129c2edc4e73bc43a1160fcb39bf
              summary: '{"id":"01a2cb80a2a322984869","tick":0,"time":0,"hash":"78674b27d76035c5","active":0,"stopped":null,"output":null,"metrics":{},"pools":{},"log":[]}'
              journal:
                - { tick: 0, hash: 78674b27d76035c5, command: '{"do":"start","body":{},"seed":null,"params":{}}' }
      responses:
        "201": { $ref: "#/components/responses/NewWorld" }
        "400": { $ref: "#/components/responses/Invalid" }
        "413": { $ref: "#/components/responses/TooLarge" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [worlds]
      operationId: getWorld
      summary: Read a world's summary
      responses:
        "200": { $ref: "#/components/responses/Summary" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [worlds]
      operationId: deleteWorld
      summary: Remove a world and its journal
      description: A step that is running ends at once.
      responses:
        "204": { description: It is gone. }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/step:
    parameters: [$ref: "#/components/parameters/world"]
    post:
      tags: [worlds]
      operationId: step
      summary: Run ticks
      description: |
        With no body, one tick. The step ends early when `until` holds, a script stops the world or the client hangs
        up. After a script error in tick n, the world is at the end of tick n − 1.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                ticks: { type: integer, format: int64, minimum: 0, description: "By default 1, or with `until` 3600." }
                toTick:
                  type: integer
                  format: int64
                  minimum: 0
                  description: In place of `ticks`. A world that is there already is left alone, so it is safe to retry.
                input: { description: Any JSON. Scripts see it as `world.input` until it is replaced. }
                until:
                  type: object
                  additionalProperties: true
                  description: >-
                    Paths and values, as in a scenario's `expect`. The step ends at the first tick at which all hold, and
                    runs none if they hold already.
                observe:
                  type: object
                  description: What the answer's `observed` is to have, under names that you choose.
                  additionalProperties: { $ref: "#/components/schemas/Observation" }
            examples:
              oneSecond: { value: { ticks: 60 } }
              withInput: { value: { input: { left: true } } }
              safeToRetry: { value: { toTick: 600 } }
              untilAndObserve:
                value:
                  ticks: 600
                  until: { pools.shots.active: { min: 3 } }
                  observe: { shots: { type: Shot, fields: [x, y] } }
      responses:
        "200": { $ref: "#/components/responses/Summary" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Stopped" }
        "429": { $ref: "#/components/responses/Busy" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/reset:
    parameters: [$ref: "#/components/parameters/world"]
    post:
      tags: [worlds]
      operationId: reset
      summary: Go back to the scenario's start
      description: The world keeps its id and starts a new journal. What is not given is as the scenario has it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                seed: { type: integer, format: int64 }
                params:
                  type: object
                  additionalProperties: true
                  description: >-
                    Each replaces the scenario's, as `--set params.KEY=VALUE` would. A key that the scenario lacks, or text
                    in place of a number, is refused unless the key starts with `+`.
                keep: { type: boolean, description: "Keeps the last reset's seed and params. Give neither with it." }
            example: { seed: 7, params: { ways: 5 } }
      responses:
        "200": { $ref: "#/components/responses/Summary" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/Stopped" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/fork:
    parameters: [$ref: "#/components/parameters/world"]
    post:
      tags: [worlds]
      operationId: fork
      summary: Replay into a new world
      description: The new world gets every command up to and including those given at `tick`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                tick: { type: integer, format: int64, minimum: 0, description: By default the world's own. }
                files:
                  type: object
                  additionalProperties: { type: string }
                  description: Changed scripts, each under the name that an error gives as `script`.
            example: { tick: 0 }
      responses:
        "201": { $ref: "#/components/responses/NewWorld" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Stopped" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/export:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [worlds]
      operationId: exportWorld
      summary: Download the world as one file
      responses:
        "200":
          description: The journal and the last summary.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Export" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/types/{name}:
    parameters:
      - $ref: "#/components/parameters/world"
      - { name: name, in: path, required: true, schema: { type: string }, example: Drone }
    put:
      tags: [types and pools]
      operationId: putType
      summary: Register or replace a type
      description: |
        Replacing a type recreates its idle actors, and is refused while one is active. A bare script replaces only
        the type's code.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ActorType" }
            example: { speed: 120, lifeSpan: 2, collider: { shape: sphere, radius: 4, channel: enemy } }
          text/javascript:
            schema: { type: string }
            example: |
              import { Actor } from "tickpool";
              export default class extends Actor {
                onTick(dt) { this.angle += 90 * dt; }
              }
      responses:
        "200": { $ref: "#/components/responses/Summary" }
        "201": { $ref: "#/components/responses/Summary" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Stopped" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/pools:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [types and pools]
      operationId: listPools
      summary: Read every pool's counters
      responses:
        "200":
          description: The counters by pool name, as in a summary.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Pools" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/pools/{name}:
    parameters:
      - $ref: "#/components/parameters/world"
      - { name: name, in: path, required: true, schema: { type: string }, example: shots }
    put:
      tags: [types and pools]
      operationId: declarePool
      summary: Declare and prewarm a world pool
      description: Declaring it again tops it up to `size`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PoolDeclaration" }
            example: { type: Shot, size: 200, whenEmpty: recycle }
      responses:
        "200": { $ref: "#/components/responses/Pool" }
        "201": { $ref: "#/components/responses/Pool" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Stopped" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [types and pools]
      operationId: getPool
      summary: Read a pool's counters
      responses:
        "200": { $ref: "#/components/responses/Pool" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/pools/{name}/use:
    parameters:
      - $ref: "#/components/parameters/world"
      - { name: name, in: path, required: true, schema: { type: string }, example: shots }
    get:
      tags: [types and pools]
      operationId: getPoolUse
      summary: Read a pool's use over the whole run
      description: At most 512 points, from tick 0 to now. An owner pool's numbers are sums over its owners.
      responses:
        "200":
          description: Columns of equal length. Point i covers the ticks from i × `ticksPerPoint`.
          content:
            application/json:
              schema:
                type: object
                required: [ticksPerPoint, least, most, mostAt, size, refused, recycled]
                properties:
                  ticksPerPoint: { type: integer, format: int64 }
                  least: { type: array, items: { type: integer }, description: Active at the end of a tick or command. }
                  most: { type: array, items: { type: integer }, description: "Active at any moment, also within a tick." }
                  mostAt: { type: array, items: { type: integer }, description: The first tick with that many. }
                  size: { type: array, items: { type: integer }, description: The highest within the point. }
                  refused: { type: array, items: { type: integer }, description: Within the point. }
                  recycled: { type: array, items: { type: integer }, description: Within the point. }
              example:
                { ticksPerPoint: 2, least: [0, 0], most: [0, 9], mostAt: [0, 3], size: [9, 9], refused: [0, 1],
                  recycled: [0, 0] }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/actors:
    parameters: [$ref: "#/components/parameters/world"]
    post:
      tags: [actors]
      operationId: spawn
      summary: Spawn one actor, or many
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/Spawn"
                - { type: array, items: { $ref: "#/components/schemas/SpawnItem" } }
            examples:
              one: { value: { pool: shots, name: first, x: 10, angle: 90 } }
              many: { value: [{ pool: shots, angle: 0 }, { pool: shots, angle: 180 }] }
      responses:
        "201":
          description: The actor. For an array, an array with `null` wherever a pool refused.
          headers:
            Location: { description: A single actor's address., schema: { type: string } }
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/Actor"
                  - { type: array, items: { $ref: "#/components/schemas/ActorOrNull" } }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Stopped" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [actors]
      operationId: listActors
      summary: List the active actors in spawn order
      parameters:
        - { name: type, in: query, schema: { type: string } }
        - { name: pool, in: query, schema: { type: string } }
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200":
          description: A page of actors.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/ActorFields" } }
                  next: { $ref: "#/components/schemas/Next" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/actors/{actor}:
    parameters:
      - $ref: "#/components/parameters/world"
      - $ref: "#/components/parameters/actor"
    get:
      tags: [actors]
      operationId: getActor
      summary: Read an active actor
      parameters: [$ref: "#/components/parameters/fields"]
      responses:
        "200":
          description: The actor, or with `fields` its id and those.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ActorFields" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      tags: [actors]
      operationId: changeActor
      summary: Change an active actor
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ActorChange" }
            example: { x: 40, tick: { group: postPhysics } }
      responses:
        "200": { $ref: "#/components/responses/Actor" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [actors]
      operationId: releaseActor
      summary: Return an actor to its pool
      responses:
        "204": { description: Its life has ended. }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/Stopped" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/actors/{actor}/call:
    description: The name may be `actor.component`.
    parameters:
      - $ref: "#/components/parameters/world"
      - $ref: "#/components/parameters/actor"
    post:
      tags: [actors]
      operationId: callMethod
      summary: Call a method of an actor's script
      description: |
        It runs between two ticks, and is journalled like any other command. A call that throws leaves no trace. A
        generator method is started as one of the actor's coroutines.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [method]
              properties:
                method: { type: string }
                args: { type: array, items: { description: Any JSON. } }
            example: { method: fire, args: [45] }
      responses:
        "200":
          description: What the method returned.
          content:
            application/json:
              schema:
                type: object
                properties:
                  result: { description: "Any JSON, and null if it returned nothing. An actor is `{id, type}`." }
              example: { result: { id: 3, type: Shot } }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/Stopped" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/actors/{actor}/prerequisites/{prerequisite}:
    description: Either name may be `actor.component`.
    parameters:
      - $ref: "#/components/parameters/world"
      - $ref: "#/components/parameters/actor"
      - { name: prerequisite, in: path, required: true, schema: { type: string }, example: radar }
    put:
      tags: [actors]
      operationId: addPrerequisite
      summary: Make one tick function wait for another
      responses:
        "204": { description: It counts from the next tick. }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [actors]
      operationId: removePrerequisite
      summary: Remove a prerequisite
      responses:
        "204": { description: It is gone. }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/schedule:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [watching]
      operationId: getSchedule
      summary: Read the next tick's order
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200":
          description: A page of tick functions, in the order in which they will run.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/ScheduleEntry" } }
                  next: { $ref: "#/components/schemas/Next" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/events:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [watching]
      operationId: listEvents
      summary: Read the latest events
      description: A world keeps a limited number. `after` is an event's `sequence`.
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200":
          description: A page of events, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Event" } }
                  next: { $ref: "#/components/schemas/Next" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/actors/{id}/timeline:
    parameters:
      - $ref: "#/components/parameters/world"
      - { name: id, in: path, required: true, schema: { type: integer, format: int64, minimum: 1 }, example: 1 }
    get:
      tags: [watching]
      operationId: getTimeline
      summary: Read what happened to one life
      description: A copy of the world replays the journal, so the life may have ended. An id that no life has had gives no marks.
      responses:
        "200":
          description: Its spawn, hits and return, and each change of a text or boolean field, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [actor, tick, marks, cut]
                properties:
                  actor: { type: integer, format: int64 }
                  tick: { type: integer, format: int64, description: The last that was replayed. }
                  cut: { type: boolean, description: "Whether there were over 5,000 marks or 200 fields." }
                  marks:
                    type: array
                    items:
                      type: object
                      required: [tick, kind]
                      properties:
                        tick: { type: integer, format: int64 }
                        kind: { type: string, enum: [spawn, hit, return, field] }
                        field: { type: string }
                        value:
                          description: |
                            The type, the other actor, the cause, or the field's new text or boolean. It is left out if
                            the field now holds anything else.
              example: { actor: 1, tick: 60, cut: false, marks: [{ tick: 0, kind: spawn, value: Guard }] }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/log:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [watching]
      operationId: listLog
      summary: Read the kept log lines
      description: The lines of a tick that failed are not among them; its error has those. `after` is a `sequence`.
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200":
          description: A page of lines, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [sequence, tick, text]
                      properties:
                        sequence: { type: integer, format: int64, description: Counts from 1. A gap shows dropped lines. }
                        tick: { type: integer, format: int64 }
                        text: { type: string }
                  next: { $ref: "#/components/schemas/Next" }
              example: { items: [{ sequence: 1, tick: 3, text: fire }], next: null }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/frames/{tick}:
    parameters:
      - $ref: "#/components/parameters/world"
      - { name: tick, in: path, required: true, description: "A tick, or `latest`.", schema: { type: string }, example: latest }
    get:
      tags: [watching]
      operationId: getFrame
      summary: Read the world as it was at any tick
      description: |
        The world at the end of that tick, with the commands given at it, as a fork there would be. A copy replays the
        past, so the world's own steps go on meanwhile. `latest` has an `ETag`, for polling with `If-None-Match`.
      parameters:
        - name: parts
          in: query
          description: Some of `actors`, `states` and `schedule`, with commas between. `actors` alone is the quickest.
          schema: { type: string, default: "actors,states,schedule" }
        - { name: actor, in: query, description: "An id or a name, to which `states` is narrowed.", schema: { type: string } }
        - name: private
          in: query
          description: Add private fields to `states`, under names such as `#hp`.
          schema: { type: boolean, default: false }
        - name: depth
          in: query
          description: The levels of objects in `states`, counting the actor. A deeper one is `"[too deep]"`.
          schema: { type: integer, minimum: 1, maximum: 64, default: 8 }
        - $ref: "#/components/parameters/limit"
        - name: timing
          in: query
          description: For `latest`, measure the time that each type takes, from now until the world leaves memory.
          schema: { type: boolean, default: false }
        - name: packed
          in: query
          description: |
            Answer in bytes, which is quicker for a crowd. All numbers are little-endian: the count of actors as a
            float64; that many ids as float64; x, then y, then angles as float32; looks as int32. The rest of the body
            is the frame as JSON, with `actors` empty.
          schema: { type: boolean, default: false }
      responses:
        "200":
          description: The frame.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Frame" }
            application/octet-stream:
              schema: { type: string, format: binary }
        "304": { description: The world has not changed since that `ETag`. }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/stream:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [watching]
      operationId: stream
      summary: Follow events and frames
      description: |
        Server-sent events. One named `frame` comes at once and after each change, with a `Frame` as its data. Before
        it come the new events, each named after its `kind`, with an `Event` as its data. A reader that is behind
        skips frames, and always gets the last. The stream ends when the world is removed.

        Swagger UI cannot try it, since it shows an answer only once that has ended. Use
        `curl -N http://127.0.0.1:8080/v1/worlds/ID/stream`.
      parameters:
        - name: after
          in: query
          description: Also send the kept events after this `sequence`. The header `Last-Event-ID` does the same.
          schema: { type: integer, format: int64, minimum: 0 }
        - name: timing
          in: query
          description: Measure the time that each type takes, for a frame's `typeNanos`.
          schema: { type: boolean, default: false }
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: { type: string }
              example: |
                id: 2
                event: spawn
                data: {"sequence":2,"tick":6,"kind":"spawn","actor":2,"type":"Shot","pool":"shots"}

                event: frame
                data: {"tick":6,"time":0.1,"hash":"…","pools":{…},"looks":[…],"actors":[[1,0,0,0,0],[2,1,0,0,90]]}
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/worlds/{world}/source:
    parameters: [$ref: "#/components/parameters/world"]
    get:
      tags: [viewer]
      operationId: source
      summary: Read the world's name, tick rate, bounds and scripts
      parameters:
        - { name: scenario, in: query, description: Adds `scenario`., schema: { type: boolean, default: false } }
      responses:
        "200":
          description: What the world was made from.
          content:
            application/json:
              schema:
                type: object
                required: [name, tickRate, bounds, scripts]
                properties:
                  name: { type: string, nullable: true }
                  tickRate: { type: integer }
                  bounds: { type: object, additionalProperties: { type: number }, description: Those that are set. }
                  scripts:
                    type: object
                    additionalProperties: { type: string }
                    description: The latest text of each script and pattern, under the name that errors and forks use.
                  forkedFrom: { $ref: "#/components/schemas/ForkOrigin" }
                  scenario:
                    type: object
                    additionalProperties: true
                    description: The body that the world started from, with a reset's seed and params.
              example: { name: turret, tickRate: 60, bounds: { maxX: 400 }, scripts: { turret.js: "…" } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/examples:
    get:
      tags: [viewer]
      operationId: listExamples
      summary: List the shipped examples
      responses:
        "200":
          description: All of them, by name. Each `scenario` is a body for `POST /v1/worlds`.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [name, description, scenario]
                      properties:
                        name: { type: string }
                        description: { type: string }
                        scenario: { $ref: "#/components/schemas/Scenario" }
                  next: { $ref: "#/components/schemas/Next" }
              example: { items: [{ name: empty, description: Nothing happens., scenario: {} }], next: null }
        "4XX": { $ref: "#/components/responses/Problem" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/file:
    get:
      tags: [viewer]
      operationId: file
      summary: Read how the file of `serve FILE` fared when it was last saved
      responses:
        "200": { $ref: "#/components/responses/File" }
        "204": { description: The server was started without a file. }
        "4XX": { $ref: "#/components/responses/Problem" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/file/replay:
    post:
      tags: [viewer]
      operationId: replayFile
      summary: Replay that file's world to an earlier tick
      description: It uses the file as it was last read. The world keeps its id, and loses its later ticks.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                tick: { type: integer, format: int64, minimum: 0, description: By default and at most the furthest played. }
            example: { tick: 120 }
      responses:
        "200": { $ref: "#/components/responses/File" }
        "400": { $ref: "#/components/responses/Invalid" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/jobs:
    post:
      tags: [jobs]
      operationId: submitJob
      summary: Start a sweep, a sizing, an audit, a diff, a tuning or a run of tests
      description: The answer comes once the job is stored, and it then survives a restart.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JobRequest" }
            example:
              kind: sweep
              seeds: 1..20
              vary: { types.Shot.lifeSpan: [0.5, 2] }
              scenario: { ticks: 60, types: { Shot: { lifeSpan: 1 } }, actors: [{ type: Shot }] }
          application/yaml:
            schema: { type: string, description: "A `JobRequest`, as YAML." }
            example: |
              kind: size
              seeds: 1..20
              scenario: { ticks: 60, types: { Shot: { lifeSpan: 1 } }, actors: [{ type: Shot }] }
      responses:
        "202":
          description: It is queued.
          headers:
            Location: { description: The job's address., schema: { type: string } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Job" }
        "400": { $ref: "#/components/responses/Invalid" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "429": { $ref: "#/components/responses/Busy" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [jobs]
      operationId: listJobs
      summary: List the jobs, oldest first
      parameters:
        - $ref: "#/components/parameters/limit"
        - { name: after, in: query, description: The `next` of the page before., schema: { type: string } }
      responses:
        "200":
          description: A page of jobs, without their reports.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Job" } }
                  next: { type: string, nullable: true }
        "4XX": { $ref: "#/components/responses/Problem" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/jobs/{job}:
    parameters: [$ref: "#/components/parameters/job"]
    get:
      tags: [jobs]
      operationId: getJob
      summary: Read a job's status, its progress, and at the end its report
      responses:
        "200": { $ref: "#/components/responses/Job" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [jobs]
      operationId: cancelJob
      summary: Cancel a job
      description: Its runs end within a second, and its results so far stay. A job that has ended stays as it is.
      parameters:
        - name: purge
          in: query
          description: Also removes the job and its results.
          schema: { type: boolean, default: false }
      responses:
        "200": { $ref: "#/components/responses/Job" }
        "204": { description: It is purged. }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/jobs/{job}/page:
    parameters: [$ref: "#/components/parameters/job"]
    get:
      tags: [jobs]
      operationId: getJobPage
      summary: Read a job's report as the page that the command writes with `--report`
      responses:
        "200":
          description: One HTML file that needs no other.
          content:
            text/html:
              schema: { type: string }
        "404": { $ref: "#/components/responses/NotFound" }
        "409":
          description: The job has no report, or release 0.1 ran it.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
        default: { $ref: "#/components/responses/Problem" }

  /v1/jobs/{job}/results:
    parameters: [$ref: "#/components/parameters/job"]
    get:
      tags: [jobs]
      operationId: getJobResults
      summary: Read a sweep's rows, a sizing's pools, an audit's findings, a diff's differences or a tuning's points
      description: |
        A sweep's rows come in the command's order. While it runs they are given up to the first that is not ready, so
        a client can follow it with `after` as the number of rows that it has. The others come at the end.
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200":
          description: A page of results.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items: { type: object, additionalProperties: true, description: As the command gives it with `--json`. }
                  next: { $ref: "#/components/schemas/Next" }
              example:
                items:
                  - { seed: 1, vary.params.ways: 3, hash: 9f2c61d07be4a358, tick: 600, met: true, metrics.hits: 4 }
                next: 1
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }

  /actuator/health:
    get:
      tags: [operations]
      operationId: health
      summary: Whether the server is up, and whether scripts are compiled
      security: []
      responses:
        "200": { $ref: "#/components/responses/Health" }
        "4XX": { $ref: "#/components/responses/Problem" }
        "503": { $ref: "#/components/responses/Health" }
        default: { $ref: "#/components/responses/Problem" }

  /actuator/health/readiness:
    get:
      tags: [operations]
      operationId: readiness
      summary: Whether the server has started, reaches its database and is not shutting down
      security: []
      responses:
        "200": { $ref: "#/components/responses/Health" }
        "4XX": { $ref: "#/components/responses/Problem" }
        "503": { $ref: "#/components/responses/Health" }
        default: { $ref: "#/components/responses/Problem" }

  /actuator/health/liveness:
    get:
      tags: [operations]
      operationId: liveness
      summary: Whether the process still works
      security: []
      responses:
        "200": { $ref: "#/components/responses/Health" }
        "4XX": { $ref: "#/components/responses/Problem" }
        "503": { $ref: "#/components/responses/Health" }
        default: { $ref: "#/components/responses/Problem" }

  /actuator/prometheus:
    get:
      tags: [operations]
      operationId: metrics
      summary: Metrics in Prometheus's text format
      responses:
        "200":
          description: The metrics.
          content:
            text/plain:
              schema: { type: string }
              example: "tickpool_ticks_total 3600.0"
        "4XX": { $ref: "#/components/responses/Problem" }
        default: { $ref: "#/components/responses/Problem" }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: Needed when the server was started with `TICKPOOL_TOKEN`.

  parameters:
    world: { name: world, in: path, required: true, description: The world's id., schema: { type: string } }
    job: { name: job, in: path, required: true, description: The job's id., schema: { type: string } }
    actor:
      { name: actor, in: path, required: true, description: An id or a name., schema: { type: string }, example: turret }
    fields:
      name: fields
      in: query
      description: The fields to give beside `id`, with commas between. They are named as in an `Observation`.
      schema: { type: string }
    limit:
      name: limit
      in: query
      description: The most items on a page.
      schema: { type: integer, minimum: 1, maximum: 100000, default: 1000 }
    after:
      name: after
      in: query
      description: The `next` of the page before.
      schema: { type: integer, format: int64, minimum: 0, default: 0 }

  examples:
    turret:
      summary: A turret that fires ten pooled shots a second
      value:
        params: { ways: 1 }
        types:
          Shot: { speed: 300, lifeSpan: 1 }
          Turret: { script: turret.js }
          Radar: {}
        pools:
          shots: { type: Shot, size: 20, whenEmpty: recycle }
        actors:
          - { type: Turret, name: turret }
          - { type: Radar, name: radar }
        files:
          turret.js: |
            import { Actor, world } from "tickpool";
            export default class extends Actor {
              onSpawnFromPool() {
                this.every(0.1, () => {
                  for (let way = 0; way < world.params.ways; way++) this.fire(90 + 10 * way);
                });
              }
              fire(angle) { return world.pool("shots").spawn({ angle }); }
            }

  responses:
    Summary:
      description: The world's summary.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Summary" }
    NewWorld:
      description: The new world's summary.
      headers:
        Location: { description: The new world's address., schema: { type: string } }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Summary" }
    Pool:
      description: The pool's counters.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Pool" }
    Actor:
      description: The actor.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Actor" }
    File:
      description: The file and its world.
      content:
        application/json:
          schema:
            type: object
            required: [file, watching, revision, replaying, world]
            properties:
              file: { type: string }
              watching: { type: boolean }
              revision: { type: integer, format: int64, description: "Counts the replays, also those that failed." }
              replaying: { type: boolean, description: True while a later save is being replayed. }
              world: { type: string, nullable: true, description: "The id of the last good world, if there was one." }
              error: { $ref: "#/components/schemas/Problem" }
              moment:
                description: Where the viewer opens the world, if `serve` was given `--tick` or `--actor`.
                type: object
                required: [tick, actor]
                properties:
                  tick: { type: integer, format: int64 }
                  actor: { type: string, nullable: true }
              errorFile: { type: string, description: The file that `error` is in. }
              errorSource: { type: string, description: That file's text. }
          example: { file: scenario.yaml, watching: true, revision: 3, replaying: false, world: 01a3f0c2b7e15f3c9d20 }
    Job:
      description: The job.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Job" }
    Health:
      description: "`UP` comes with 200, and `DOWN` with 503."
      content:
        application/json:
          schema:
            type: object
            required: [status, jit]
            properties:
              status: { type: string, enum: [UP, DOWN] }
              jit: { type: boolean, description: False if scripts are interpreted. }
          example: { status: UP, jit: true }
    Invalid:
      description: The request can never work. `path`, `line` and `column` say where in the body.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:tickpool:invalid
            title: Invalid request
            status: 400
            detail: "body:1:30: pools.shots.sise: unknown key; did you mean 'size'?"
            path: pools.shots.sise
            line: 1
            column: 30
    NotFound:
      description: There is no such world, actor, component or pool.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example: { type: "urn:tickpool:not-found", title: Not found, status: 404, detail: there is no world 'w1' }
    Conflict:
      description: |
        It clashes with the world as it is: an empty pool, a name in use, a cycle, a type with active actors, a tick
        not yet reached, or a world that is stopped or read-only.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:tickpool:conflict
            title: Conflict
            status: 409
            detail: "the world has stopped (won); reset it, or fork it at an earlier tick"
    TooLarge:
      description: The body, a script in it, its nesting or its aliases pass the limit that `detail` names.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:tickpool:too-large
            title: Body too large
            status: 413
            detail: the body is too large (the limit 'bodyBytes' is 16777216)
    Stopped:
      description: A script failed, or a limit was reached. What was half done is rolled back.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:tickpool:script-error
            title: Script error
            status: 422
            detail: "boss.js:4:22: TypeError: Cannot read property 'x' of null (tick 31, actor Boss #2 'boss')"
            script: boss.js
            line: 4
            column: 22
            tick: 31
            actor: { id: 2, name: boss, type: Boss }
            stack: ["onTick (boss.js:4:22)"]
            log: [{ tick: 31, text: aiming }]
    Busy:
      description: Too many requests are waiting. Any route of a world can answer so.
      headers:
        Retry-After: { description: Seconds to wait., schema: { type: integer } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:tickpool:busy
            title: Too many requests
            status: 429
            detail: too many requests are waiting for this world (the limit 'queuedCommands' is 256)
    Unavailable:
      description: |
        The database failed, no runner starts, a replay passed its budget, or the server is shutting down. Any route of
        a world can answer so. Nothing that was acknowledged is lost.
      headers:
        Retry-After: { description: Seconds to wait., schema: { type: integer } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:tickpool:unavailable
            title: Unavailable
            status: 503
            detail: "the database failed: database or disk is full"
    Problem:
      description: Any other error, such as 401 without the token, or 403 for a foreign `Host` or `Origin`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:tickpool:foreign-origin
            title: Foreign origin
            status: 403
            detail: the header Origin 'https://example.com' does not name this server; tickpool.allowed-hosts adds names

  # A generated client sends each `default`, and an empty list or map for each that is not `nullable`. So a key that is only
  # allowed beside another has no default, and is nullable if it is a list or a map. src/test/clients/run tries such clients.
  schemas:
    Scenario:
      type: object
      additionalProperties: false
      description: The keys are explained in docs/reference/scenarios.md.
      properties:
        $schema: { type: string }
        name: { type: string }
        seed: { type: integer, format: int64, default: 0 }
        tickRate: { type: integer, minimum: 1, default: 60 }
        ticks: { type: integer, format: int64, minimum: 0, description: Where a job's runs end. Steps ignore it. }
        unlimitedPools: { type: boolean, default: false, description: Every pool that is not `fixed` grows without limit. }
        durable: { type: boolean, default: true, description: False keeps the world in memory only. }
        bounds:
          type: object
          additionalProperties: false
          properties:
            minX: { type: number }
            minY: { type: number }
            minZ: { type: number }
            maxX: { type: number }
            maxY: { type: number }
            maxZ: { type: number }
        params: { type: object, additionalProperties: true }
        tables: { type: object, additionalProperties: { $ref: "#/components/schemas/Table" } }
        map: { $ref: "#/components/schemas/TiledMap" }
        types: { type: object, additionalProperties: { $ref: "#/components/schemas/ActorType" } }
        pools: { type: object, additionalProperties: { $ref: "#/components/schemas/PoolDeclaration" } }
        actors: { type: array, items: { $ref: "#/components/schemas/Spawn" } }
        expect:
          type: object
          additionalProperties: true
          description: "Paths into the summary or into an actor, as `actors.boss.state.hp`, each to a value or {min, max}."
        test:
          type: object
          additionalProperties: false
          required: [file, name]
          description: Plays one test in this world.
          properties:
            file: { type: string, description: An entry of `files`. }
            name: { type: string }
            optionsApplied: { type: boolean, description: "The world is as the test's own `scenario` and `set` ask." }
        files: { $ref: "#/components/schemas/Files" }
    TiledMap:
      type: object
      additionalProperties: false
      required: [file]
      properties:
        file: { type: string, description: "A .tmx or .tmj entry of `files`, which also has its tilesets and templates." }
        solid:
          type: object
          description: The channel of each solid layer, by the layer's name or its path through groups.
          additionalProperties: { type: string }

    Table:
      oneOf:
        - { type: string, description: "A .csv, .tsv or .json entry of `files`." }
        - type: object
          additionalProperties: false
          required: [file]
          properties:
            file: { type: string }
            decimal: { type: string, enum: [".", ","], description: The decimal mark of the sheet's numbers. }
            header:
              description: The header's row number, or the columns' names for a sheet with no header.
              oneOf:
                - { type: integer, minimum: 1 }
                - { type: array, minItems: 1, items: { type: string } }
            firstRow: { type: integer, minimum: 1, description: The number of the first row of data. }
            lastRow: { type: integer, minimum: 1, description: The number of the last row of data. }
            skipRows:
              type: array
              nullable: true
              items: { type: integer, minimum: 1 }
              description: The numbers of rows that are no data.
            columns:
              type: object
              nullable: true
              description: By a column's header, or by its letter where the header is empty.
              additionalProperties:
                oneOf:
                  - { type: string, enum: [text, number, boolean, mixed] }
                  - type: object
                    additionalProperties: false
                    properties:
                      type: { type: string, enum: [text, number, boolean, mixed] }
                      as: { type: string, description: The column's new name. }
                      omit: { type: boolean }
            text:
              { type: array, nullable: true, items: { type: string }, description: Columns that are never numbers or booleans. }
        - type: array
          description: The rows themselves, as `tickpool bundle` writes them, also for a workbook.
          items: { $ref: "#/components/schemas/TableRow" }
    TableRow:
      type: object
      additionalProperties: true
      description: Its cells, by column. A type's `row` finds it by the first.
      # The Java generator cannot have a list of objects with no properties in a `oneOf`.
      properties:
        name: { description: "The usual first column, though any will do." }
    Files:
      type: object
      additionalProperties: { type: string }
      description: >-
        By relative path: JavaScript and TypeScript modules, the JSON and `node_modules` that they import, source maps,
        patterns and sheets. The server never reads its own disk for a client.
    ActorType:
      type: object
      additionalProperties: false
      description: At most one of `script`, `source`, `bean` and `bulletml` gives its code.
      properties:
        script: { type: string, description: An entry of `files`. }
        source: { type: string, description: The script's text. }
        bean: { type: string, description: A prototype bean that implements `Poolable`. }
        bulletml:
          type: object
          additionalProperties: false
          required: [file, pool]
          properties:
            file: { type: string, description: An entry of `files`. }
            pool: { type: string }
            target: { type: string }
            rank: { oneOf: [{ type: number }, { type: string }] }
        poolable: { type: boolean, default: true }
        speed: { type: number }
        acceleration: { type: number }
        maxSpeed: { type: number }
        turnRate: { type: number }
        lifeSpan: { type: number, minimum: 0 }
        row: { type: string, example: enemies.Bat, description: The row of a table that gives it fields. }
        fields: { type: object, additionalProperties: true }
        keeps: { type: array, items: { type: string } }
        returnOnHit: { type: boolean }
        returnOutOfBounds: { type: boolean }
        collider: { $ref: "#/components/schemas/Collider" }
        tick: { $ref: "#/components/schemas/TickSettings" }
        components:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name]
            properties:
              name: { type: string }
              script: { type: string }
              source: { type: string }
              bean: { type: string }
              tick: { $ref: "#/components/schemas/TickSettings" }
        pools: { type: object, additionalProperties: { $ref: "#/components/schemas/PoolDeclaration" } }
        files:
          type: object
          nullable: true
          additionalProperties: { type: string }
          description: As a scenario's `files`, for a type that is registered on its own.
    PolygonPoints:
      type: array
      nullable: true
      description: A polygon's 3 to 256 corners, as `[x, y]` from its actor. The first may be repeated at the end.
      items: { type: array, minItems: 2, maxItems: 2, items: { type: number } }
    Collider:
      type: object
      additionalProperties: false
      properties:
        shape: { type: string, enum: [sphere, box, capsule, polygon] }
        radius: { type: number, minimum: 0 }
        length: { type: number, minimum: 0 }
        halfExtents: { type: array, nullable: true, items: { type: number, minimum: 0 } }
        points: { $ref: "#/components/schemas/PolygonPoints" }
        turns: { type: boolean, description: Whether a box turns with its actor's angle; by default false. }
        channel: { type: string }
        hits: { type: array, items: { type: string } }
        blockedBy: { type: array, items: { type: string }, description: The channels that it cannot pass through. }
        response: { type: string, enum: [slide, stop, bounce], description: "With `blockedBy`; by default `slide`." }
        bounciness: { type: number, minimum: 0, maximum: 1, description: With `blockedBy`; by default 1. }
    TickGroup: { type: string, enum: [prePhysics, duringPhysics, postPhysics, postUpdateWork] }
    TickSettings:
      type: object
      additionalProperties: false
      properties:
        group: { $ref: "#/components/schemas/TickGroup" }
        endGroup: { $ref: "#/components/schemas/TickGroup" }
        interval: { type: number, minimum: 0, description: Seconds; 0 is every tick. }
        enabled: { type: boolean }
    PoolDeclaration:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: { type: string }
        size: { type: integer, minimum: 0, default: 0 }
        maxSize: { type: integer, minimum: 0 }
        whenEmpty: { type: string, enum: [grow, fail, recycle], default: grow }
        reuse: { type: string, enum: [lifo, fifo, lowestIndex], default: lifo }
        lifeSpan: { type: number, minimum: 0 }
        fixed: { type: boolean, default: false }
    Spawn: &spawn
      type: object
      additionalProperties: false
      description: It needs a `type` or a `pool`, and takes either `speed` or `vx`, `vy` and `vz`.
      properties:
        type: { type: string }
        pool: { type: string }
        name: { type: string }
        x: { type: number }
        y: { type: number }
        z: { type: number }
        vx: { type: number }
        vy: { type: number }
        vz: { type: number }
        angle: { type: number }
        speed: { type: number }
        acceleration: { type: number }
        maxSpeed: { type: number }
        turnRate: { type: number }
        lifeSpan: { type: number, minimum: 0 }
        attachTo: { $ref: "#/components/schemas/IdOrName" }
        turnWithParent:
          type: boolean
          description: With `attachTo`, the offset, angle and velocity count from the parent's facing, and turn with it.
        collider:
          type: object
          additionalProperties: false
          description: Sizes in place of the type's.
          properties:
            radius: { type: number, minimum: 0 }
            length: { type: number, minimum: 0 }
            halfExtents: { type: array, nullable: true, items: { type: number, minimum: 0 } }
            points: { $ref: "#/components/schemas/PolygonPoints" }
        fields: { type: object, additionalProperties: true }
        args: { description: "Any JSON, for `onSpawnFromPool`." }
        prerequisites: { type: array, items: { $ref: "#/components/schemas/IdOrName" } }
    # The TypeScript generator imports a schema twice if a `oneOf` has both it and a list of it.
    SpawnItem:
      <<: *spawn
      description: A `Spawn` in a list.
    IdOrName:
      oneOf: [{ type: integer, format: int64 }, { type: string }]
    ActorChange:
      type: object
      additionalProperties: false
      properties:
        x: { type: number }
        y: { type: number }
        z: { type: number }
        vx: { type: number }
        vy: { type: number }
        vz: { type: number }
        angle: { type: number }
        speed: { type: number }
        acceleration: { type: number }
        maxSpeed: { type: number }
        turnRate: { type: number }
        lifeSpan: { type: number, minimum: 0 }
        collisionEnabled: { type: boolean }
        fields: { type: object, additionalProperties: true }
        tick: { $ref: "#/components/schemas/TickSettings" }
        components:
          type: object
          description: By component name.
          additionalProperties:
            type: object
            additionalProperties: false
            properties:
              tick: { $ref: "#/components/schemas/TickSettings" }
    Observation:
      type: object
      additionalProperties: false
      description: The active actors of a type or a pool, in spawn order. With neither, all of them.
      properties:
        type: { type: string }
        pool: { type: string }
        fields:
          type: array
          items: { type: string }
          description: >-
            Each is a member of an `Actor`, such as `x`, or else a field of its script, such as `mode`. It may go on as a
            path: `target.id`. With none, the whole actor is given.

    Next:
      type: integer
      format: int64
      nullable: true
      description: Pass it as `after` for the next page. It is null on the last.
    Summary:
      type: object
      required: [id, tick, time, hash, active, stopped, metrics, pools, log]
      properties:
        id: { type: string }
        tick: { type: integer, format: int64 }
        time: { type: number }
        hash: { type: string }
        active: { type: integer }
        stopped: { type: string, nullable: true, description: The reason given to `world.stop`. }
        output: { description: "`world.output`: any JSON, or null. It is always present." }
        metrics: { type: object, additionalProperties: { type: number } }
        pools: { $ref: "#/components/schemas/Pools" }
        log: { $ref: "#/components/schemas/Log" }
        logDropped: { type: integer, format: int64, description: Present if earlier lines did not fit in `log`. }
        expectations:
          type: array
          description: Present if the scenario has `expect`.
          items: { $ref: "#/components/schemas/Outcome" }
        reached: { type: boolean, description: "For a step with `until`, whether all of it holds." }
        unmet:
          type: array
          description: If `reached` is false, the entries of `until` that do not hold.
          items: { $ref: "#/components/schemas/Outcome" }
        observed:
          type: object
          description: For a step with `observe`, the actors under each of its names.
          additionalProperties: { type: array, items: { $ref: "#/components/schemas/ActorFields" } }
        readOnly:
          type: string
          description: >-
            Present if the journal no longer replays to its hashes, or passes a limit. It says why, and in the first case
            names the release that wrote the journal.
        name: { type: string, nullable: true, description: "The scenario's, in the list of worlds only." }
        seed: { type: integer, format: int64, description: "The last reset's or the scenario's, in the list only." }
        unlimitedPools: { type: boolean, description: "The scenario's, in the list only." }
        forkedFrom: { $ref: "#/components/schemas/ForkOrigin" }
      example:
        id: 019b8f3c2a41c07d55e1
        tick: 60
        time: 1.0
        hash: 9f2c61d0b7a4e385
        active: 11
        stopped: null
        output: null
        metrics: { playerHits: 2 }
        pools:
          shots:
            { type: Shot, size: 20, active: 10, idle: 10, peakActive: 10, spawned: 10, returned: 0, recycled: 0,
              refused: 0, doubleReturns: 0 }
        log: [{ tick: 3, text: fire }]
    ForkOrigin:
      type: object
      description: Where a fork branched off, until it is reset. It is in the list of worlds and in `source` only.
      required: [world, tick]
      properties:
        world: { type: string }
        tick: { type: integer, format: int64 }
    Outcome:
      type: object
      required: [path, met]
      properties:
        path: { type: string }
        expected: { description: "A value, which may be null, or {min, max}." }
        actual: { description: "Any JSON, or null." }
        met: { type: boolean }
        warning: { type: string }
        reason: { type: string, description: "Says that the path's actor has been returned, or is yet to be spawned." }
        error: { type: string, description: "Why the path cannot be read, as for a metric that is in no script." }
    Log:
      type: array
      description: The lines that scripts logged during this request.
      items:
        type: object
        required: [tick, text]
        properties:
          tick: { type: integer, format: int64 }
          text: { type: string }
    Pools:
      type: object
      description: By name. An owner pool is named `Player.gun`.
      additionalProperties: { $ref: "#/components/schemas/Pool" }
    Pool:
      type: object
      required: [type, size, active, idle, peakActive, spawned, returned, recycled, refused, doubleReturns]
      properties:
        type: { type: string }
        size: { type: integer }
        active: { type: integer }
        idle: { type: integer }
        peakActive: { type: integer }
        spawned: { type: integer, format: int64 }
        returned: { type: integer, format: int64 }
        recycled: { type: integer, format: int64 }
        refused: { type: integer, format: int64 }
        doubleReturns: { type: integer, format: int64 }
      example:
        { type: Shot, size: 20, active: 10, idle: 10, peakActive: 10, spawned: 10, returned: 0, recycled: 0,
          refused: 0, doubleReturns: 0 }
    Actor: &actor
      type: object
      required: [id, name, type, pool, poolIndex, x, y, z, vx, vy, vz, angle, tick, state, components]
      properties:
        id: { type: integer, format: int64 }
        name: { type: string, nullable: true }
        type: { type: string }
        pool: { type: string, nullable: true, description: Null for a type that is not poolable. }
        poolIndex: { type: integer, nullable: true }
        active: { type: boolean, description: False if it was returned during its own spawn. }
        spawnTick: { type: integer, format: int64 }
        x: { type: number }
        y: { type: number }
        z: { type: number }
        vx: { type: number }
        vy: { type: number }
        vz: { type: number }
        angle: { type: number }
        speed: { type: number }
        lifeSpan: { type: number, nullable: true }
        collisionEnabled: { type: boolean }
        tick: { $ref: "#/components/schemas/TickFunction" }
        state: { type: object, additionalProperties: true, description: The script object's own data. }
        components:
          type: array
          items:
            type: object
            required: [name, tick, state]
            properties:
              name: { type: string }
              tick: { $ref: "#/components/schemas/TickFunction" }
              state: { type: object, additionalProperties: true }
      example:
        { id: 2, name: null, type: Shot, pool: shots, poolIndex: 0, active: true, spawnTick: 6, x: 0, y: 270, z: 0,
          vx: 0, vy: 300, vz: 0, angle: 90, speed: 300, lifeSpan: 1, collisionEnabled: true, state: {}, components: [],
          tick: { group: prePhysics, endGroup: prePhysics, interval: 0, enabled: true, actualGroup: prePhysics,
                  prerequisites: [] } }
    ActorFields:
      <<: *actor
      description: A whole `Actor`, or only its id and the fields that were asked for. One that it lacks is null.
      required: [id]
      additionalProperties: true
      example: { id: 2, x: 60, y: 0, mode: chase }
    ActorOrNull:
      <<: *actor
      nullable: true
    TickFunction:
      type: object
      required: [group, endGroup, interval, enabled, actualGroup, prerequisites]
      properties:
        group: { $ref: "#/components/schemas/TickGroup" }
        endGroup: { $ref: "#/components/schemas/TickGroup" }
        interval: { type: number, nullable: true }
        enabled: { type: boolean }
        actualGroup: { $ref: "#/components/schemas/TickGroup" }
        prerequisites: { type: array, items: { type: string } }
    ScheduleEntry:
      type: object
      required: [name, id, type, group, endGroup, actualGroup, actualEndGroup, demotedBy, pastEndGroup, prerequisites]
      properties:
        name: { type: string, description: "`actor` or `actor.component`, by the actor's name or else its id." }
        id: { type: integer, format: int64 }
        type: { type: string }
        component: { type: string, nullable: true }
        group: { $ref: "#/components/schemas/TickGroup" }
        endGroup: { $ref: "#/components/schemas/TickGroup" }
        actualGroup: { $ref: "#/components/schemas/TickGroup" }
        actualEndGroup: { $ref: "#/components/schemas/TickGroup" }
        demotedBy: { type: string, nullable: true, description: The prerequisite that moved it to a later group. }
        pastEndGroup: { type: boolean, description: True if that demotion took it past `endGroup`. }
        prerequisites: { type: array, items: { type: string } }
      example:
        { name: a, id: 1, type: A, component: null, group: prePhysics, endGroup: postPhysics, actualGroup: postPhysics,
          actualEndGroup: postPhysics, demotedBy: b, pastEndGroup: false, prerequisites: [b] }
    Event:
      type: object
      required: [sequence, tick, kind]
      properties:
        sequence: { type: integer, format: int64, description: Counts from 1. A gap shows that events were dropped. }
        tick: { type: integer, format: int64 }
        kind: { type: string, enum: [spawn, return, refusal, hit, log] }
        actor: { type: integer, format: int64 }
        other: { type: integer, format: int64, description: The second actor of a hit. }
        type: { type: string }
        otherType: { type: string, description: The type of `other`. }
        pool: { type: string }
        cause: { type: string, enum: [released, lifeSpan, hit, outOfBounds, recycled, parentReturned] }
        x: { type: number, description: Where a return happened. }
        y: { type: number }
        text: { type: string, description: A log line. }
      example: { sequence: 12, tick: 66, kind: return, actor: 2, type: Shot, pool: shots, cause: lifeSpan, x: 0, y: 300 }
    Frame:
      type: object
      required: [tick, time, hash, stopped, metrics, pools, revision]
      properties:
        tick: { type: integer, format: int64 }
        time: { type: number }
        hash: { type: string }
        stopped: { type: string, nullable: true }
        metrics: { type: object, additionalProperties: { type: number } }
        pools: { $ref: "#/components/schemas/Pools" }
        input: { description: "`world.input`: any JSON, or null. It is always present." }
        revision: { type: string, description: "Changes whenever past ticks may have, as after a reset." }
        states: { type: array, items: { $ref: "#/components/schemas/Actor" } }
        schedule:
          type: array
          items: { $ref: "#/components/schemas/ScheduleEntry" }
          description: As `schedule` would have answered at that tick.
        recycles:
          type: array
          description: With `actors`, where actors were recycled in the last half second. At most 2,000, newest first.
          items:
            type: object
            required: [tick, x, y]
            properties: { tick: { type: integer, format: int64 }, x: { type: number }, y: { type: number } }
        drawings:
          type: array
          description: With `actors`, what scripts drew for this tick, and then the paths of walks.
          items:
            type: object
            required: [kind, actor, category, numbers]
            properties:
              kind: { type: string, enum: [line, circle, cone, path, text] }
              actor: { type: integer, format: int64, description: "The one whose code drew it, or 0." }
              category: { type: string }
              color: { type: string, nullable: true }
              text: { type: string, nullable: true }
              numbers:
                type: array
                items: { type: number }
                description: "x and y of each point; then a circle's radius, or a cone's angle, spread and range."
        droppedDrawings: { type: integer, format: int64, description: "With `actors`, how many found no room in this tick." }
        looks:
          type: array
          description: Each different pair of a type and a collider in this frame.
          items:
            type: object
            required: [type]
            properties:
              type: { type: string }
              collider: { $ref: "#/components/schemas/Collider" }
        actors:
          type: array
          description: "For each active actor: its id, an index into `looks`, x, y and angle, to three decimals."
          items: { type: array, minItems: 5, maxItems: 5, items: { type: number } }
        typeNanos:
          type: object
          additionalProperties: { type: integer, format: int64 }
          description: |
            With `timing`, the nanoseconds in each type's tick functions: in a stream since the frame before, and for
            `latest` as a running total.
        timedTicks: { type: integer, format: int64, description: The ticks that `typeNanos` covers. }
    JobRequest:
      type: object
      description: For tests, the scenario's `files` hold the `*.test.js` and `*.test.ts`.
      required: [kind, scenario]
      additionalProperties: false
      properties:
        kind: { $ref: "#/components/schemas/JobKind" }
        scenario: { $ref: "#/components/schemas/Scenario" }
        seeds:
          description: Ranges as text, or a list. By default 1..100, for an audit or a diff the scenario's seed, and for tests their own.
          oneOf:
            - { type: string, example: "1..100" }
            - { type: array, minItems: 1, items: { type: integer, format: int64 } }
        vary:
          type: object
          description: >-
            For a sweep, the values to try for each key of the scenario. A `+` before a key adds a param or a field, or
            lets text replace a number. For a tuning, one key and its range.
          additionalProperties:
            oneOf:
              - { type: array, minItems: 1, items: {} }
              - { type: string, description: As for `--vary`., example: "100..200:50" }
        accept:
          allOf: [$ref: "#/components/schemas/Share"]
          description: For a sizing, the loss within which the least size is wanted.
        headroom:
          allOf: [$ref: "#/components/schemas/Share"]
          description: For a sizing, how much to add to each size.
        old:
          allOf: [$ref: "#/components/schemas/Scenario"]
          description: For a diff, the scenario that `scenario` is compared with.
        set:
          type: object
          nullable: true
          additionalProperties: true
          description: For a diff, keys and their values. Without `old` they are the change; with it they override both sides.
        both:
          type: object
          nullable: true
          additionalProperties: true
          description: For a diff, keys and values that override both sides.
        ticks: { type: integer, format: int64, minimum: 0, description: "For a diff, where both sides end." }
        tolerance: { type: number, minimum: 0, description: "For a diff, how far apart two numbers may be." }
        ignoreTypes:
          { type: array, nullable: true, items: { type: string }, description: "For a diff, the cosmetic types to pass over." }
        target:
          description: >-
            For a tuning, `met` or the path of a number in a summary, and the share or mean to aim at: as an object with
            one key, `{"met": 0.6}`, or as text, `met=0.6`.
        precision: { type: number, description: "For a tuning, half the width of the confirmed result's interval." }
        seed: { type: integer, format: int64, description: "For a tuning, what decides the runs' seeds." }
        grep: { type: string, description: "For tests, runs only those whose names match." }
        coverage: { type: boolean, description: "For tests, adds `lcov` to the report." }
    Share:
      oneOf:
        - { type: string, example: 20% }
        - { type: number, minimum: 0, example: 0.2 }
    JobKind: { type: string, enum: [sweep, size, audit, diff, tune, test] }
    Job:
      type: object
      required: [id, kind, status, progress, error]
      properties:
        id: { type: string }
        kind: { $ref: "#/components/schemas/JobKind" }
        status:
          type: string
          enum: [queued, running, done, failed, cancelled]
          description: A sweep with failing runs is `done`. Any other job in which a seed fails is `failed`.
        progress:
          type: object
          description: Counts a sweep's runs, those of a tuning's first scan, or else seeds.
          required: [done, total]
          properties:
            done: { type: integer }
            total: { type: integer }
        error: { type: string, nullable: true, description: Why it failed. }
        report:
          type: object
          additionalProperties: true
          description: >-
            What the command prints with `--json`. For tests that is `{passed, failed, skipped, tests, errors}`, with `lcov`
            if `coverage` was asked for. Each of `tests` is `{name, file, status, seed, tick, message, at: {script, line}}`,
            and its `status` is `passed`, `failed` or `skipped`.
      example: { id: 019b54f1c2a07d3e90b1c44f8a26, kind: sweep, status: running, progress: { done: 12, total: 40 }, error: null }
    Export:
      type: object
      required: [format, checksum, summary, journal]
      description: Every later release reads format 1.
      properties:
        format: { type: integer, enum: [1] }
        checksum: { type: string, description: SHA-256 of the journal and the summary. A changed file is refused. }
        summary:
          type: string
          description: The last summary, as JSON text. Its `release` names the release that wrote the journal, and is 0.1.0 if absent.
        journal:
          type: array
          items:
            type: object
            required: [command, tick, hash]
            properties:
              command: { type: string }
              tick: { type: integer, format: int64, description: The world's tick after the command. }
              hash: { type: string, nullable: true }
    Problem:
      type: object
      required: [type, title, status, detail]
      properties:
        type:
          type: string
          enum:
            - urn:tickpool:invalid
            - urn:tickpool:unauthorized
            - urn:tickpool:foreign-origin
            - urn:tickpool:not-found
            - urn:tickpool:conflict
            - urn:tickpool:too-large
            - urn:tickpool:limit
            - urn:tickpool:script-error
            - urn:tickpool:busy
            - urn:tickpool:unavailable
            - about:blank
        title: { type: string }
        status: { type: integer }
        detail: { type: string }
        instance: { type: string, description: The request's path. }
        path: { type: string, description: The key in the body. }
        script: { type: string, nullable: true }
        line: { type: integer, nullable: true, description: "In the script for a script error, and else in the body." }
        column: { type: integer, nullable: true }
        tick: { type: integer, format: int64, description: The tick in which the script failed. }
        actor:
          type: object
          nullable: true
          properties:
            id: { type: integer, format: int64 }
            name: { type: string, nullable: true }
            type: { type: string }
        stack: { type: array, items: { type: string }, description: "The script's frames, innermost first." }
        log: { $ref: "#/components/schemas/Log" }
