/**
 * Gives a function to call once a tick, which fires 100 times a second, as `every(0.01, fire)` does at 60 Hz.
 *
 * @param {() => void} fire
 */
export function volleys(fire) {
  let ticks = 0;
  let fired = 0;
  return () => {
    for (ticks++; (fired + 1) * 60 <= ticks * 100; fired++) fire();
  };
}

/**
 * The boss of the `bullets` workload.
 *
 * @param {any} scenario
 * @param {(vx: number, vy: number) => void} shoot
 */
export function rings({ params: { volley }, types: { Bullet } }, shoot) {
  let turn = 0;
  return volleys(() => {
    for (let i = 0; i < volley; i++) {
      const radians = ((turn + (360 * i) / volley) * Math.PI) / 180;
      shoot(Bullet.speed * Math.cos(radians), Bullet.speed * Math.sin(radians));
    }
    turn = (turn + 1.7) % 360;
  });
}
