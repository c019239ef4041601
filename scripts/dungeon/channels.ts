/** The channels of scenario.yaml that scripts ask about. */
export enum Channel {
  Wall = "wall",
  Door = "door",
  Hero = "hero",
  Guard = "guard",
  Boss = "boss",
}

/** What stops sight, sound and bolts. An open door has its collisions off, so it stops none of them. */
export const SOLID = [Channel.Wall, Channel.Door];
