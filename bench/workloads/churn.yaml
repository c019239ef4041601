# 100,000 spawns a tick from one pool, which drown the rest of the tick. With `release: true` they are released in
# batches of 500; without, a pool that recycles stays full.
name: churn
ticks: 60
params: { release: true }
types:
  Token: {}
  Churner: { script: churn/churner.js }
pools:
  tokens: { type: Token, size: 1000, whenEmpty: recycle, reuse: lifo }
actors:
  - { type: Churner }
