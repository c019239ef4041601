// Only `bench/run` installs these, so the type check takes them on trust.
declare module "autocannon";
declare module "bitecs";
declare module "flatbush";
declare module "jsdom";
declare module "kdbush";
declare module "pathfinding";
declare module "recast-navigation";
declare module "recast-navigation/generators";
declare module "vitest";
declare module "vitest/node";
declare module "yaml";
